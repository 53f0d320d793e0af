package org.biorules.core.describe;

import org.biorules.core.rule.Bits;

/**
 * The terms that can extend one conjunction, each with the set's genes that the longer conjunction has. The bits are
 * packed to the genes of the shorter one, so they take fewer words at every level.
 */
final class Siblings {
    int size;
    int words;
    int[] terms = {};
    int[] support = {};
    /** The least score of the longer conjunction and of the significant parts of it seen so far. */
    double[] best = {};

    long[] bits = {};

    /** Empties the list, and makes room. */
    void reset(int capacity, int wordsEach) {
        size = 0;
        words = wordsEach;
        if (terms.length < capacity) {
            terms = new int[capacity];
            support = new int[capacity];
            best = new double[capacity];
        }
        // One word to spare, since packing writes ahead.
        int needed = capacity * wordsEach + 1;
        if (bits.length < needed) {
            bits = new long[needed];
        }
    }

    /** Adds a term, and returns where its bits go. */
    int add(int term, int termSupport, double termBest) {
        terms[size] = term;
        support[size] = termSupport;
        best[size] = termBest;
        return size++ * words;
    }

    /**
     * Lists the later siblings that share enough genes with sibling {@code a}, each as its place in the high half of a
     * word and the shared count in the low half, and returns how many. No branch depends on the data.
     */
    int pickAfter(int a, int leastShared, long[] picks) {
        int n = 0;
        long first = bits[a * words];
        for (int b = a + 1; b < size; b++) {
            int shared = Long.bitCount(first & bits[b * words]);
            for (int w = 1; w < words; w++) {
                shared += Long.bitCount(bits[a * words + w] & bits[b * words + w]);
            }
            picks[n] = (long) b << Integer.SIZE | shared;
            n += (leastShared - 1 - shared) >>> (Integer.SIZE - 1);
        }
        return n;
    }

    /** Writes the bits of sibling {@code b}, packed to the genes of sibling {@code a}. */
    void pack(int a, int b, long[] into, int at) {
        Bits.pack(bits, b * words, bits, a * words, words, into, at);
    }

    /** How many terms at the start of the list are seeds. */
    int seeds(RuleSpace space) {
        int n = 0;
        while (n < size && space.isSeed(terms[n])) {
            n++;
        }
        return n;
    }
}
