package org.biorules.core.relate;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The support that a pair would have if its if term were a random share of a parent, taking the parent that expects
 * least; for a root, if the two terms were independent.
 *
 * @param ifParent stands for the if term in the rule that gave the expectation, or is {@link Pairs#NO_PARENT}
 */
record Expectation(double support, int ifParent, int thenParent) {
    /** Finds the expectations of one if term's pairs at a time. Each thread needs its own. */
    static final class Finder {
        /** Of the pairs that were last found. */
        final double[] supports;

        private final int[] ifParents;
        private final int[] thenParents;
        private final double[] rivals;
        private final Side left;
        private final Side right;
        private final int total;
        private final PairCounts counts;
        private final Generalise generalise;

        /** Siblings follow each other, so their first parent stays spread out for all of them. */
        private final Spread first;

        private final Spread other;

        /** For up to {@code most} pairs at a time. */
        Finder(Sides sides, PairCounts counts, Generalise generalise, int most) {
            left = sides.left();
            right = sides.right();
            total = sides.total();
            this.counts = counts;
            this.generalise = generalise;
            supports = new double[most];
            rivals = new double[most];
            ifParents = new int[most];
            thenParents = new int[most];
            first = new Spread(most > 1 ? right.size() : 0);
            other = new Spread(most > 1 ? right.size() : 0);
        }

        Expectation of(int a, int b) {
            thenParents[0] = Pairs.NO_PARENT;
            find(a, new int[] {b});
            return new Expectation(supports[0], ifParents[0], thenParents[0]);
        }

        void find(int a, int[] thens) {
            int[] parents = left.parents(a);
            if (parents.length == 0) {
                for (int i = 0; i < thens.length; i++) {
                    supports[i] = (double) left.count(a) * right.count(thens[i]) / Math.max(1, total);
                }
            } else {
                fromIfParent(a, parents[0], thens, first, supports);
            }
            Arrays.fill(ifParents, 0, thens.length, parents.length == 0 ? Pairs.NO_PARENT : parents[0]);
            for (int p = 1; p < parents.length; p++) {
                fromIfParent(a, parents[p], thens, other, rivals);
                for (int i = 0; i < thens.length; i++) {
                    offer(i, rivals[i], parents[p], Pairs.NO_PARENT);
                }
            }
            if (generalise == Generalise.BOTH) {
                fromThenParents(a, a, thens, other);
                for (int parent : parents) {
                    fromThenParents(a, parent, thens, parent == parents[0] ? first : other);
                }
            }
        }

        private void fromIfParent(int a, int parent, int[] thens, Spread spread, double[] expected) {
            IntUnaryOperator shared = spread.of(counts.row(parent));
            for (int i = 0; i < thens.length; i++) {
                expected[i] = shared.applyAsInt(thens[i]);
            }
            double part = left.count(a);
            double whole = Math.max(1, left.count(parent));
            for (int i = 0; i < thens.length; i++) {
                expected[i] = expected[i] * part / whole;
            }
        }

        /** {@code above} is the if term or one of its parents. */
        private void fromThenParents(int a, int above, int[] thens, Spread spread) {
            IntUnaryOperator shared = spread.of(counts.row(above));
            for (int i = 0; i < thens.length; i++) {
                double part = (double) left.count(a) * right.count(thens[i]);
                for (int parent : right.parents(thens[i])) {
                    double whole = Math.max(1, (double) left.count(above) * right.count(parent));
                    offer(i, shared.applyAsInt(parent) * part / whole, above == a ? Pairs.NO_PARENT : above, parent);
                }
            }
        }

        private void offer(int i, double expected, int ifParent, int thenParent) {
            if (expected < supports[i]) {
                supports[i] = expected;
                ifParents[i] = ifParent;
                thenParents[i] = thenParent;
            }
        }
    }

    /** Looks supports up by then term: in a dense copy of the row or, with no room for one, by a search. */
    private static final class Spread {
        /** Filling is so many times quicker than clearing one by one. */
        private static final int SPARSE = 16;

        private final int[] dense;
        private PairCounts.Row held = PairCounts.Row.EMPTY;

        Spread(int room) {
            dense = new int[room];
        }

        /** Valid until the next call. */
        IntUnaryOperator of(PairCounts.Row row) {
            if (dense.length == 0) {
                return row::supportOf;
            }
            if (!row.equals(held)) {
                if (held.size() > dense.length / SPARSE) {
                    Arrays.fill(dense, 0);
                } else {
                    for (int then : held.thens()) {
                        dense[then] = 0;
                    }
                }
                int[] thens = row.thens();
                int[] supports = row.supports();
                for (int i = 0; i < thens.length; i++) {
                    dense[thens[i]] = supports[i];
                }
                held = row;
            }
            return then -> dense[then];
        }
    }
}
