package org.biorules.core.describe;

import static org.biorules.core.describe.Universe.HEAD;

import org.biorules.core.rule.Bits;
import org.jspecify.annotations.Nullable;

/**
 * The genes outside the set that have the first terms of a walker's path. Nearly every rule has too many of them among
 * the few most annotated genes, so the other words are computed only when they are asked for.
 */
final class Outside {
    /** The length of the path to whose genes the columns are packed, when longer rules are counted in full. */
    private static final int STEM = 2;

    private final Universe universe;
    private final Tails tails;
    private final long[] heads;
    private final int words;
    /** By the length of the path: its last term, its genes, and how many words of those are computed. */
    private final int[] terms;

    private final long[][] masks;
    private final int[] ready;

    /** By term, its column packed to the genes of the path's stem; null until it is asked for. */
    private final long[] @Nullable [] packed;

    private final int[] packedTerms;
    private int packedCount;
    private int packedWords;

    /** The packed genes of the whole path; null until they are asked for. */
    private long @Nullable [] packedPath;

    Outside(Search search) {
        universe = search.space.universe();
        tails = search.tails;
        heads = universe.heads();
        words = Bits.words(universe.size());
        terms = new int[search.space.maxLength() + 1];
        masks = new long[terms.length][Math.max(HEAD, words)];
        ready = new int[terms.length];
        System.arraycopy(search.set.outside(), 0, masks[0], 0, words);
        ready[0] = words;
        packed = new long[universe.termCount()][];
        packedTerms = new int[packed.length];
    }

    /** Makes {@code term} the last of a path of that length. */
    void choose(int length, int term) {
        terms[length] = term;
        ready[length] = HEAD;
        packedPath = null;
        while (length <= STEM && packedCount > 0) {
            packed[packedTerms[--packedCount]] = null;
        }
        for (int w = 0; w < HEAD; w++) {
            masks[length][w] = masks[length - 1][w] & heads[term * HEAD + w];
        }
    }

    /** How many in the first words have this term too. */
    int atHead(int length, int term) {
        long[] mask = masks[length];
        int at = term * HEAD;
        return Long.bitCount(mask[0] & heads[at])
                + Long.bitCount(mask[1] & heads[at + 1])
                + Long.bitCount(mask[2] & heads[at + 2])
                + Long.bitCount(mask[3] & heads[at + 3]);
    }

    /**
     * How many have this term too; or, once they are too many for a rule to reach {@code wanted}, that many. Those
     * {@code atHead} are known not to be.
     */
    int count(int length, int term, int support, int atHead, double wanted) {
        if (tails.bound(support, universe.size()) <= wanted) {
            return countAll(length, term);
        }
        long[] mask = masks[length];
        long[] column = universe.column(term);
        int count = atHead;
        int from = HEAD;
        do {
            int to = prepare(length, 2 * from);
            for (int w = from; w < to; w++) {
                count += Long.bitCount(mask[w] & column[w]);
            }
            from *= 2;
        } while (from < words && tails.bound(support, count) <= wanted);
        return count;
    }

    /** Where no count is too large. Two terms leave few genes, so their many extensions are counted in few words. */
    private int countAll(int length, int term) {
        if (length <= STEM) {
            prepare(length, words);
            return Bits.countBoth(universe.column(term), masks[length]);
        }
        long[] path = packedPath;
        if (path == null) {
            path = packed(terms[length]).clone();
            for (int l = STEM + 1; l < length; l++) {
                Bits.and(path, packed(terms[l]), path);
            }
            packedPath = path;
        }
        return Bits.countBoth(packed(term), path);
    }

    private long[] packed(int term) {
        long[] column = packed[term];
        if (column == null) {
            if (packedCount == 0) {
                prepare(STEM, words);
                packedWords = Bits.count(masks[STEM]) / Long.SIZE + 1;
            }
            column = new long[packedWords];
            Bits.pack(universe.column(term), 0, masks[STEM], 0, words, column, 0);
            packed[term] = column;
            packedTerms[packedCount++] = term;
        }
        return column;
    }

    /** Whether all have this term too, given that those in the first words do. */
    boolean allHave(int length, int term) {
        long[] mask = masks[length];
        long[] column = universe.column(term);
        long lacking = 0;
        for (int from = HEAD; from < words && lacking == 0; from *= 2) {
            int to = prepare(length, 2 * from);
            for (int w = from; w < to; w++) {
                lacking |= mask[w] & ~column[w];
            }
        }
        return lacking == 0;
    }

    /** Computes that many words, or all that there are, and returns how many. */
    private int prepare(int length, int wantedWords) {
        int to = Math.min(words, wantedWords);
        for (int l = 1; l <= length; l++) {
            if (ready[l] < to) {
                long[] mask = masks[l];
                long[] shorter = masks[l - 1];
                long[] column = universe.column(terms[l]);
                for (int w = ready[l]; w < to; w++) {
                    mask[w] = shorter[w] & column[w];
                }
                ready[l] = to;
            }
        }
        return to;
    }
}
