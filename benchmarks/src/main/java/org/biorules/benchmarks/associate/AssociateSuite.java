package org.biorules.benchmarks.associate;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Suite;
import org.biorules.benchmarks.Timing;
import org.biorules.core.annotation.AnnotationReader;
import org.biorules.core.annotation.Annotations;
import org.biorules.core.annotation.GeneList;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.associate.AnnotationSources;
import org.biorules.core.associate.AssociationMiner;
import org.biorules.core.associate.MiningOptions;
import org.biorules.core.expression.Discretizer;
import org.biorules.core.expression.Items;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.run.Run;
import org.biorules.core.run.Seeds;
import org.biorules.core.run.Shuffles;
import org.biorules.core.table.Column;
import org.biorules.core.table.Delimited;
import org.biorules.core.table.Table;
import org.biorules.core.table.TextFile;
import org.biorules.core.table.Tsv;

/** Whole commands against peers that are given the same shuffles, so that both must find the same significant rules. */
public final class AssociateSuite implements Suite {
    private static final int PERMUTATIONS = 1000;
    /** The wide peer is timed on so many permutations, and scaled. */
    private static final int FEW = 20;

    private static final int GENES = 20_000;
    private static final int SAMPLES = 500;

    @Override
    public List<Workload> workloads() {
        return List.of(
                new Workload("associate/yeast", AssociateSuite::yeast),
                new Workload("associate/influenza", AssociateSuite::influenza),
                new Workload("associate/wide", AssociateSuite::wide));
    }

    private static Path python(Bench bench) throws IOException, InterruptedException {
        return bench.peers("python=3.9", "pyfim=6.28", "scipy").resolve("python");
    }

    private static void yeast(Bench bench) throws IOException, InterruptedException {
        Path matrix = bench.external("test-only/yeast/derisi-log2.tsv");
        Path pathways = bench.external("test-only/yeast/kegg-pathways.gmt");
        Path regulators = bench.external("test-only/yeast/lee2002-p005.gmt");
        Timing ours = bench.command(
                5, "2g", "associate", "--expression", matrix, "--annotations", pathways, "--annotations", regulators);
        Table rules = rules(bench);
        Timing theirs = bench.process(
                python(bench),
                bench.file("benchmarks/associate/closed_sets.py"),
                matrix,
                shuffles(bench, rules, PERMUTATIONS),
                pathways,
                regulators);
        agree(bench, rules, PERMUTATIONS, theirs);
        bench.faster(
                "DeRisi, KEGG and regulators, mining with 1,000 permutations in a warm JVM",
                mining(bench, matrix, pathways, regulators),
                "pyfim on each permutation, without start-up and reading",
                theirs.asPrinted(),
                10);
        bench.faster("the same, whole command", ours, "the whole pyfim script", theirs, 1);
    }

    private static Timing mining(Bench bench, Path matrix, Path... sets) {
        Run run = Run.quiet();
        Table items = Discretizer.discretize(
                        MatrixReader.read(TextFile.of(matrix), run), Discretizer.Options.DEFAULTS, run)
                .items();
        List<Annotations> sources = Stream.of(sets)
                .map(file -> AnnotationReader.read(TextFile.of(file), AnnotationReader.Options.DEFAULTS, run))
                .toList();
        List<GeneTable> genes = AnnotationSources.tabulate(
                sources, null, GeneList.reference(items, Items.ID), null, SimulatedMatrix.EVERY_TERM, run);
        var input = new AssociationMiner.Input(items, AssociationMiner.Sides.DEFAULT, genes, null);
        return bench.call(15, () -> AssociationMiner.mine(input, MiningOptions.DEFAULTS, run));
    }

    private static void influenza(Bench bench) throws IOException, InterruptedException {
        bench.alone(
                "4,147 genes by 14 times with GO, whole command",
                withGo(bench, 3, bench.file("examples/data/influenza/flu-symptomatic-log2ratio.csv")));
    }

    private static void wide(Bench bench) throws IOException, InterruptedException {
        Path matrix = bench.scratch("matrix.tsv");
        Path terms = bench.scratch("terms.tsv");
        try (Writer out = Files.newBufferedWriter(terms)) {
            Tsv.write(SimulatedMatrix.write(bench, GENES, SAMPLES, matrix).table(), out);
        }
        Timing ours = withGo(bench, 1, matrix, "--center");
        withGo(bench, 1, matrix, "--center", "--permutations", FEW, "--redundant", "keep");
        Table rules = rules(bench);
        Timing theirs = bench.process(
                python(bench),
                bench.file("benchmarks/associate/sparse_product.py"),
                matrix,
                shuffles(bench, rules, FEW),
                terms);
        agree(bench, rules, FEW, theirs);
        bench.faster(
                "20,000 genes by 500 samples with GO, whole command in a 2 GB heap",
                ours,
                "SciPy's sparse products alone, scaled from " + FEW + " permutations",
                Timing.of(theirs.asPrinted().seconds() * PERMUTATIONS / FEW),
                5);
    }

    private static Timing withGo(Bench bench, int runs, Path matrix, Object... flags)
            throws IOException, InterruptedException {
        Stream<Object> files = Stream.of(
                "associate",
                "--expression",
                matrix,
                "--annotations",
                bench.file("examples/data/go/human.gaf.gz"),
                "--ontology",
                bench.file("examples/data/go/go-basic.obo.gz"));
        return bench.command(runs, "2g", Stream.concat(files, Stream.of(flags)).toArray());
    }

    private static Table rules(Bench bench) {
        return Delimited.read(TextFile.of(bench.scratch("out/rules.tsv")), Run.quiet());
    }

    private static void agree(Bench bench, Table rules, int permutations, Timing theirs) {
        Column.Numbers adjusted = rules.numbers(RuleTable.P_ADJUSTED);
        long ranks = IntStream.range(0, rules.size())
                .mapToLong(row -> Math.round(adjusted.get(row) * (1 + permutations)))
                .sum();
        bench.agree(
                "the rules, the sum of their supports, and the sum of their ranks among the permutations",
                rules.size() + " "
                        + IntStream.of(rules.counts(RuleTable.SUPPORT)).sum() + " " + ranks,
                theirs.value("rules"));
    }

    /** The shuffles that the command drew, as big-endian integers. */
    private static Path shuffles(Bench bench, Table rules, int permutations) throws IOException {
        int rows = rules.counts(RuleTable.TOTAL)[0];
        var bytes = ByteBuffer.allocate(Integer.BYTES * rows * permutations);
        var numbers = bytes.asIntBuffer();
        for (int i = 0; i < permutations; i++) {
            numbers.put(Shuffles.of(rows, Seeds.DEFAULT, i));
        }
        return Files.write(bench.scratch("shuffles"), bytes.array());
    }
}
