package org.biorules.core.chain.tree;

import java.util.Arrays;
import java.util.List;
import weka.core.Utils;

/**
 * Upper bounds of the gain of complete numeric columns, for all nodes with given counts of the two labels.
 *
 * <p>Along a run of samples with one label the gain is convex, so it peaks next to a sample of the rarer label. One
 * look-up for each of those therefore bounds a column. Ties only take cuts away, and each one that they take lowers
 * J48's penalty for the number of cuts.
 */
final class GainCeiling {
    /** Above any gain, which is at most one bit. */
    static final double UNREACHABLE = 2;

    private static final double UNIT = 0x1p-30;

    private final int rare;
    private final int common;
    private final int size;
    private final int minSide;
    /** For each rare sample and number of common ones before it: the greater gain of the two cuts beside it, in units. */
    private final int[] around;
    /** By the number of ties. */
    private final double[] penalty;
    /** By the size of a cut's smaller side: the greatest gain of such a cut. */
    private final double[] purest;
    /** By the same: the entropy of the cut's sides. */
    private final double[] division;

    GainCeiling(int rare, int common, TreeOptions options) {
        this.rare = rare;
        this.common = common;
        size = rare + common;
        minSide = (int) Math.ceil(options.minSide(size) - Utils.SMALL);
        around = new int[rare * (common + 1)];
        for (int j = 0; j <= rare; j++) {
            int least = Math.max(0, minSide - j);
            int most = Math.min(common, size - minSide - j);
            for (int i = least; i <= most; i++) {
                int units = units(j, i);
                raise(j - 1, i, units);
                raise(j, i, units);
            }
            if (least <= most) {
                coverOutermost(j, least);
                coverOutermost(j, most);
            }
        }
        penalty = new double[size + 1];
        Arrays.setAll(penalty, ties -> Utils.log2(Math.max(1, size - 2 * minSide + 1 - ties)) / size);
        purest = new double[size / 2 + 1];
        Arrays.setAll(purest, side -> Math.max(gain(0, side), gain(Math.min(side, rare), Math.max(0, side - rare))));
        division = new double[size / 2 + 1];
        Arrays.setAll(division, side -> Entropy.of(side, size - side) / size);
    }

    /** Looser bounds, which also hold after any one sample is taken away. */
    static GainCeiling lessAnyOne(int rare, int common, TreeOptions options) {
        var loose = new GainCeiling(rare, common, options);
        for (GainCeiling less :
                List.of(new GainCeiling(rare - 1, common, options), new GainCeiling(rare, common - 1, options))) {
            for (int j = 0; j < less.rare; j++) {
                for (int i = 0; i <= less.common; i++) {
                    // The sample that was taken lay after this one, or before it.
                    int units = less.around[j * (less.common + 1) + i];
                    loose.raise(j, i, units);
                    loose.raise(j + rare - less.rare, i + common - less.common, units);
                }
            }
            Arrays.setAll(
                    loose.penalty, ties -> Math.min(loose.penalty[ties], less.penalty[Math.min(ties, less.size)]));
        }
        return loose;
    }

    int cells() {
        return around.length + 2 * size;
    }

    /** Fills in the survey's bounds and ties. */
    void bound(Survey survey, int rareLabel, SortedColumns columns) {
        long[] rarePlaces = survey.places[rareLabel];
        long[] commonPlaces = survey.places[1 - rareLabel];
        int words = columns.words;
        for (int column = 0, start = 0; column < survey.bounds.length; column++, start += words) {
            int ties = 0;
            for (int at = start; at < start + words; at++) {
                ties += Long.bitCount((rarePlaces[at] | commonPlaces[at]) & columns.tied[at]);
            }
            survey.ties[column] = ties;
            survey.bounds[column] = bound(rarePlaces, commonPlaces, start, start + words, ties);
        }
        for (int column : columns.incomplete) {
            survey.bounds[column] = UNREACHABLE + 1;
        }
        survey.ceiling = this;
    }

    /** The bound of the column whose places are in these words. */
    double bound(long[] rarePlaces, long[] commonPlaces, int from, int to, int ties) {
        int best = 0;
        int cell = 0;
        int filled = 0;
        // The labels of the node's samples, 64 at a time: in a small node, all columns then loop equally often.
        long labels = 0;
        for (int at = from; at < to; at++) {
            long members = rarePlaces[at] | commonPlaces[at];
            int count = Long.bitCount(members);
            if (filled + count > Long.SIZE) {
                best = best(labels, cell, best);
                cell += Long.bitCount(labels) * common + filled;
                labels = 0;
                filled = 0;
            }
            labels |= Long.compress(rarePlaces[at], members) << filled;
            filled += count;
        }
        return best(labels, cell, best) * UNIT - penalty[Math.min(ties, size)];
    }

    /** Writes, by the number of ties, the gain that a column must exceed to have a gain ratio above {@code ratio}. */
    void needed(double ratio, double[] gains) {
        int side = minSide;
        for (int ties = size + 1; ties >= 0; ties--) {
            while (side < purest.length && purest[side] - penalty[Math.min(ties, size)] <= ratio * division[side]) {
                side++;
            }
            gains[ties] = side < purest.length ? ratio * division[side] : UNREACHABLE;
        }
    }

    private int best(long labels, int firstCell, int earlier) {
        int best = earlier;
        int cell = firstCell;
        for (long rest = labels; rest != 0; rest &= rest - 1) {
            best = Math.max(best, around[cell + Long.numberOfTrailingZeros(rest)]);
            cell += common;
        }
        return best;
    }

    /**
     * The outermost cuts that J48 allows may lie within a run. Such a cut is charged to the rare sample whose place shows
     * that the column parts the labels at least as well there; charged to the other, it would raise every column's bound.
     */
    private void coverOutermost(int rareLeft, int commonLeft) {
        int units = units(rareLeft, commonLeft);
        if ((long) rareLeft * common < (long) commonLeft * rare) {
            for (int i = commonLeft; i <= common; i++) {
                raise(rareLeft, i, units);
            }
        } else {
            for (int i = 0; i <= commonLeft; i++) {
                raise(rareLeft - 1, i, units);
            }
        }
    }

    private int units(int rareLeft, int commonLeft) {
        return (int) Math.ceil(gain(rareLeft, commonLeft) / UNIT);
    }

    private void raise(int sample, int commonBefore, int units) {
        if (sample >= 0 && sample < rare) {
            int cell = sample * (common + 1) + commonBefore;
            around[cell] = Math.max(around[cell], units);
        }
    }

    private double gain(int rareLeft, int commonLeft) {
        return (Entropy.of(rare, common)
                        - Entropy.of(rareLeft, commonLeft)
                        - Entropy.of(rare - rareLeft, common - commonLeft))
                / size;
    }
}
