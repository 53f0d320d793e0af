about: The nodes that find signals in DNA.
variables: {positive: "", negative: "", scan: "", markup: "", motifs: ""}
nodes:
  positive: {type: Sequence Reader, variables: {file/path: positive}}
  both: {type: Sequence Reader, in: [positive], settings: {set: NEGATIVE}, variables: {file/path: negative}}
  all: {type: Sequence Reader, in: [both], settings: {set: SCAN}, variables: {file/path: scan}}
  shuffled: {type: Background Sequence Generator, in: [positive]}
  features: {type: Feature Reader, variables: {file/path: markup}}
  motifs: {type: Motif Reader, variables: {file/path: motifs}}
  marks: {type: Sequence Markup, in: [all, features, motifs]}
  signals: {type: Complex Signal Miner, in: [all, marks]}
  recognised: {type: Signal Recognizer, in: [signals, all, marks]}
  report: {type: Rule Report, in: [signals], more: [signals.2, recognised, recognised.2, recognised.3, recognised.4]}
