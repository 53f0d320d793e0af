package org.biorules.core.uta;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.biorules.core.run.Loss;
import org.biorules.core.run.Notice;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Step;
import org.biorules.core.stats.Levels;
import org.biorules.core.table.Column;
import org.biorules.core.table.Table;

/** The step that gives each row the sum of its utilities. */
public final class UtaScorer {
    public static final String STEP = "score by utility";
    public static final String UTILITY = UtilityFunction.UTILITY;

    private UtaScorer() {}

    /**
     * The rows with {@link #UTILITY}, highest first; equal ones keep their order, and a row that lacks a value has no
     * utility and comes last. Empty tables give the columns of the result.
     */
    public static Table score(Table functions, Table rows, Run run) {
        run.stage("Scoring by utility");
        List<UtilityFunction> read = UtilityFunction.read(functions);
        if (read.isEmpty() && rows.size() > 0) {
            throw functions.origin().error("there is no utility function. Fit them to some ranked rows first.");
        }
        double[] utilities = utilities(read, rows, run);
        var unscored =
                new Loss(Notice.Level.WARNING, "Rows that lack a value of some criterion, and so have no utility");
        for (int row = 0; row < utilities.length; row++) {
            if (Double.isNaN(utilities[row])) {
                unscored.add(rows.origin().row().apply(row));
            }
        }
        int[] order = IntStream.range(0, utilities.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> Levels.of(-utilities[row])))
                .mapToInt(Integer::intValue)
                .toArray();
        Step step = Step.named(STEP)
                .option(
                        "criteria",
                        read.stream().map(UtilityFunction::criterion).toList())
                .loss(unscored)
                .build();
        return rows.with(new Column.Numbers(UTILITY, row -> utilities[row]))
                .rows(order)
                .with(Provenance.of(rows.provenance().kind(), step, rows.provenance(), functions.provenance()));
    }

    static double[] utilities(List<UtilityFunction> functions, Table rows, Run run) {
        double[] sums = new double[rows.size()];
        for (UtilityFunction function : functions) {
            Column.Numbers values = rows.numbers(function.criterion());
            for (int row = 0; row < sums.length; row++) {
                run.check();
                sums[row] += function.at(values.get(row));
            }
        }
        return sums;
    }
}
