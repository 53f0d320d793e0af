package org.biorules.benchmarks.chain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Suite;
import org.biorules.benchmarks.Timing;
import org.biorules.core.chain.SplitFinder;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.run.Run;
import org.biorules.core.run.Words;
import org.biorules.core.table.Column;
import org.biorules.core.table.Delimited;
import org.biorules.core.table.Table;
import org.biorules.core.table.TextFile;

/** The split search beside stock J48, and the whole command on cohorts of several sizes. */
public final class ChainSuite implements Suite {
    private static final String CLINICAL = "test-only/lung/beer-clinical.csv";
    private static final String EXPRESSION = "test-only/lung/beer-expression.csv.gz";
    /** Stock J48 would take minutes, so it grows every this-many-th tree. */
    private static final int STRIDE = 20;

    private static final int PATIENTS = 500;
    private static final int GENES = 20_000;

    @Override
    public List<Workload> workloads() {
        return List.of(
                new Workload("chain/split", ChainSuite::split),
                new Workload(
                        "chain/beer",
                        bench -> whole(
                                bench,
                                "86 x 7,129",
                                bench.external(CLINICAL),
                                "time_months",
                                "death",
                                "--expression",
                                bench.external(EXPRESSION))),
                new Workload(
                        "chain/nki70",
                        bench ->
                                whole(bench, "144 x 75", bench.file("examples/data/nki70/nki70.csv"), "time", "event")),
                new Workload(
                        "chain/leukaemia",
                        bench -> whole(
                                bench,
                                "88 x 12,625",
                                bench.file("examples/data/leukaemia/all-leukemia-phenotype.csv"),
                                "days_cr_to_last_seen",
                                "relapse",
                                "--expression",
                                bench.file("examples/data/leukaemia/all-leukemia-expression.csv.gz"))),
                new Workload("chain/large", ChainSuite::large));
    }

    private static void split(Bench bench) throws IOException, InterruptedException {
        Path written = bench.scratch("splits.tsv");
        Timing ours = bench.java("2g", BeerSearch.class, bench.external(CLINICAL), bench.external(EXPRESSION), written)
                .asPrinted();
        Table splits = Delimited.read(TextFile.of(written), Run.quiet());
        var stock = new StockSearch(
                Delimited.read(TextFile.of(bench.external(CLINICAL)), Run.quiet()),
                MatrixReader.read(TextFile.of(bench.external(EXPRESSION)), MatrixReader.Options.DEFAULT, Run.quiet()),
                bench.scratch("weka"));
        Column.Numbers gain = splits.numbers(SplitFinder.GAIN);
        int best = IntStream.range(0, splits.size())
                .reduce((a, b) -> gain.get(b) > gain.get(a) ? b : a)
                .orElseThrow();
        int trees = 0;
        for (int row = 0; row < splits.size(); row++) {
            int before = trees;
            boolean all = row == best;
            int size = splits.counts("high")[row] + splits.counts("low")[row];
            int errors = stock.errors(
                    splits.numbers(SplitFinder.SPLIT).get(row), fold -> all || (before + fold) % STRIDE == 0);
            if (all) {
                bench.agree(
                        "the error at the best split",
                        splits.numbers(SplitFinder.ERROR).get(row),
                        (double) errors / size);
            }
            trees += size;
        }
        bench.agree("the number of equal trees", stock.equalTrees(), stock.trees());
        bench.faster(
                splits.size() + " splits, " + Words.count(trees, "tree") + ", one thread",
                ours,
                "stock J48, scaled from " + stock.trees() + " trees",
                Timing.of(stock.secondsATree() * trees),
                40);
    }

    private static void whole(Bench bench, String size, Path data, String time, String event, Object... more)
            throws IOException, InterruptedException {
        bench.alone(
                "whole command, " + size,
                bench.command(
                        1,
                        "2g",
                        Stream.concat(
                                        Stream.of("chain", "--data", data, "--time", time, "--event", event),
                                        Stream.of(more))
                                .toArray()));
    }

    /** A cohort of the size of a cancer atlas's.  */
    private static void large(Bench bench) throws IOException, InterruptedException {
        var cohort = SimulatedCohort.write(bench, PATIENTS, GENES);
        whole(
                bench,
                "simulated 500 x 20,000, a given split, depth 1",
                cohort.sheet(),
                "time",
                "event",
                "--expression",
                cohort.matrix(),
                "--split",
                730,
                "--depth",
                1);
    }
}
