about: The expression nodes on typed tables, with missing cells, without rows, and without their optional inputs.
files:
  sets.gmt: "DNA|RNA repair\tna\t7157\t672\ngrowth\tna\t1956\n"
  text.csv: "gene,a,b\ng1,1.5,2\ng2,n.d.,0\ng3,-1,0.5\n"
nodes:
  text_among_numbers:
    type: Expression Reader
    settings: {file/path: data/text.csv}
    expect: {error: [line 3, n.d., missing]}
  named_missing:
    type: Expression Reader
    settings: {file/path: data/text.csv, missing: n.d.}
    expect:
      unknownColumns: [1]
      tables:
        1: [[gene, a, b], [g1, 1.5, 2.0], [g2, ~, 0.0], [g3, -1.0, 0.5]]
  matrix:
    table: [[gene, s1, s2, s3, s4], [101, 2.5, 1.5, 0.1, ~], [102, 1.2, 3.5, -0.2, 0.3], [~, 0.5, 0.5, 0.5, 0.5], [103, 0.1, ~, -1.5, 0.2]]
  samples:
    type: Expression Discretizer
    in: [matrix]
    settings: {by: SAMPLE}
    expect:
      unknownColumns: [2]
      tables:
        1: [[id, items], [s1, "[+]101|[+]102"], [s2, "[+]101|[+]102"], [s3, "[-]103"], [s4, ~]]
  both_sides:
    type: Association Miner
    in: [samples]
    settings: {minSupport: 2, alpha: 1.0}
    expect:
      tables:
        1: [[if, then, support, total, p_adjusted], ["[+]101", "[+]102", 2, 4, 0.33333], ["[+]102", "[+]101", 2, 4, 0.33333]]
  sheet:
    table: [[id, sex, items], [s1, F, "[+]XIST"], [s2, F, "[+]XIST"], [s3, M, ~], [s4, ~, "[+]XIST"]]
  picked_columns:
    type: Association Miner
    in: [sheet]
    settings: {minSupport: 2, permutations: 0, ifColumns: [sex]}
    expect:
      warning: not corrected
      tables:
        1: [[text, support, total, p_adjusted], ["IF sex = F THEN [+]XIST", 2, 3, ~]]
  other_genes:
    table: [[gene, terms], [x, a], [y, b]]
  no_id_matches:
    type: Association Miner
    in: [samples, other_genes]
    expect: {error: [None of the 4 ids, s1]}
  no_rows:
    table: [[gene, s1]]
  no_items:
    type: Expression Discretizer
    in: [no_rows]
    expect: {warning: empty, rows: {1: 0, 2: 0}, unknownColumns: [2]}
  no_rules:
    type: Association Miner
    in: [no_items]
    expect: {warning: There is no rule, rows: {1: 0}}
  nothing_filtered:
    type: Redundant Rule Filter
    in: [no_rules]
    expect: {rows: {1: 0, 2: 0}}
  gaps:
    table: [[if, then, support], [a, x, 3], [b, x, ~]]
  missing_support:
    type: Redundant Rule Filter
    in: [gaps]
    expect: {error: has no support}
  calls:
    table: [[gene, a, b, c], [g1, 1, 1, -1], [g2, 1, 1, -1], [g3, 1, 0, 0], [g4, 0, 0, 0]]
  called:
    type: Expression Discretizer
    in: [calls]
    expect: {unknownColumns: [2]}
  knimes_rules:
    type: Association Rule Learner
    in: [called]
    settings: {column: items}
  knimes_rules_filtered:
    type: Redundant Rule Filter
    in: [knimes_rules]
    expect: {rows: {1: 3}}
  # The ids are numbers and every gene has other items, which must not pass for the ids.
  numbered:
    table: [[gene, a, b], [7157, 2, 0], [672, 0, 2], [1956, 2, -2]]
  numbered_items:
    type: Expression Discretizer
    in: [numbered]
    expect: {unknownColumns: [2]}
  sets:
    type: Annotation Reader
    settings: {file/path: data/sets.gmt}
  numbered_genes:
    type: Annotations to Table
    in: [sets, ~, ~, numbered_items]
    settings: {minGenes: 1}
    expect:
      tables:
        1: [[gene, terms], [7157, 'DNA\|RNA repair'], [672, 'DNA\|RNA repair'], [1956, growth]]
  # Another column of the same table gives other annotations than those that the reader handed on.
  by_symbol:
    type: Annotations to Table
    in: [sets, ~, ~, numbered_items]
    settings: {minGenes: 1, annotations/gene: symbol}
    expect: {error: has no gene}
