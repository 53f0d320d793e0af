package org.biorules.core.relate;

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

        private final int[] shares;
        private final double[] rivals;
        private final Side left;
        private final Side right;
        private final int total;
        private final PairCounts counts;
        private final Generalise generalise;

        /** Siblings follow each other, so their largest parent stays spread out for all of them. */
        private final Spread largest;

        private final Spread other;

        /** Those that gave the first pair its expectation. */
        private int ifParent;

        private int thenParent;

        /** For up to {@code most} pairs at a time. Where the pairs are all {@code counted}, so are their parents' pairs. */
        Finder(Sides sides, PairCounts counts, Generalise generalise, int most, boolean counted) {
            left = sides.left();
            right = sides.right();
            total = sides.total();
            this.counts = counts;
            this.generalise = generalise;
            supports = new double[most];
            rivals = new double[most];
            shares = new int[most];
            largest = new Spread(most > 1 ? right.size() : 0, counted);
            other = new Spread(most > 1 ? right.size() : 0, counted);
        }

        Expectation of(int a, int b) {
            find(a, new int[] {b});
            return new Expectation(supports[0], ifParent, thenParent);
        }

        void find(int a, int[] thens) {
            int[] parents = left.parents(a);
            if (parents.length == 0) {
                for (int i = 0; i < thens.length; i++) {
                    supports[i] = (double) left.count(a) * right.count(thens[i]) / Math.max(1, total);
                }
            } else {
                fromIfParent(a, parents[0], thens, supports);
            }
            ifParent = parents.length == 0 ? Pairs.NO_PARENT : parents[0];
            thenParent = Pairs.NO_PARENT;
            for (int p = 1; p < parents.length; p++) {
                fromIfParent(a, parents[p], thens, rivals);
                offer(0, rivals[0], parents[p], Pairs.NO_PARENT);
                for (int i = 0; i < thens.length; i++) {
                    supports[i] = Math.min(supports[i], rivals[i]);
                }
            }
            if (generalise == Generalise.BOTH) {
                fromThenParents(a, a, thens);
                for (int parent : parents) {
                    fromThenParents(a, parent, thens);
                }
            }
        }

        private IntUnaryOperator supportsOf(int above, int a) {
            return (above == left.largestParent(a) ? largest : other).of(counts.row(above));
        }

        private void fromIfParent(int a, int parent, int[] thens, double[] expected) {
            IntUnaryOperator shared = supportsOf(parent, a);
            for (int i = 0; i < thens.length; i++) {
                shares[i] = shared.applyAsInt(thens[i]);
            }
            double part = left.count(a);
            double whole = Math.max(1, left.count(parent));
            for (int i = 0; i < thens.length; i++) {
                expected[i] = shares[i] * part / whole;
            }
        }

        /** {@code above} is the if term or one of its parents. */
        private void fromThenParents(int a, int above, int[] thens) {
            IntUnaryOperator shared = supportsOf(above, a);
            for (int i = 0; i < thens.length; i++) {
                double part = (double) left.count(a) * right.count(thens[i]);
                for (int parent : right.parents(thens[i])) {
                    double whole = Math.max(1, (double) left.count(above) * right.count(parent));
                    offer(i, shared.applyAsInt(parent) * part / whole, above == a ? Pairs.NO_PARENT : above, parent);
                }
            }
        }

        private void offer(int i, double expected, int ifTerm, int thenTerm) {
            if (expected < supports[i]) {
                supports[i] = expected;
                if (i == 0) {
                    ifParent = ifTerm;
                    thenParent = thenTerm;
                }
            }
        }
    }

    /** Looks supports up by then term: in a dense copy of the row or, with no room for one, by a search. */
    private static final class Spread {
        private final int[] dense;

        /** Then no term is asked for that the row lacks, and what earlier rows left does no harm. */
        private final boolean counted;

        private PairCounts.Row held = PairCounts.Row.EMPTY;

        Spread(int room, boolean counted) {
            this.counted = counted;
            dense = new int[room];
        }

        /** Valid until the next call. */
        IntUnaryOperator of(PairCounts.Row row) {
            if (dense.length == 0) {
                return row::supportOf;
            }
            if (!row.equals(held)) {
                if (!counted) {
                    for (int then : held.thens()) {
                        dense[then] = 0;
                    }
                }
                int[] thens = row.thens();
                for (int i = 0; i < thens.length; i++) {
                    dense[thens[i]] = row.support(i);
                }
                held = row;
            }
            return then -> dense[then];
        }
    }
}
