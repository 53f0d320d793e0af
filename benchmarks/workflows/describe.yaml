about: The nodes that describe gene sets.
data: [examples/data/t-cell/ranked-sample.tsv]
variables: {ontology: "", annotations: "", genes: "", correction: BONFERRONI, keep: INFORMATIVE}
nodes:
  annotations: {type: Annotation Reader, variables: {file/path: annotations}}
  terms: {type: Ontology Reader, variables: {file/path: ontology}}
  genes: {type: CSV Reader, settings: {header: false}, variables: {url: genes}}
  table: {type: Annotations to Table, in: [annotations, terms, genes]}
  induced: {type: Explore Rule Induction, in: [table, terms], variables: {correction: correction, keep: keep}}
  scored: {type: Rule Quality Scorer, in: [induced, terms]}
  sample: {type: UTA Rule Sampler, in: [scored]}
  ranking: {type: CSV Reader, settings: {url: "knime://knime.workflow/data/ranked-sample.tsv"}}
  fitted: {type: UTA Fitter, in: [ranking]}
  ranked: {type: UTA Scorer, in: [fitted, scored]}
  filtered: {type: Two-Step Rule Filter, in: [scored, terms]}
  report: {type: Rule Report, in: [filtered], more: [induced.2, induced.3, table.2]}
