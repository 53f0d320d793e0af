package org.biorules.core.relate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.biorules.core.rule.Rule;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Step;
import org.biorules.core.table.Table;
import org.jspecify.annotations.Nullable;

/** Rules in order, best first. Steps pass these on; {@link PairTable} makes a table of them. */
public final class Ranked {
    public static final String ONE_DIRECTION_HELP =
            "Of a rule and its reverse, keep only the better ranked. This matters only within one ontology.";

    private final Pairs pairs;
    private final Scoring scoring;

    /** The pair at each place of the first ranking, of which {@code places} are left. */
    private final int[] ranking;

    /** Null while all are. */
    private final int @Nullable [] places;

    private final IntFunction<String> ids;
    private final @Nullable Table given;
    private final Provenance provenance;

    /** {@code given} holds the row that each place came from, for rules that were not mined here. */
    Ranked(Pairs pairs, Scoring scoring, int[] ranking, @Nullable Table given, Provenance provenance) {
        this(pairs, scoring, ranking, null, given, provenance);
    }

    private Ranked(
            Pairs pairs,
            Scoring scoring,
            int[] ranking,
            int @Nullable [] places,
            @Nullable Table given,
            Provenance provenance) {
        this.pairs = pairs;
        this.scoring = scoring;
        this.ranking = ranking;
        this.places = places;
        this.given = given;
        this.provenance = provenance;
        ids = given != null && given.has(RuleTable.RULE) ? given.texts(RuleTable.RULE)::get : Rule::id;
    }

    public int size() {
        return places == null ? ranking.length : places.length;
    }

    public Provenance provenance() {
        return provenance;
    }

    Pairs pairs() {
        return pairs;
    }

    Scoring scoring() {
        return scoring;
    }

    int pair(int rule) {
        return ranking[place(rule)];
    }

    private int place(int rule) {
        return places == null ? rule : places[rule];
    }

    /** A mined rule is named for its place before any pruning, so it has one id however the others are pruned. */
    String id(int rule) {
        return ids.apply(place(rule));
    }

    /** The rows that these rules were given as. */
    Optional<Table> given() {
        return Optional.ofNullable(given).map(table -> places == null ? table : table.rows(places));
    }

    /** The chosen rules, in their order. */
    Ranked keep(IntPredicate chosen) {
        int[] kept = new int[size()];
        int count = 0;
        for (int rule = 0; rule < kept.length; rule++) {
            if (chosen.test(rule)) {
                kept[count++] = place(rule);
            }
        }
        return new Ranked(pairs, scoring, ranking, Arrays.copyOf(kept, count), given, provenance);
    }

    /** The best so many rules. */
    Ranked first(int count) {
        return count >= size()
                ? this
                : new Ranked(
                        pairs,
                        scoring,
                        ranking,
                        IntStream.range(0, count).map(this::place).toArray(),
                        given,
                        provenance);
    }

    Ranked then(Step step) {
        return new Ranked(pairs, scoring, ranking, places, given, provenance.then(step));
    }

    /** The same rules in the order of another measure, each pair once, under new ids. */
    Ranked by(Measure measure, Run run) {
        int[] order = Ranking.of(pairs, measure, run);
        return new Ranked(
                pairs,
                scoring,
                isWhole() ? order : IntStream.of(order).filter(held()::get).toArray(),
                null,
                provenance);
    }

    /** Whether every pair is one of the rules. Only given rules can repeat a pair. */
    private boolean isWhole() {
        return given == null && size() == pairs.size();
    }

    /** The pairs of these rules. */
    BitSet held() {
        var held = new BitSet(pairs.size());
        if (isWhole()) {
            held.set(0, pairs.size());
        } else {
            for (int rule = 0; rule < size(); rule++) {
                held.set(pair(rule));
            }
        }
        return held;
    }
}
