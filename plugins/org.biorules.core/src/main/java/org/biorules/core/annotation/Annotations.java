package org.biorules.core.annotation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.biorules.core.run.Provenance;
import org.biorules.core.table.Budget;

/** The rows of an annotation file, with each gene, term and evidence code held once. */
public final class Annotations {
    private static final int GENE = 0;
    private static final int TERM = 1;
    private static final int EVIDENCE = 2;
    private static final int WIDTH = 3;

    private final List<Gene> genes;
    private final List<String> terms;
    private final List<String> evidence;
    private final int[] rows;
    private final int size;
    private final Provenance provenance;

    private Annotations(Builder built, Provenance provenance) {
        genes = List.copyOf(built.genes);
        terms = List.copyOf(built.terms.keySet());
        evidence = List.copyOf(built.evidence.keySet());
        rows = built.rows;
        size = built.size;
        this.provenance = provenance;
    }

    /** The number of rows. */
    public int size() {
        return size;
    }

    /** The distinct genes, in the order of their first rows. */
    public List<Gene> genes() {
        return genes;
    }

    /** The distinct term ids, as the file spells them. */
    public List<String> terms() {
        return terms;
    }

    /** The row's place in {@link #genes}. */
    public int gene(int row) {
        return rows[row * WIDTH + GENE];
    }

    /** The row's place in {@link #terms}. */
    public int term(int row) {
        return rows[row * WIDTH + TERM];
    }

    public String evidence(int row) {
        return evidence.get(rows[row * WIDTH + EVIDENCE] >> 1);
    }

    public boolean negated(int row) {
        return (rows[row * WIDTH + EVIDENCE] & 1) != 0;
    }

    public void forEach(AnnotationSink sink) {
        for (int row = 0; row < size; row++) {
            sink.accept(genes.get(gene(row)), terms.get(term(row)), evidence(row), negated(row));
        }
    }

    public Provenance provenance() {
        return provenance;
    }

    /** Collects rows. A gene's first row gives its symbol and synonyms. */
    public static final class Builder implements AnnotationSink {
        /** A row's numbers, three times over while their array doubles. */
        private static final int ROW_BYTES = 3 * WIDTH * Integer.BYTES;

        private static final int ENTRY_BYTES = 120;

        private final Budget budget;
        private final List<Gene> genes = new ArrayList<>();
        private final Map<String, Integer> geneNumbers = new HashMap<>();
        private final Map<String, Integer> terms = new LinkedHashMap<>();
        private final Map<String, Integer> evidence = new LinkedHashMap<>();
        private int[] rows = new int[1024 * WIDTH];
        private int size;
        private String lastGene = "";
        private String lastCode = "";

        public Builder() {
            this("The table of annotations");
        }

        Builder(String source) {
            budget = new Budget(source, "Keep only the species or genes that you study");
        }

        @Override
        public void accept(Gene gene, String term, String code, boolean negated) {
            budget.take(ROW_BYTES);
            int at = size++ * WIDTH;
            if (at == rows.length) {
                rows = Arrays.copyOf(rows, 2 * at);
            }
            // Files give a gene's rows together, so most need no look-up of their gene.
            if (at > 0 && gene.id().equals(lastGene)) {
                rows[at + GENE] = rows[at - WIDTH + GENE];
            } else {
                lastGene = gene.id();
                rows[at + GENE] = number(geneNumbers, lastGene);
                if (geneNumbers.size() > genes.size()) {
                    budget.take(Budget.STRING * (3L + gene.synonyms().size()));
                    genes.add(gene);
                }
            }
            rows[at + TERM] = number(terms, term);
            int codeNumber =
                    at > 0 && code.equals(lastCode) ? rows[at - WIDTH + EVIDENCE] >> 1 : number(evidence, code);
            lastCode = code;
            rows[at + EVIDENCE] = codeNumber << 1 | (negated ? 1 : 0);
        }

        private int number(Map<String, Integer> numbers, String key) {
            Integer known = numbers.get(key);
            if (known == null) {
                budget.take((long) ENTRY_BYTES + key.length());
                known = numbers.size();
                numbers.put(key, known);
            }
            return known;
        }

        public Annotations build(Provenance provenance) {
            return new Annotations(this, provenance);
        }
    }
}
