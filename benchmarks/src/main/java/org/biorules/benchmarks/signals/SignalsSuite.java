package org.biorules.benchmarks.signals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Suite;
import org.biorules.benchmarks.Timing;
import org.biorules.core.run.Progress;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.sequence.FeatureNames;
import org.biorules.core.sequence.Features;
import org.biorules.core.sequence.Role;
import org.biorules.core.sequence.SequenceReader;
import org.biorules.core.sequence.Sequences;
import org.biorules.core.sequence.Strands;
import org.biorules.core.signals.Criteria;
import org.biorules.core.signals.Scoring;
import org.biorules.core.signals.Shapes;
import org.biorules.core.signals.Signal;
import org.biorules.core.signals.SignalMiner;
import org.biorules.core.signals.SignalTable;
import org.biorules.core.table.Delimited;
import org.biorules.core.table.Table;
import org.biorules.core.table.TextFile;

/** The search alone, a large run with a scan, inputs of other shapes, and the quality of recognition. */
public final class SignalsSuite implements Suite {
    private static final String POSITIVE = "examples/data/ecoli-promoters/ecoli-promoters-positive.fa";
    private static final String NEGATIVE = "examples/data/ecoli-promoters/ecoli-promoters-negative.fa";

    /** In long sequences, where both words are common by chance, one may lack an outer letter. */
    private static final String PAIR = "distance\\(word\\(T?TGACA?\\), word\\(C?GCTAT?\\), 1\\d\\.\\.1\\d\\)";

    /** No package provides the original, so this is a reading of its CPU time that was taken by hand. */
    private static final double ORIGINAL_SECONDS = 8.6;

    @Override
    public List<Workload> workloads() {
        return List.of(
                new Workload("signals/search", SignalsSuite::search),
                new Workload("signals/large", SignalsSuite::large),
                new Workload("signals/others", SignalsSuite::others),
                new Workload("signals/quality", SignalsSuite::quality));
    }

    private static Sequences read(Path positive, Path negative) {
        return Sequences.join(List.of(
                SequenceReader.read(TextFile.of(positive), Role.POSITIVE, FeatureNames.NAME, Run.quiet())
                        .sequences(),
                SequenceReader.read(TextFile.of(negative), Role.NEGATIVE, FeatureNames.NAME, Run.quiet())
                        .sequences()));
    }

    /** The original's thresholds of selection, on one thread, with a beam so wide that it cuts nothing. */
    private static void search(Bench bench) {
        Sequences promoters = read(bench.file(POSITIVE), bench.file(NEGATIVE));
        Shapes shapes = Shapes.of(
                Set.of(Shapes.Operation.DISTANCE),
                "1",
                true,
                "0..2",
                Signal.From.END,
                Signal.Order.FIXED,
                "2",
                "1..5",
                1,
                8,
                Shapes.MAX_BEAM);
        var criteria = new Criteria(
                Criteria.Basis.OCCURRENCES,
                new Criteria.Gate(0.25, 0.05, true),
                0,
                0.25,
                1,
                false,
                new Criteria.Gate(0, 1, true),
                Criteria.DEFAULT.correlation());
        var options = new SignalMiner.Options(
                shapes, criteria, Strands.GIVEN, Scoring.OCCURRENCE, 0.05, 0, 0, SignalMiner.MAX_RULES_DEFAULT, 1);
        var results = new ArrayList<SignalMiner.Result>();
        Timing ours = bench.call(
                21, () -> results.add(SignalMiner.mine(promoters, Features.NONE, options, new Run(1, Progress.NONE))));
        bench.faster(
                "E. coli, letters, gaps 0 to 2, complexity up to 5",
                ours,
                "ExpertDiscovery (an earlier reading, not run here)",
                Timing.of(ORIGINAL_SECONDS),
                50);
        Provenance record = results.getLast().signals().provenance();
        bench.agree(
                "whether the beam cut the search", record.fact(SignalMiner.STEP, "beam-pruned"), Optional.of("false"));
        bench.note(
                record.fact(SignalMiner.STEP, SignalMiner.TRIED).orElseThrow()
                        + " signals, each with its best of 6 gap ranges; the two programs count differently, so their signals are not compared");
    }

    private static void large(Bench bench) throws IOException, InterruptedException {
        Timing tenth = planted(bench, 2_000, 200, 500_000);
        Timing whole = planted(bench, 20_000, 200, 5_000_000);
        bench.within("20,000 x 200 letters, then a 5 Mb scan, in a 2 GB heap", whole, "a tenth of both", tenth, 10);
    }

    private static void others(Bench bench) throws IOException, InterruptedException {
        bench.alone(
                "the example",
                bench.command(
                        3, "2g", "signals", "--positive", bench.file(POSITIVE), "--negative", bench.file(NEGATIVE)));
        bench.alone("400 x 3,000 letters, then a 1 Mb scan", planted(bench, 400, 3000, 1_000_000));
    }

    private static Timing planted(Bench bench, int sequences, int length, int scanned)
            throws IOException, InterruptedException {
        var files = PlantedPair.write(bench, sequences, length, scanned);
        Timing timing = bench.command(
                1,
                "2g",
                "signals",
                "--positive",
                files.positive(),
                "--negative",
                files.negative(),
                "--scan",
                files.genome());
        Table found = Delimited.read(TextFile.of(bench.scratch("out").resolve("rules.tsv")), Run.quiet());
        String first = SignalTable.signal(found, 0).text();
        bench.agree("whether " + first + " is the planted pair", first.matches(PAIR), true);
        bench.agree(
                "finding the planted sites",
                Files.readAllLines(bench.scratch("out").resolve("hits.bed")).size() >= 0.9 * scanned / 50_000,
                true);
        return timing;
    }

    private static void quality(Bench bench) {
        compare(bench, "E. coli, 53 promoters", read(bench.file(POSITIVE), bench.file(NEGATIVE)), Strands.GIVEN);
        compare(
                bench,
                "splice donors",
                external(bench, "shippable/dna/", "splice-donor.fa", "splice-neither.fa"),
                Strands.GIVEN);
        compare(
                bench,
                "E. coli, 839 promoters",
                external(bench, "test-only/dna/", "Ecoli_prom.fa.gz", "Ecoli_non_prom.fa.gz"),
                Strands.GIVEN);
        compare(
                bench,
                "mouse TATA promoters",
                external(bench, "test-only/dna/", "Mouse_tata.fa.gz", "Mouse_nonprom.fa.gz"),
                Strands.GIVEN);
        compare(
                bench,
                "yeast Rap1",
                external(bench, "test-only/dna/", "yeast-rap1-bound.fa", "yeast-rap1-unbound.fa"),
                Strands.BOTH);
    }

    private static Sequences external(Bench bench, String folder, String positive, String negative) {
        return read(bench.external(folder + positive), bench.external(folder + negative));
    }

    private static void compare(Bench bench, String name, Sequences sequences, Strands strands) {
        var options = new SignalMiner.Options(
                Shapes.DEFAULT,
                Criteria.DEFAULT,
                strands,
                Scoring.OCCURRENCE,
                SignalMiner.ALPHA_DEFAULT,
                0,
                Baseline.FOLDS,
                SignalMiner.MAX_RULES_DEFAULT,
                1);
        Table signals =
                SignalMiner.mine(sequences, Features.NONE, options, Run.quiet()).signals();
        bench.note(String.format(
                Locale.ROOT,
                "%s: held-out AUC %.3f, weight matrix %.3f, 6-mers %.3f; first %s",
                name,
                Double.parseDouble(signals.provenance()
                        .fact(SignalMiner.STEP, SignalMiner.AUC)
                        .orElseThrow()),
                Baseline.weightMatrix(sequences.all()),
                Baseline.words(sequences.all(), strands),
                SignalTable.signal(signals, 0).text()));
    }
}
