package org.biorules.core.relate;

import java.util.List;
import org.biorules.core.run.Run;
import org.biorules.core.stats.Levels;

/** Orders pairs by a measure, the greatest first; then by support, and then by their ids. */
final class Ranking {
    private Ranking() {}

    /** The numbers of all pairs, best first. */
    static int[] of(Pairs pairs, Measure measure, Run run) {
        long[] keys = new long[pairs.size()];
        long[] items = new long[pairs.size()];
        pairs.score(List.of(measure), run, (scored, first, values, size) -> {
            PairCounts.Row row = pairs.row(pairs.ifTerm(first));
            for (int i = 0; i < size; i++) {
                keys[first + i] = descending(Levels.of(values[i]));
                items[first + i] = (long) (Integer.MAX_VALUE - row.support(i)) << 32 | (first + i);
            }
        });
        KeySort.sort(keys, items, run);
        int[] order = new int[items.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) items[i];
        }
        return order;
    }

    /** Bits that ascend, read without a sign, as the value descends. */
    private static long descending(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits < 0 ? bits : ~bits & Long.MAX_VALUE;
    }
}
