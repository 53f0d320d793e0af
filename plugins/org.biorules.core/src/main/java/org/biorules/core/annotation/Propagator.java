package org.biorules.core.annotation;

import org.biorules.core.ontology.Ontology;

/** Collects one gene's terms with all their ancestors. Each thread needs its own. */
public final class Propagator {
    private final Ontology ontology;
    private final boolean propagate;
    private final long[] seen;

    /** Marks the words of {@code seen} that hold a term, which are few. */
    private final long[] words;

    private final int[] found;
    private int size;

    /** Without {@code propagate}, it only removes repeats. */
    public Propagator(Ontology ontology, boolean propagate) {
        this.ontology = ontology;
        this.propagate = propagate;
        seen = new long[(ontology.size() + 63) >>> 6];
        words = new long[(seen.length + 63) >>> 6];
        found = new int[ontology.size() + 1];
    }

    public Propagator add(int[] terms) {
        int next = size;
        visit(terms);
        while (propagate && next < size) {
            visit(ontology.parents(found[next++]));
        }
        return this;
    }

    /** Whether a term is new cannot be foreseen, so an old one is overwritten and no branch asks. */
    private void visit(int[] terms) {
        int n = size;
        for (int term : terms) {
            long word = seen[term >>> 6];
            seen[term >>> 6] = word | 1L << term;
            words[term >>> 12] |= 1L << (term >>> 6);
            found[n] = term;
            n += (int) (~word >>> term) & 1;
        }
        size = n;
    }

    /** The distinct terms added since the last call, ascending. */
    public int[] take() {
        int[] terms = new int[size];
        int n = 0;
        for (int high = 0; n < size; high++) {
            for (long marks = words[high]; marks != 0; marks &= marks - 1) {
                int i = high << 6 | Long.numberOfTrailingZeros(marks);
                for (long word = seen[i]; word != 0; word &= word - 1) {
                    terms[n++] = i << 6 | Long.numberOfTrailingZeros(word);
                }
                seen[i] = 0;
            }
            words[high] = 0;
        }
        size = 0;
        return terms;
    }
}
