package org.biorules.benchmarks.relate;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Suite;
import org.biorules.benchmarks.Timing;
import org.biorules.core.relate.Generalise;
import org.biorules.core.relate.Measure;
import org.biorules.core.relate.PairCounts;
import org.biorules.core.relate.Pairs;
import org.biorules.core.relate.Sides;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.run.Progress;
import org.biorules.core.run.Run;
import org.biorules.core.run.Words;
import org.biorules.core.table.Delimited;
import org.biorules.core.table.Table;
import org.biorules.core.table.TextFile;

/** Counting and scoring beside SciPy and NumPy, millions of proteins, whole commands, and the quality of the gaps. */
public final class RelateSuite implements Suite {
    /** The two sides take turns, so that a spell in which the machine is slow does not fall on one alone. */
    private static final int ROUNDS = 9;

    private static final int RUNS = 21;
    private static final int PROTEINS = 19_000_000;

    @Override
    public List<Workload> workloads() {
        return List.of(
                new Workload("relate/pairs", RelateSuite::pairs),
                new Workload("relate/scale", RelateSuite::scale),
                new Workload("relate/example", RelateSuite::example),
                new Workload("relate/others", RelateSuite::others),
                new Workload("relate/gaps", HiddenFunctions::run));
    }

    private static void pairs(Bench bench) throws IOException, InterruptedException {
        Sides sides = Human.read(bench).sides("MF", "BP", Map.of());
        var peers = new ArrayList<Timing>();
        var ours = new LinkedHashMap<Job, List<Timing>>();
        List<Job> jobs = Stream.of(new Run(1, Progress.NONE), Run.quiet())
                .flatMap(run -> jobs(sides, run))
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            peers.add(bench.process(
                    bench.peers("scipy").resolve("python"),
                    bench.file("benchmarks/relate/pairs.py"),
                    bench.file(Human.ONTOLOGY),
                    bench.file(Human.ANNOTATIONS)));
            jobs.forEach(
                    job -> ours.computeIfAbsent(job, _ -> new ArrayList<>()).add(bench.call(RUNS, job.call)));
        }
        ours.forEach((job, rounds) -> bench.faster(
                job.name,
                Timing.median(rounds),
                "SciPy and NumPy, " + job.peerStage,
                Timing.median(peers.stream()
                        .map(peer -> Timing.of(Double.parseDouble(peer.value(job.peerStage))))
                        .toList()),
                job.target));
        Timing peer = peers.getFirst();
        PairCounts counts = PairCounts.of(sides, 1, Run.quiet());
        bench.agree("pairs", Long.toString(counts.size()), peer.value("pairs"));
        bench.agree("the sum of supports", Long.toString(counts.totalSupport()), peer.value("supports"));
        Map<Measure, Queue<double[]>> values = kept(sides, Run.quiet());
        for (Measure measure : Measure.STANDARD) {
            String name = measure.column();
            bench.agree(
                    "the sum of " + name,
                    Long.toString(Math.round(values.getOrDefault(measure, new ArrayDeque<>()).stream()
                            .flatMapToDouble(Arrays::stream)
                            .filter(Double::isFinite)
                            .sum())),
                    peer.value(name));
        }
    }

    private record Job(String name, Runnable call, String peerStage, double target) {}

    private static Stream<Job> jobs(Sides sides, Run run) {
        String threads = ", " + Words.count(run.threads(), "thread");
        return Stream.of(
                new Job("counting human MF by BP" + threads, () -> PairCounts.of(sides, 1, run), "counting", 2),
                // As in the product, the values are handed on row by row. They lie in arrays, so Java cannot skip them.
                new Job(
                        "with expectations and 12 measures" + threads,
                        () -> measure(sides, run, (_, _, _, _) -> {}),
                        "streaming",
                        10),
                new Job("the same, keeping every value" + threads, () -> kept(sides, run), "keeping", 10));
    }

    private static void measure(Sides sides, Run run, Pairs.Sink sink) {
        Pairs.mine(sides, 1, 0, Generalise.IF, run).score(Measure.STANDARD, run, sink);
    }

    private static Map<Measure, Queue<double[]>> kept(Sides sides, Run run) {
        var kept = new ConcurrentHashMap<Measure, Queue<double[]>>();
        measure(
                sides,
                run,
                (measure, _, values, size) -> kept.computeIfAbsent(measure, _ -> new ConcurrentLinkedQueue<>())
                        .add(Arrays.copyOf(values, size)));
        return kept;
    }

    /** Functions against functions, for proteins that each have the functions of a human gene drawn at random. */
    private static void scale(Bench bench) throws IOException, InterruptedException {
        Human human = Human.read(bench);
        List<String> sets = human.functions().values().stream()
                .map(terms -> terms.stream().map(human.ontology()::id).collect(Collectors.joining(";")))
                .toList();
        Timing tenth = proteins(bench, sets, PROTEINS / 10);
        bench.within("19 million proteins in 2 GB", proteins(bench, sets, PROTEINS), "a tenth of them", tenth, 10);
    }

    private static Timing proteins(Bench bench, List<String> sets, int count) throws IOException, InterruptedException {
        Path file = bench.scratch("proteins.tsv");
        var random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("gene\tterm\n");
            for (int protein = 0; protein < count; protein++) {
                out.write("A" + (100_000_000 + protein) + "\t" + sets.get(random.nextInt(sets.size())) + "\n");
            }
        }
        Timing timing = bench.command(
                1, "2g", "relate", "--annotations", file, "--ontology", bench.file(Human.ONTOLOGY), "--aspect", "MF");
        try (Stream<String> lines = Files.lines(bench.scratch("out/rules.tsv"))) {
            Table first = Delimited.read(
                    TextFile.of("rules.tsv", lines.limit(2).collect(Collectors.joining("\n"))), Run.quiet());
            bench.agree("proteins", first.counts(RuleTable.TOTAL)[0], count);
        }
        return timing;
    }

    private static void example(Bench bench) throws IOException, InterruptedException {
        Path annotations = bench.file(Human.ANNOTATIONS);
        Path ontology = bench.file(Human.ONTOLOGY);
        bench.alone(
                "human MF by BP",
                bench.command(
                        3,
                        "2g",
                        "relate",
                        "--annotations",
                        annotations,
                        "--ontology",
                        ontology,
                        "--aspect",
                        "MF",
                        "--right-aspect",
                        "BP"));
        bench.alone(
                "all of GO by all of GO",
                bench.command(1, "2g", "relate", "--annotations", annotations, "--ontology", ontology));
    }

    private static void others(Bench bench) throws IOException, InterruptedException {
        Function<String, Path> cross = name -> bench.external("test-only/cross-ontology/" + name);
        List<Object> toGo = List.of(
                "relate",
                "--right-annotations",
                bench.file(Human.ANNOTATIONS),
                "--right-ontology",
                bench.file(Human.ONTOLOGY));
        var calls = new LinkedHashMap<String, List<Object>>();
        calls.put(
                "receptor families by MF",
                List.of("--annotations", cross.apply("human-gpcr-family.tsv"), "--right-aspect", "MF"));
        calls.put(
                "EC by MF, with evaluation",
                List.of(
                        "--annotations",
                        cross.apply("human-ec.tsv"),
                        "--ontology",
                        cross.apply("ec.obo"),
                        "--right-aspect",
                        "MF",
                        "--min-support",
                        1,
                        "--truth",
                        cross.apply("ec2go.gz")));
        calls.put(
                "HPO by GO in 2 GB",
                List.of("--annotations", cross.apply("human-hpo.tsv.gz"), "--ontology", cross.apply("hp.obo.gz")));
        for (var call : calls.entrySet()) {
            bench.alone(
                    call.getKey(),
                    bench.command(
                            3,
                            "2g",
                            Stream.concat(toGo.stream(), call.getValue().stream())
                                    .toArray()));
        }
    }
}
