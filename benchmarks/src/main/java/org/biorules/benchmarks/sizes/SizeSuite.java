package org.biorules.benchmarks.sizes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Suite;
import org.biorules.benchmarks.associate.SimulatedMatrix;
import org.biorules.benchmarks.chain.SimulatedCohort;
import org.biorules.benchmarks.signals.PlantedPair;

/** Every command, and every node inside KNIME, on a small input, a usual one and a large one. */
public final class SizeSuite implements Suite {
    private static final String GO = "examples/data/go/go-basic.obo.gz";
    private static final String HUMAN = "examples/data/go/human.gaf.gz";
    private static final String CROSS = "test-only/cross-ontology/";

    private static final String MOTIF = """
        >M1 box
        A [ 1 1 2 17 1 17 ]
        C [ 1 1 2 1 17 1 ]
        G [ 1 1 14 1 1 1 ]
        T [ 17 17 2 1 1 1 ]
        """;

    @Override
    public List<Workload> workloads() {
        return List.of(
                new Workload(
                        "sizes/describe/small",
                        bench -> time(
                                bench,
                                "describe",
                                "137 yeast genes",
                                Map.of(
                                        "ontology", bench.external("shippable/go/go-2013-07-13.obo.gz"),
                                        "annotations", bench.external("test-only/yeast/sgd-2003.gaf.gz"),
                                        "genes", bench.external("test-only/yeast/ribosome-cytosolic.txt")))),
                new Workload(
                        "sizes/describe/usual",
                        bench -> describe(
                                bench,
                                "227 human genes",
                                bench.external("shippable/gene-lists/interferon-stimulated.txt"),
                                "BONFERRONI",
                                "INFORMATIVE")),
                new Workload(
                        "sizes/describe/large",
                        bench -> describe(
                                bench,
                                "2,000 human genes, every rule",
                                bench.external("test-only/workloads/mixed-2000.txt"),
                                "NONE",
                                "ALL")),
                new Workload("sizes/associate/small", bench -> associate(bench, 1000, 10)),
                new Workload("sizes/associate/usual", bench -> associate(bench, 20_000, 50)),
                new Workload("sizes/associate/large", bench -> associate(bench, 20_000, 500)),
                new Workload("sizes/chain/small", bench -> chain(bench, 40, 100)),
                new Workload("sizes/chain/usual", bench -> chain(bench, 100, 2000)),
                new Workload("sizes/chain/large", bench -> chain(bench, 100, 20_000)),
                new Workload(
                        "sizes/relate/small",
                        bench -> relate(
                                bench,
                                "EC by MF",
                                bench.external(CROSS + "human-ec.tsv"),
                                bench.external(CROSS + "ec.obo"),
                                "all",
                                "MF")),
                new Workload(
                        "sizes/relate/usual",
                        bench -> relate(bench, "MF by BP", bench.file(HUMAN), bench.file(GO), "MF", "BP")),
                new Workload(
                        "sizes/relate/large",
                        bench -> relate(
                                bench,
                                "HPO by GO",
                                bench.external(CROSS + "human-hpo.tsv.gz"),
                                bench.external(CROSS + "hp.obo.gz"),
                                "all",
                                "all")),
                new Workload("sizes/signals/small", bench -> signals(bench, 100, 50_000)),
                new Workload("sizes/signals/usual", bench -> signals(bench, 2000, 500_000)),
                new Workload("sizes/signals/large", bench -> signals(bench, 20_000, 5_000_000)));
    }

    /** The inputs are both the command's flags and the variables of the method's workflow. */
    private static void time(Bench bench, String method, String size, Map<String, Object> inputs, String... switches)
            throws IOException, InterruptedException {
        var arguments = new ArrayList<Object>(List.of(method));
        arguments.addAll(List.of(switches));
        inputs.forEach((flag, value) -> arguments.addAll(List.of("--" + flag, value)));
        bench.alone(size + ", the command", bench.command(1, "2g", arguments.toArray()));
        Batch.run(bench, method, size, inputs);
    }

    private static void describe(Bench bench, String size, Path genes, String correction, String keep)
            throws IOException, InterruptedException {
        time(
                bench,
                "describe",
                size,
                Map.of(
                        "ontology",
                        bench.file(GO),
                        "annotations",
                        bench.file(HUMAN),
                        "genes",
                        genes,
                        "correction",
                        correction,
                        "keep",
                        keep));
    }

    private static void associate(Bench bench, int genes, int samples) throws IOException, InterruptedException {
        Path matrix = bench.scratch("matrix.tsv");
        SimulatedMatrix.write(bench, genes, samples, matrix);
        time(
                bench,
                "associate",
                genes + " x " + samples,
                Map.of("ontology", bench.file(GO), "annotations", bench.file(HUMAN), "expression", matrix),
                "--center");
    }

    /** With ten random interactions a gene. */
    private static void chain(Bench bench, int patients, int genes) throws IOException, InterruptedException {
        var cohort = SimulatedCohort.write(bench, patients, genes);
        var random = new Random(1);
        Path network = Files.write(
                bench.scratch("network.tsv"),
                Stream.concat(
                                Stream.of("source\ttarget"),
                                IntStream.range(0, 10 * genes)
                                        .mapToObj(i -> "g" + i % genes + "\tg" + random.nextInt(genes)))
                        .toList());
        time(
                bench,
                "chain",
                patients + " x " + genes,
                Map.of(
                        "data",
                        cohort.sheet(),
                        "time",
                        "time",
                        "event",
                        "event",
                        "expression",
                        cohort.matrix(),
                        "network",
                        network));
    }

    private static void relate(
            Bench bench, String size, Path annotations, Path ontology, String aspect, String rightAspect)
            throws IOException, InterruptedException {
        time(
                bench,
                "relate",
                size,
                Map.of(
                        "annotations",
                        annotations,
                        "ontology",
                        ontology,
                        "aspect",
                        aspect,
                        "right-annotations",
                        bench.file(HUMAN),
                        "right-ontology",
                        bench.file(GO),
                        "right-aspect",
                        rightAspect));
    }

    /** Sequences of 200 letters, each with two features at random places. */
    private static void signals(Bench bench, int sequences, int scanned) throws IOException, InterruptedException {
        var files = PlantedPair.write(bench, sequences, 200, scanned);
        var random = new Random(1);
        Path features = Files.write(
                bench.scratch("features.bed"),
                IntStream.range(0, 2 * sequences)
                        .mapToObj(i -> {
                            int start = random.nextInt(190);
                            return (i % 2 == 0 ? files.positive() : files.negative()).getFileName() + "" + i / 4 + "\t"
                                    + start + "\t" + (start + 10) + "\tsite" + random.nextInt(5);
                        })
                        .toList());
        time(
                bench,
                "signals",
                sequences + " sequences",
                Map.of(
                        "positive",
                        files.positive(),
                        "negative",
                        files.negative(),
                        "scan",
                        files.genome(),
                        "markup",
                        features,
                        "motifs",
                        Files.writeString(bench.scratch("box.jaspar"), MOTIF)));
    }
}
