package org.biorules.core.describe;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.stats.Levels;
import org.biorules.core.table.Column;
import org.biorules.core.table.Table;

/** The order of rules: by a column, then by p-value, then by their sorted ids. */
public final class Ranking {

    private Ranking() {}

    /** The rows, best first. A missing value ranks last; without a column, the p-value decides. */
    public static int[] order(Table rules, Optional<String> column, boolean lowestFirst) {
        record Key(int row, double value, double logP) {}
        IntToDoubleFunction value = column.isPresent() ? rules.numbers(column.get())::get : row -> 0;
        IntToDoubleFunction logP = rules.has(RuleTable.LOG10_P)
                ? rules.numbers(RuleTable.LOG10_P)::get
                : rules.has(RuleTable.P_VALUE) ? rules.numbers(RuleTable.P_VALUE)::get : row -> 0;
        Column.Lists ifSides = rules.lists(RuleTable.IF);
        List<List<String>> ids = IntStream.range(0, rules.size())
                .mapToObj(row -> sorted(ifSides.get(row)))
                .toList();
        Column.Texts groups = rules.optionalTexts(RuleTable.THEN);
        return IntStream.range(0, rules.size())
                // Adding zero turns -0.0 into 0.0.
                .mapToObj(row -> new Key(
                        row,
                        Levels.of(value.applyAsDouble(row) * (lowestFirst ? 1 : -1)),
                        logP.applyAsDouble(row) + 0.0))
                .sorted(Comparator.comparingDouble(Key::value)
                        .thenComparingDouble(Key::logP)
                        .thenComparing(key -> ids.get(key.row()), Ranking::compareIds)
                        .thenComparing(key -> groups.get(key.row())))
                .mapToInt(Key::row)
                .toArray();
    }

    private static List<String> sorted(List<String> ids) {
        String[] sorted = ids.toArray(String[]::new);
        Arrays.sort(sorted);
        return Arrays.asList(sorted);
    }

    static int compareIds(List<String> a, List<String> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            int order = a.get(i).compareTo(b.get(i));
            if (order != 0) {
                return order;
            }
        }
        return a.size() - b.size();
    }
}
