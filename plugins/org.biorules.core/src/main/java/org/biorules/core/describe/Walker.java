package org.biorules.core.describe;

import static org.biorules.core.describe.Search.lesser;

import java.util.Arrays;
import java.util.stream.Stream;
import org.biorules.core.rule.Bits;
import org.biorules.core.run.Run;

/**
 * One thread's walk through the tree of conjunctions. A branch is cut when even its whole support, with no other gene,
 * could not beat the limit, the sink's ceiling and the parts of the rule. Genes outside the set are counted only for
 * rules that pass that test, and only until there are too many.
 */
final class Walker {

    private final Search search;
    private final RuleSpace space;
    private final Universe universe;
    private final Tails tails;
    private final Run run;
    private final Parts parts;
    private final Outside outside;
    private final int[] path;
    private final Siblings[] levels;
    private final long[] picks;
    private int steps;

    Walker(Search search, Run run) {
        this.search = search;
        this.run = run;
        space = search.space;
        universe = space.universe();
        tails = search.tails;
        parts = new Parts(search);
        outside = new Outside(search);
        path = new int[space.maxLength()];
        levels = Stream.generate(Siblings::new).limit(path.length + 1L).toArray(Siblings[]::new);
        picks = new long[universe.termCount()];
    }

    /** Tests the single terms, and lists those that can be extended: seeds first, then the rarest first. */
    Siblings root(int[] terms) {
        GeneSet set = search.set;
        double[] scores = new double[terms.length];
        long[] order = new long[terms.length];
        int n = 0;
        for (int i = 0; i < terms.length; i++) {
            int support = set.support(terms[i]);
            if (support >= space.minSupport()) {
                boolean seed = space.isSeed(terms[i]);
                path[0] = terms[i];
                scores[i] = seed
                        ? test(
                                1,
                                support,
                                universe.count(terms[i]) - support,
                                Double.POSITIVE_INFINITY,
                                search.wanted(1, search.sink.ceiling()))
                        : Double.POSITIVE_INFINITY;
                order[n++] = (seed ? 0 : 1L << 62) | (long) support << 31 | i;
            }
        }
        Arrays.sort(order, 0, n);
        var root = new Siblings();
        root.reset(n, set.words());
        for (int k = 0; k < n; k++) {
            int i = (int) order[k] & Integer.MAX_VALUE;
            int support = set.support(terms[i]);
            if (tails.least(support) <= search.wantedBeyond(1, Math.min(scores[i], search.sink.ceiling()))) {
                set.copyColumn(terms[i], root.bits, root.add(terms[i], support, scores[i]));
            }
        }
        return root;
    }

    /** Tests everything that extends sibling {@code a}, a conjunction of {@code length} terms, by later siblings. */
    void descend(Siblings siblings, int a, int length) {
        double cap = lesser(siblings.best[a], search.sink.ceiling());
        double wanted = search.wantedBeyond(length, cap);
        if (tails.least(siblings.support[a]) > wanted) {
            return;
        }
        if ((++steps & 255) == 0) {
            run.check();
        }
        int frequent = siblings.pickAfter(a, leastSupport(wanted, siblings.support[a]), picks);
        if (frequent == 0) {
            return;
        }
        path[length - 1] = siblings.terms[a];
        outside.choose(length, siblings.terms[a]);
        Siblings children = levels[length];
        children.reset(frequent, Bits.words(siblings.support[a]));
        extend(siblings, a, frequent, length + 1, cap, children);
        for (int child = 0; child < children.size - 1; child++) {
            descend(children, child, length + 1);
        }
    }

    private void extend(Siblings siblings, int a, int frequent, int length, double cap, Siblings children) {
        int last = siblings.terms[a];
        long[] related = universe.relatives().of(last);
        double loosest = search.wanted(length, cap);
        double loosestBeyond = search.wantedBeyond(length, cap);
        int allAtHead = outside.atHead(length - 1, last);
        for (int i = 0; i < frequent; i++) {
            int b = (int) (picks[i] >> Integer.SIZE);
            int support = (int) picks[i];
            int term = siblings.terms[b];
            int atHead = outside.atHead(length - 1, term);
            double bound = tails.bound(support, atHead);
            // Most terms fail even the limits that all siblings share, and need none of their own.
            if ((bound > loosest && tails.least(support) > loosestBeyond) || Bits.has(related, term)) {
                continue;
            }
            double best = lesser(cap, siblings.best[b]);
            double wanted = search.wanted(length, best);
            if (bound <= wanted) {
                path[length - 1] = term;
                best = test(length, support, outside.count(length - 1, term, support, atHead, wanted), best, wanted);
            }
            // A term that shuts out no gene outside the set can only lose support, here and in every longer rule.
            if (tails.least(support) <= search.wantedBeyond(length, best)
                    && !(search.shorterWins && atHead == allAtHead && outside.allHave(length - 1, term))) {
                siblings.pack(a, b, children.bits, children.add(term, support, best));
            }
        }
    }

    /** The least support that could give such a p-value; {@code enough} is known to. */
    private int leastSupport(double wanted, int enough) {
        int low = space.minSupport();
        int high = enough;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (tails.least(middle) <= wanted) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Offers the path to the sink if it is a rule, and returns the score that its extensions must beat. */
    private double test(int length, int support, int others, double best, double wanted) {
        if (tails.bound(support, others) > wanted) {
            return best;
        }
        int ifCount = support + others;
        double logP = tails.logP(support, ifCount);
        if (logP > wanted || !search.significant(length, logP)) {
            return best;
        }
        double score = logP + space.weight(length);
        double bestPart = search.informative ? parts.beating(path, length, score) : Double.POSITIVE_INFINITY;
        if (bestPart == Double.POSITIVE_INFINITY) {
            search.sink.accept(path, length, support, ifCount, logP);
        }
        return search.informative ? Math.min(best, Math.min(score, bestPart)) : best;
    }
}
