package org.biorules.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** What a workload needs: data, peers, clocks, and the table of results. */
public final class Bench {
    static final String HEADER =
            "| Workload | BioRules | Peak memory | Peer | Peer's time | Ratio | Target |\n|---|---|---|---|---|---|---|";

    private static final Path ROOT = Path.of(System.getProperty("biorules.root"));

    /** The workload's data is not on this machine. */
    static final class MissingDataException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        MissingDataException(String file) {
            super(file);
        }
    }

    private final String workload;
    private final Path scratch;
    private boolean agreed = true;

    Bench(String workload, Path scratch) {
        this.workload = workload;
        this.scratch = scratch;
    }

    /** A file of the project, such as a peer's script or an example. */
    public Path file(String path) {
        return ROOT.resolve(path);
    }

    /** A file of the data that may not be redistributed; the workload is skipped without it. */
    public Path external(String name) {
        Path file = ROOT.resolve(System.getenv().getOrDefault("BIORULES_DATA", "../shared/data"))
                .resolve(name)
                .normalize();
        if (!Files.exists(file)) {
            throw new MissingDataException(name);
        }
        return file;
    }

    /** The KNIME installation that KNIME_DIR names; the workload is skipped without one. */
    public Path knime() {
        String home = System.getenv().getOrDefault("KNIME_DIR", "");
        if (home.isEmpty()) {
            throw new MissingDataException("KNIME_DIR");
        }
        return ROOT.resolve(home);
    }

    /** A place for a file that lasts as long as the workload. */
    public Path scratch(String name) {
        return scratch.resolve(name);
    }

    public Path unzipped(Path gzipped) throws IOException {
        Path plain = scratch(gzipped.getFileName().toString().replaceFirst("\\.gz$", ""));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(gzipped))) {
            Files.copy(in, plain);
        }
        return plain;
    }

    /** The folder of programs of an environment that holds these conda-forge packages; installed on first use. */
    public Path peers(String... packages) throws IOException, InterruptedException {
        Path home = Path.of(
                System.getProperty("user.home"),
                ".cache/biorules/peers",
                String.join("+", packages).replaceAll("[^\\w.+-]", "-"));
        Path done = home.resolve("installed");
        if (!Files.exists(done)) {
            process(Stream.concat(
                            Stream.of("micromamba", "create", "-y", "-q", "-c", "conda-forge", "-p", home),
                            Stream.of(packages))
                    .toArray());
            Files.createFile(done);
        }
        return home.resolve("bin");
    }

    /** Runs a program once. */
    public Timing process(Object... command) throws IOException, InterruptedException {
        return median(1, Map.of(), List.of(command));
    }

    /** The median of some runs of a program. */
    public Timing processes(int runs, Object... command) throws IOException, InterruptedException {
        return median(runs, Map.of(), List.of(command));
    }

    /** The median of some runs of {@code ./biorules} in a heap such as "2g". The results are in {@code scratch("out")}. */
    public Timing command(int runs, String heap, Object... args) throws IOException, InterruptedException {
        return median(
                runs,
                Map.of("JAVA_OPTS", "-Xmx" + heap),
                Stream.of(List.of(file("biorules")), List.of(args), List.of("--out", scratch("out")))
                        .<Object>flatMap(List::stream)
                        .toList());
    }

    /** Runs a main class of the benchmarks in a new JVM with a heap such as "2g". */
    public Timing java(String heap, Class<?> main, Object... args) throws IOException, InterruptedException {
        String classes = Stream.of(System.getProperty("java.class.path").split(":"))
                .map(entry -> ROOT.resolve(entry).toString())
                .collect(Collectors.joining(":"));
        return process(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin/java"),
                                "-XX:+UseParallelGC",
                                "-Xmx" + heap,
                                "-cp",
                                classes,
                                main.getName()),
                        Stream.of(args))
                .toArray());
    }

    /** The median of some calls in this JVM. The first, which is cold, is the slowest. */
    public Timing call(int runs, Runnable call) {
        var timings = new ArrayList<Timing>();
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            call.run();
            timings.add(Timing.of((System.nanoTime() - start) / 1e9));
        }
        return Timing.median(timings);
    }

    /** Prints a row whose target is to be at least {@code target} times as fast as the peer. */
    public void faster(String what, Timing ours, String peer, Timing theirs, double target) {
        double ratio = theirs.seconds() / ours.seconds();
        row(
                what,
                ours,
                peer,
                seconds(theirs),
                String.format(Locale.ROOT, "%.1fx faster", ratio),
                String.format(Locale.ROOT, "%.0fx: %s", target, ratio >= target ? "met" : "MISSED"));
    }

    /** Prints a row whose target is to take at most {@code target} times as long as another run. */
    public void within(String what, Timing ours, String other, Timing theirs, double target) {
        double ratio = ours.seconds() / theirs.seconds();
        row(
                what,
                ours,
                other,
                seconds(theirs),
                String.format(Locale.ROOT, "%.1fx as long", ratio),
                String.format(Locale.ROOT, "at most %.1fx: %s", target, ratio <= target ? "met" : "MISSED"));
    }

    /** Prints a row without a peer. */
    public void alone(String what, Timing ours) {
        row(what, ours, "", "", "", "");
    }

    public void note(String text) {
        IO.println("| " + workload + ": " + text + " | | | | | | |");
    }

    /** Fails the run unless both sides got the same. */
    public void agree(String what, Object ours, Object theirs) {
        if (!ours.equals(theirs)) {
            agreed = false;
            note("DISAGREE on " + what + ": " + ours + " against " + theirs);
        }
    }

    boolean agreed() {
        return agreed;
    }

    private Timing median(int runs, Map<String, String> environment, List<Object> command)
            throws IOException, InterruptedException {
        var timings = new ArrayList<Timing>();
        for (int i = 0; i < runs; i++) {
            timings.add(Processes.run(command.stream().map(Object::toString).toList(), environment, scratch));
        }
        return Timing.median(timings);
    }

    private void row(String what, Timing ours, String peer, String theirs, String ratio, String target) {
        IO.println("| "
                + String.join(
                        " | ",
                        workload + ": " + what,
                        seconds(ours),
                        ours.peakMegabytes() == 0 ? "" : ours.peakMegabytes() + " MB",
                        peer,
                        theirs,
                        ratio,
                        target)
                + " |");
    }

    private static String seconds(Timing timing) {
        return String.format(Locale.ROOT, "%.3f s", timing.seconds());
    }
}
