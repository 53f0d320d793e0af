about: The nodes that chain rules on survival data.
variables: {data: "", time: "", event: "", expression: "", network: ""}
nodes:
  samples: {type: CSV Reader, settings: {delimiter: ","}, variables: {url: data}}
  network: {type: CSV Reader, variables: {url: network}}
  matrix: {type: Expression Reader, variables: {file/path: expression}}
  split: {type: Survival Split Finder, in: [samples, matrix], variables: {timeColumn: time, eventColumn: event}}
  chained: {type: C4.5 Backward Chainer, in: [split, matrix]}
  applied: {type: Rule Applier, in: [chained, samples, matrix]}
  evidence: {type: Pathway Evidence Matcher, in: [chained, network]}
  report: {type: Rule Report, in: [chained], more: [split.2, applied, applied.2, evidence]}
