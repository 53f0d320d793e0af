about: The nodes that relate two ontologies. The rules that pruning keeps stand in for known pairs.
variables: {annotations: "", ontology: "", aspect: all, right-annotations: "", right-ontology: "", right-aspect: all}
nodes:
  left: {type: Annotation Reader, variables: {file/path: annotations}}
  terms: {type: Ontology Reader, variables: {file/path: ontology}}
  right: {type: Annotation Reader, variables: {file/path: right-annotations}}
  right_terms: {type: Ontology Reader, variables: {file/path: right-ontology}}
  mined:
    type: Term Pair Miner
    in: [left, terms, right, right_terms]
    variables: &aspects {aspect: aspect, rightAspect: right-aspect}
  scored: {type: Hierarchical Measure Scorer, in: [mined, left, terms, right, right_terms]}
  pruned: {type: Hierarchical Rule Pruner, in: [mined, left, terms, right, right_terms], settings: {method: SSP}}
  gaps: {type: Annotation Gap Finder, in: [left, terms, right, right_terms], variables: *aspects}
  evaluated: {type: Rule Ranking Evaluator, in: [left, terms, right, right_terms, ~, ~, pruned], variables: *aspects}
  report: {type: Rule Report, in: [mined], more: [gaps, evaluated, evaluated.2, evaluated.3]}
