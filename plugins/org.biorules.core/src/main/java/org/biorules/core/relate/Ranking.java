package org.biorules.core.relate;

import java.util.Arrays;
import java.util.List;
import org.biorules.core.run.Run;

/** Orders pairs by a measure, the greatest first; then by support, and then by their ids. */
final class Ranking {
    private static final int DIGIT = 11;
    private static final int MASK = (1 << DIGIT) - 1;
    private static final double DECIMALS = 1e12;

    private Ranking() {}

    /** The value by which a pair is ranked: rounded, so that values which differ only by rounding are tied. */
    static double level(double value) {
        return Math.rint(value * DECIMALS) + 0.0;
    }

    /** The numbers of all pairs, best first. */
    static int[] of(Pairs pairs, Measure measure, Run run) {
        run.stage("Ranking pairs");
        long[] keys = new long[pairs.size()];
        Arrays.setAll(keys, pair -> Integer.MAX_VALUE - pairs.support(pair));
        int[] order = new int[pairs.size()];
        Arrays.setAll(order, pair -> pair);
        sort(order, keys, run);
        double[] values = new double[pairs.size()];
        pairs.score(
                List.of(measure), run, (scored, first, some, size) -> System.arraycopy(some, 0, values, first, size));
        Arrays.setAll(keys, i -> descending(level(values[order[i]])));
        sort(order, keys, run);
        return order;
    }

    /** Bits that ascend, read without a sign, as the value descends. */
    private static long descending(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits < 0 ? bits : ~bits & Long.MAX_VALUE;
    }

    /** A stable radix sort of items by their keys, since Java sorts numbers by a key only as objects. */
    private static void sort(int[] items, long[] keys, Run run) {
        long differing = 0;
        for (long key : keys) {
            differing |= key ^ keys[0];
        }
        int[] fromItems = items;
        long[] fromKeys = keys;
        int[] toItems = new int[items.length];
        long[] toKeys = new long[items.length];
        for (int shift = Long.numberOfTrailingZeros(differing);
                shift < Long.SIZE && differing >>> shift != 0;
                shift += DIGIT) {
            run.check();
            pass(fromItems, fromKeys, toItems, toKeys, shift);
            int[] spareItems = fromItems;
            long[] spareKeys = fromKeys;
            fromItems = toItems;
            fromKeys = toKeys;
            toItems = spareItems;
            toKeys = spareKeys;
        }
        System.arraycopy(fromItems, 0, items, 0, items.length);
    }

    private static void pass(int[] items, long[] keys, int[] toItems, long[] toKeys, int shift) {
        int[] next = new int[MASK + 2];
        for (long key : keys) {
            next[((int) (key >>> shift) & MASK) + 1]++;
        }
        for (int digit = 0; digit <= MASK; digit++) {
            next[digit + 1] += next[digit];
        }
        for (int i = 0; i < keys.length; i++) {
            int place = next[(int) (keys[i] >>> shift) & MASK]++;
            toKeys[place] = keys[i];
            toItems[place] = items[i];
        }
    }
}
