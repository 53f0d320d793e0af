package org.biorules.core.associate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.biorules.core.rule.Best;
import org.biorules.core.stats.Counts;

/** Keeps the best of the rules that meet the thresholds. Threads may share it; the order of offers changes nothing. */
final class BestRules {
    /** A rule by the numbers of its items. */
    record Found(int[] ifItems, int[] thenItems, Counts counts, double logP) {}

    private static final Comparator<Found> ORDER = Comparator.comparingDouble(Found::logP)
            .thenComparing(Found::ifItems, Arrays::compare)
            .thenComparing(Found::thenItems, Arrays::compare);

    private final Space space;
    private final MiningOptions options;
    private final Correction correction;
    private final Best<Found> kept;

    /** No rule with a greater log p-value is significant. */
    private final double limit;

    BestRules(Space space, MiningOptions options, Correction correction, long capacity) {
        this.space = space;
        this.options = options;
        this.correction = correction;
        kept = new Best<>(ORDER, capacity);
        limit = correction.limit(options.alpha());
    }

    /** The arrays must not change afterwards. */
    void offer(int[] ifItems, int[] thenItems, Counts counts) {
        Found last = kept.last();
        if (counts.confidence() < options.minConfidence()
                || counts.lift() < options.minLift()
                || !options.test().mayReach(counts, last == null ? limit : last.logP())) {
            return;
        }
        var rule = new Found(ifItems, thenItems, counts, options.test().logP(counts) + 0.0);
        if (kept.wants(rule)
                && correction.passes(counts, rule.logP(), options.alpha())
                && space.admits(ifItems, thenItems)) {
            kept.add(rule);
        }
    }

    /** Best first. */
    List<Found> sorted() {
        return kept.sorted();
    }
}
