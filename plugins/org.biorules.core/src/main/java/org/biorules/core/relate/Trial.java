package org.biorules.core.relate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.core.stats.Levels;

/** One ranking held against the known pairs. Rules with equal values are tied, and a cut through them takes a share of each. */
final class Trial {
    private final Ranked rules;
    private final Measure measure;
    private final KnownPairs known;

    /** The place of each known pair in the ranking; -1 when it is not there. */
    private final int[] places;

    /** Those places, ascending, without the -1. */
    private final int[] hits;

    /** The rules from {@code start} to before {@code end} have one value. */
    private record Tie(int start, int end) {}

    /** A value that counts by a share. */
    private record Weighted(int value, double share) {}

    Trial(Ranked rules, Measure measure, KnownPairs known, boolean undirected) {
        this.rules = rules;
        this.measure = measure;
        this.known = known;
        Pairs pairs = rules.pairs();
        var numbers = new HashMap<Integer, Integer>();
        var marked = new BitSet();
        for (int k = 0; k < known.size(); k++) {
            int pair = pairs.find(known.keys()[k]);
            for (int form : new int[] {pair, undirected ? pairs.findReverse(known.keys()[k]) : -1}) {
                if (form >= 0) {
                    numbers.put(form, k);
                    marked.set(form);
                }
            }
        }
        places = new int[known.size()];
        Arrays.fill(places, -1);
        IntStream.Builder found = IntStream.builder();
        for (int rule = 0; rule < rules.size(); rule++) {
            if (marked.get(rules.pair(rule))) {
                found.add(rule);
            }
        }
        hits = found.build().toArray();
        for (int rule : hits) {
            places[Objects.requireNonNull(numbers.get(rules.pair(rule)))] = rule;
        }
    }

    int size() {
        return rules.size();
    }

    /** How many known pairs are among the rules at all. */
    int reachable() {
        return hits.length;
    }

    /** How many known pairs the best {@code cut} rules hold. */
    double found(int cut) {
        if (cut <= 0 || cut >= size()) {
            return hitsBefore(cut);
        }
        Tie tie = tie(cut - 1);
        int before = hitsBefore(tie.start());
        return before + (hitsBefore(tie.end()) - before) * share(tie, cut);
    }

    double f1(int cut) {
        return found(cut) == 0 ? 0 : 2 * found(cut) / ((double) Math.min(cut, size()) + known.size());
    }

    /** The least cut with the greatest F1. Within a tie F1 only rises or only falls, so it lies at the end of one. */
    int bestCut() {
        int best = 0;
        double bestF1 = 0;
        int cut = 0;
        for (int hit : hits) {
            if (hit >= cut) {
                cut = tie(hit).end();
                double f1 = f1(cut);
                if (f1 > bestF1) {
                    best = cut;
                    bestF1 = f1;
                }
            }
        }
        return best;
    }

    /** The share by which each rule is among the best {@code cut}, by its place; those past the end have none. */
    double[] shares(int cut) {
        if (cut <= 0 || size() == 0) {
            return new double[0];
        }
        int last = Math.min(cut, size());
        Tie tie = tie(last - 1);
        double[] shares = new double[tie.end()];
        Arrays.setAll(shares, rule -> rule < tie.start() ? 1 : share(tie, last));
        return shares;
    }

    /** The pair at a place. */
    int pair(int rule) {
        return rules.pair(rule);
    }

    /** The median support of the known pairs that the best {@code cut} rules hold, or else of those that they miss. */
    double medianOfKnown(int cut, boolean held) {
        double[] shares = shares(cut);
        return median(IntStream.range(0, known.size()).mapToObj(k -> {
            double share = places[k] < 0 || places[k] >= shares.length ? 0 : shares[places[k]];
            return new Weighted(known.supports()[k], held ? share : 1 - share);
        }));
    }

    double medianOfRules(int cut) {
        double[] shares = shares(cut);
        return median(IntStream.range(0, shares.length)
                .mapToObj(rule -> new Weighted(rules.pairs().support(pair(rule)), shares[rule])));
    }

    /** NaN when nothing counts. */
    private static double median(Stream<Weighted> values) {
        var weights = new TreeMap<Integer, Double>();
        values.filter(v -> v.share() > 0).forEach(v -> weights.merge(v.value(), v.share(), Double::sum));
        double half = weights.values().stream().mapToDouble(Double::doubleValue).sum() / 2;
        double sum = 0;
        for (var entry : weights.entrySet()) {
            sum += entry.getValue();
            if (Math.abs(sum - half) <= 1e-9 * half) {
                return (entry.getKey() + (double) weights.higherKey(entry.getKey())) / 2;
            }
            if (sum > half) {
                return entry.getKey();
            }
        }
        return Double.NaN;
    }

    private static double share(Tie tie, int cut) {
        return (double) (cut - tie.start()) / (tie.end() - tie.start());
    }

    private int hitsBefore(int rule) {
        int at = Arrays.binarySearch(hits, rule);
        return at < 0 ? -at - 1 : at;
    }

    private Tie tie(int rule) {
        double level = level(rule);
        return new Tie(first(other -> level(other) <= level), first(other -> level(other) < level));
    }

    /** The first place that passes a test which all later ones pass too. */
    private int first(IntPredicate test) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private double level(int rule) {
        return Levels.of(rules.pairs().value(measure, pair(rule)));
    }
}
