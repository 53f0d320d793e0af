package org.biorules.core.relate;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.biorules.core.rule.Labels;
import org.biorules.core.rule.Rule;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Settings;
import org.biorules.core.run.Step;
import org.biorules.core.run.Words;
import org.biorules.core.stats.LogP;
import org.biorules.core.table.Column;
import org.biorules.core.table.Layout;
import org.biorules.core.table.Table;
import org.jspecify.annotations.Nullable;

/** The table form of ranked pairs. */
public final class PairTable {
    public static final String KIND = "relate.rules";
    public static final String STEP = "list term pairs";
    public static final String SIGNIFICANT = "significant rules";
    public static final String LISTED = "rules listed";

    public static final String EXPECTED_SUPPORT = "expected_support";
    public static final String AGREEMENT = "agreement";
    public static final String EXPECTED_FROM = "expected_from";
    public static final String THEME = "theme";
    public static final String EXAMPLES = "examples";

    /** Before a column of rules that were scored again: what it held before. */
    public static final String PREVIOUS = "previous_";

    public static final int TOP_DEFAULT = 100_000;
    public static final String TOP_HELP = "How many of the best rules to write; 0 writes every rule.";

    private static final int HELD = TOP_DEFAULT;
    private static final int CHUNK = 1 << 14;

    private PairTable() {}

    private record Line(Pairs pairs, int pair, Rule rule, Expectation expected, Optional<Themes.Entry> theme) {
        /** The more general rule that gave the expectation; none where independence did. */
        @Nullable
        String expectedFrom() {
            int a = expected.ifParent();
            int b = expected.thenParent();
            if (a == Pairs.NO_PARENT && b == Pairs.NO_PARENT) {
                return null;
            }
            Labels ifSide =
                    a == Pairs.NO_PARENT ? rule.ifSide() : pairs.sides().left().label(a);
            Labels thenSide = b == Pairs.NO_PARENT
                    ? rule.thenSide()
                    : pairs.sides().right().label(b);
            return new Rule("", ifSide, thenSide, rule.counts(), Double.NaN, Double.NaN, Labels.NONE).text();
        }
    }

    /** Past {@link #HELD}, a row is made whenever a cell is read, so that millions of rows take little memory. */
    private static final class Rows extends AbstractList<Line> {
        private final Ranked rules;
        private final double[] logP;
        private final Themes themes;
        private final Line[] held;

        Rows(Ranked rules, Run run) {
            this.rules = rules;
            Pairs pairs = rules.pairs();
            logP = new double[rules.size()];
            run.each(
                    "Testing rules",
                    logP.length,
                    CHUNK,
                    place -> logP[place] = pairs.counts(rules.pair(place)).logP());
            double logAlpha = LogP.of(rules.scoring().alpha());
            themes = new Themes(
                    rules, place -> LogP.atMost(Math.min(0, pairs.sides().logAdjusted(logP[place])), logAlpha), run);
            held = new Line[Math.min(HELD, rules.size())];
            run.each("Listing rules", held.length, CHUNK, place -> held[place] = line(place));
        }

        private Line line(int place) {
            Pairs pairs = rules.pairs();
            Sides sides = pairs.sides();
            int pair = rules.pair(place);
            var rule = new Rule(
                    rules.id(place),
                    sides.left().label(pairs.ifTerm(pair)),
                    sides.right().label(pairs.thenTerm(pair)),
                    pairs.counts(pair),
                    logP[place],
                    LogP.value(sides.logAdjusted(logP[place])),
                    Labels.NONE);
            return new Line(pairs, pair, rule, pairs.expectation(pair), themes.of(place));
        }

        @Override
        public Line get(int place) {
            return place < held.length ? held[place] : line(place);
        }

        @Override
        public int size() {
            return logP.length;
        }
    }

    private static Table withMembers(Table table, Ranked rules) {
        Pairs pairs = rules.pairs();
        Profiles profiles = pairs.sides().profiles();
        IntFunction<Labels> members = place -> profiles.members(
                profiles.withBoth(pairs.ifTerm(rules.pair(place)), pairs.thenTerm(rules.pair(place))),
                Integer.MAX_VALUE);
        return table.with(
                new Column.Lists(
                        RuleTable.MEMBERS, place -> members.apply(place).ids()),
                new Column.Lists(
                        RuleTable.MEMBER_NAMES, place -> members.apply(place).names()));
    }

    private static Layout<Line> layout(Scoring scoring) {
        Layout<Line> layout = RuleTable.<Line>layout(Line::rule)
                .number(EXPECTED_SUPPORT, line -> line.expected().support())
                .number(AGREEMENT, line -> line.pairs().agreement(line.pair()));
        for (Measure measure : scoring.measures()) {
            if (!RuleTable.LAYOUT.empty().has(measure.column())) {
                layout = layout.number(
                        measure.column(),
                        line -> measure.of(
                                line.rule().counts().support(),
                                line.expected().support(),
                                line.rule().counts()));
            }
        }
        return layout.text(EXPECTED_FROM, Line::expectedFrom)
                .integer(
                        THEME,
                        line -> line.theme().map(entry -> (long) entry.theme()).orElse(Column.Integers.MISSING))
                .list(EXAMPLES, line -> line.theme().map(Themes.Entry::examples).orElse(List.of()));
    }

    /** The columns of mined rules. */
    public static Table empty(Scoring scoring) {
        return layout(scoring).empty();
    }

    /** The columns of rules that are scored again. */
    public static Table empty(Scoring scoring, Table given) {
        return beside(empty(refreshing(scoring, given)), given);
    }

    /** The best {@code top} rules, or all for 0. */
    public static Table table(Ranked all, int top, Run run) {
        Settings.atLeast("top", top, 0);
        Ranked rules = top == 0 ? all : all.first(top);
        var step = Step.named(STEP)
                .option("top", top)
                .fact(PairMiner.RULES, all.size())
                .fact(LISTED, rules.size())
                .fact(SIGNIFICANT, significant(all, run));
        if (rules.size() < all.size()) {
            step.note(
                    "The best " + Words.grouped(top) + " of " + Words.count(all.size(), "rule") + " are listed (top).");
        }
        Scoring scoring =
                rules.given().map(given -> refreshing(all.scoring(), given)).orElse(all.scoring());
        Table plain = layout(scoring).table(new Rows(rules, run), Provenance.of(KIND, step.build(), all.provenance()));
        Table table = scoring.members() ? withMembers(plain, rules) : plain;
        return rules.given().map(given -> beside(table, given)).orElse(table);
    }

    private static long significant(Ranked rules, Run run) {
        double logAlpha = LogP.of(rules.scoring().alpha());
        Pairs pairs = rules.pairs();
        BitSet held = rules.held();
        var count = new AtomicLong();
        run.parallel("Testing pairs", Math.ceilDiv(pairs.size(), CHUNK), chunk -> {
            for (int pair = chunk * CHUNK, end = Math.min(pairs.size(), pair + CHUNK); pair < end; pair++) {
                if (held.get(pair) && pairs.significant(pair, logAlpha)) {
                    count.incrementAndGet();
                }
            }
        });
        return count.get();
    }

    /** With every Dif that the given table has, so that none goes stale. */
    private static Scoring refreshing(Scoring scoring, Table given) {
        List<Measure> difs = Stream.concat(
                        scoring.difs().stream(),
                        Stream.of(Measure.values()).filter(m -> m.dif() == m && given.has(m.column())))
                .toList();
        return new Scoring(scoring.rank(), scoring.generalise(), scoring.alpha(), difs, scoring.members());
    }

    /** The new columns; the support and confidence that the rules came with; and their other columns. */
    private static Table beside(Table scored, Table given) {
        Table table = scored;
        for (String name : List.of(RuleTable.SUPPORT, RuleTable.CONFIDENCE)) {
            if (given.has(name)) {
                table = table.with(given.column(name).view(PREVIOUS + name, row -> row));
            }
        }
        for (Column column : given.columns()) {
            if (!table.has(column.name())) {
                table = table.with(column);
            }
        }
        return table;
    }
}
