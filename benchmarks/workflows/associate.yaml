about: The nodes that associate annotations with expression.
variables: {ontology: "", annotations: "", expression: ""}
nodes:
  annotations: {type: Annotation Reader, variables: {file/path: annotations}}
  terms: {type: Ontology Reader, variables: {file/path: ontology}}
  matrix: {type: Expression Reader, variables: {file/path: expression}}
  items: {type: Expression Discretizer, in: [matrix], settings: {center: true}}
  table: {type: Annotations to Table, in: [annotations, terms, ~, items], settings: {minGenes: 1}}
  rules: {type: Association Miner, in: [items, table, terms], settings: {redundant: KEEP}}
  filtered: {type: Redundant Rule Filter, in: [rules, terms]}
  report: {type: Rule Report, in: [filtered], more: [items.2]}
