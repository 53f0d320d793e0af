package org.biorules.core.relate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.biorules.core.run.Run;
import org.biorules.core.stats.Counts;

/**
 * Groups the leading rules by the objects behind them, since a few objects that share ten terms on each side make a
 * hundred rules. Significant rules first, each joins the first theme whose first rule has mostly the same objects.
 */
final class Themes {
    /** So many rules get a theme: more than anyone reads. */
    static final int MOST_RULES = 5000;

    /** Rules with vast supports end it sooner: when this many objects and profiles have been looked at. */
    private static final long MOST_WORK = 30_000_000;

    private static final double LEAST_JACCARD = 0.5;
    private static final int EXAMPLES = 6;
    private static final int RULES_PER_TASK = 16;

    /** What one rule gets: its theme, counted from 1, and the names of its first objects. */
    record Entry(int theme, List<String> examples) {}

    private record Behind(int[] holders, int support, List<String> examples) {}

    private final Pairs pairs;
    private final Profiles profiles;
    private final Map<Integer, Entry> entries = new HashMap<>();

    /** The support of each theme's first rule, and the themes whose first rule each profile supports. */
    private final List<Integer> supports = new ArrayList<>();

    private final Map<Integer, List<Integer>> themesOfProfile = new HashMap<>();

    Themes(Ranked rules, IntPredicate significant, Run run) {
        pairs = rules.pairs();
        profiles = pairs.sides().profiles();
        int[] leading = IntStream.concat(
                        IntStream.range(0, rules.size()).filter(significant),
                        IntStream.range(0, rules.size()).filter(significant.negate()))
                .filter(rule -> pairs.support(rules.pair(rule)) > 0)
                .limit(MOST_RULES)
                .toArray();
        long work = 0;
        int count = 0;
        for (; count < leading.length; count++) {
            int pair = rules.pair(leading[count]);
            work += pairs.support(pair) + (long) profiles.withLeftTerm(pairs.ifTerm(pair)).length;
            if (work > MOST_WORK) {
                break;
            }
        }
        var behind = new Behind[count];
        run.each("Finding themes", count, RULES_PER_TASK, i -> {
            int pair = rules.pair(leading[i]);
            int[] holders = profiles.withBoth(pairs.ifTerm(pair), pairs.thenTerm(pair));
            behind[i] = new Behind(
                    holders,
                    pairs.support(pair),
                    profiles.members(holders, EXAMPLES).names());
        });
        for (int i = 0; i < count; i++) {
            run.check();
            entries.put(leading[i], new Entry(theme(behind[i].holders, behind[i].support) + 1, behind[i].examples));
        }
    }

    /** Empty for a rule that is not among the leading ones. */
    Optional<Entry> of(int rule) {
        return Optional.ofNullable(entries.get(rule));
    }

    private int theme(int[] holders, int support) {
        int[] shared = new int[supports.size()];
        for (int profile : holders) {
            for (int theme : themesOfProfile.getOrDefault(profile, List.of())) {
                shared[theme] += profiles.weight(profile);
            }
        }
        for (int theme = 0; theme < shared.length; theme++) {
            if (shared[theme] > 0
                    && new Counts(shared[theme], support, supports.get(theme), profiles.total()).jaccard()
                            >= LEAST_JACCARD) {
                return theme;
            }
        }
        for (int profile : holders) {
            themesOfProfile.computeIfAbsent(profile, key -> new ArrayList<>()).add(shared.length);
        }
        supports.add(support);
        return shared.length;
    }
}
