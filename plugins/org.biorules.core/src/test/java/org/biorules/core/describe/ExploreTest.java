package org.biorules.core.describe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.describe.PlainExplore.Kept;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.run.Progress;
import org.biorules.core.run.Run;
import org.biorules.core.stats.Counts;
import org.biorules.core.table.Table;

class ExploreTest {
    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void theSearchFindsWhatListingFinds(@ForAll long seed) {
        var random = new Random(seed * 0x9E3779B97F4A7C15L);
        World world = World.random(random.nextLong());
        boolean seeded = random.nextInt(3) == 0;
        var options = new ExploreOptions(
                1 + random.nextInt(4),
                1 + random.nextInt(4),
                new double[] {0.05, 0.1, 0.5, 1}[random.nextInt(4)],
                Correction.values()[random.nextInt(4)],
                19,
                1 + random.nextInt(4),
                ExploreOptions.Keep.values()[random.nextInt(2)],
                random.nextBoolean() ? 1 + random.nextInt(6) : 100_000,
                seeded && random.nextBoolean(),
                7);
        var plain = new PlainExplore(world, options, seeded);
        Assume.that(plain.hasSeeds());
        GeneTable table = world.geneTable();

        Explore.Result result = Explore.induce(
                table,
                world.ontology(),
                seeded ? world.seedTerms() : null,
                options,
                new Run(1 + random.nextInt(3), Progress.NONE));

        var universe = new Universe(table, world.ontology(), 0);
        universe.groups().forEach((group, genes) -> {
            Set<String> set = plain.group(group);
            List<Set<String>> shuffled = IntStream.range(
                            0, options.correction() == Correction.PERMUTATION ? options.permutations() : 0)
                    .mapToObj(i -> IntStream.of(
                                    Permutations.shuffle(new GeneSet(universe, genes), universe.size(), options, i))
                            .mapToObj(g -> universe.gene(g).id())
                            .collect(Collectors.toSet()))
                    .toList();
            var expected = new ArrayList<>(plain.cut(plain.significant(set, shuffled), set));
            int fromSeeds = expected.size();
            if (options.describeRest()) {
                expected.addAll(PlainExplore.bestFor(
                        new PlainExplore(world, options, false).significant(set, shuffled),
                        PlainExplore.missed(expected, set)));
            }
            Table rules = where(result.rules(), RuleTable.THEN, group);
            assertSame(rules, expected);
            assertThat(IntStream.range(0, rules.size())
                            .filter(rules.optionalFlags(Explore.REST)::get)
                            .count())
                    .isEqualTo(expected.size() - fromSeeds);
            Table undescribed = where(result.undescribed(), Explore.GROUP, group);
            assertThat(IntStream.range(0, undescribed.size()).mapToObj(undescribed.texts(GeneTable.GENE)::get))
                    .containsExactlyInAnyOrderElementsOf(PlainExplore.missed(expected, set));
        });
    }

    @Property(seed = "3", tries = 40, shrinking = ShrinkingMode.OFF)
    void longRulesAreCountedInFullWhenEveryRuleIsWanted(@ForAll long seed) {
        World world = World.random(new Random(seed * 0x9E3779B97F4A7C15L).nextLong());
        var options = new ExploreOptions(1, 6, 1, Correction.NONE, 19, 1, ExploreOptions.Keep.ALL, 100_000, false, 7);
        var plain = new PlainExplore(world, options, false);
        GeneTable table = world.geneTable();

        Table rules = Explore.induce(table, world.ontology(), null, options, Run.quiet())
                .rules();

        for (String group : new Universe(table, world.ontology(), 0).groups().keySet()) {
            Set<String> set = plain.group(group);
            assertSame(
                    where(rules, RuleTable.THEN, group),
                    List.copyOf(plain.cut(plain.significant(set, List.of()), set)));
        }
    }

    @Property(seed = "2", tries = 50)
    void aShuffleKeepsEachBandsShareOfTheSet(@ForAll long seed) {
        World world = World.random(seed);
        var universe = new Universe(world.geneTable(), world.ontology(), 0);
        int[] genes = IntStream.range(0, universe.size())
                .filter(gene -> gene % 7 == 0 || gene < 4)
                .toArray();
        var options = new ExploreOptions(
                3, 3, 0.05, Correction.PERMUTATION, 100, 2, ExploreOptions.Keep.ALL, 10, false, seed);

        int[] shuffled = Permutations.shuffle(new GeneSet(universe, genes), universe.size(), options, 0);

        IntPredicate wellStudied = gene -> gene < universe.size() / 2;
        assertThat(shuffled).hasSameSizeAs(genes).doesNotHaveDuplicates();
        assertThat(IntStream.of(shuffled).filter(wellStudied).count())
                .isEqualTo(IntStream.of(genes).filter(wellStudied).count());
        assertThat(IntStream.range(0, universe.size())
                        .mapToObj(gene -> -universe.terms(gene).length)
                        .toList())
                .isSorted();
    }

    private static Table where(Table table, String column, String value) {
        return table.rows(IntStream.range(0, table.size())
                .filter(row -> table.texts(column).get(row).equals(value))
                .toArray());
    }

    private static void assertSame(Table rules, List<Kept> expected) {
        assertThat(IntStream.range(0, rules.size()).mapToObj(rules.lists(RuleTable.IF)::get))
                .containsExactlyInAnyOrderElementsOf(
                        expected.stream().map(k -> k.rule().terms()).toList());
        Map<List<String>, Kept> byTerms =
                expected.stream().collect(Collectors.toMap(k -> k.rule().terms(), k -> k));
        List<Counts> counts = RuleTable.counts(rules);
        for (int row = 0; row < rules.size(); row++) {
            Kept kept = byTerms.get(rules.lists(RuleTable.IF).get(row));
            assertThat(Set.copyOf(rules.lists(RuleTable.MEMBERS).get(row)))
                    .isEqualTo(kept.rule().members());
            assertThat(counts.get(row).ifCount()).isEqualTo(kept.rule().ifCount());
            assertThat(counts.get(row).logP()).isEqualTo(kept.rule().logP());
            assertThat(rules.numbers(RuleTable.P_ADJUSTED).get(row))
                    .isCloseTo(kept.adjusted(), within(1e-8 * kept.adjusted()));
        }
    }
}
