package org.biorules.core.describe;

import java.util.Arrays;
import java.util.List;
import org.biorules.core.rule.Best;

/** Keeps the best rules by score, and lowers the search's ceiling once it holds enough. */
final class BestRules implements Search.Sink {
    private final RuleSpace space;
    private final Best<Conjunction> kept;

    BestRules(RuleSpace space, int capacity) {
        this.space = space;
        kept = new Best<>(Conjunction.BY_SCORE, capacity);
    }

    @Override
    public double ceiling() {
        Conjunction last = kept.last();
        return last == null ? Double.POSITIVE_INFINITY : last.score();
    }

    @Override
    public void accept(int[] path, int length, int support, int ifCount, double logP) {
        int[] terms = Arrays.copyOf(path, length);
        Arrays.sort(terms);
        var rule = new Conjunction(terms, support, ifCount, logP, logP + space.weight(length));
        if (kept.wants(rule)) {
            kept.add(rule);
        }
    }

    /** Best first. */
    List<Conjunction> rules() {
        return kept.sorted();
    }
}
