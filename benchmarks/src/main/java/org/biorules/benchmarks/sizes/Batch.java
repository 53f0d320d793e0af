package org.biorules.benchmarks.sizes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Timing;
import org.biorules.core.run.Version;
import org.biorules.core.run.Words;
import org.biorules.workflows.Launcher;
import org.biorules.workflows.Templates;

/** Runs a workflow of benchmarks/workflows in KNIME's batch executor, and prints the times that its nodes log. */
final class Batch {
    private static final Pattern LOGGED = Pattern.compile(" : ([^:]+) : [\\d:]+ : Rows in (\\d+), out (\\d+)\\."
            + " Milliseconds to read (\\d+), compute (\\d+), write (\\d+)\\.");

    private Batch() {}

    /** A variable's value is text or a file. */
    static void run(Bench bench, String workflow, String size, Map<String, Object> variables)
            throws IOException, InterruptedException {
        var knime = new Launcher(bench.knime());
        Path scratch = Files.createTempDirectory(bench.scratch(""), workflow);
        Path folder = scratch.resolve("workflow");
        Templates.write(bench.file(""), bench.file("benchmarks/workflows/" + workflow + ".yaml"), folder);
        Path bundle = bench.file("plugins/org.biorules.knime/target/org.biorules.knime-" + Version.text() + ".jar");
        var arguments = new ArrayList<>(knime.adding(Map.of("org.biorules.knime," + Version.text(), bundle), scratch));
        arguments.addAll(List.of("-reset", "-nosave", "-workflowDir=" + folder));
        variables.forEach((name, value) -> arguments.add(
                "-workflow.variable=" + name + "," + (value instanceof Path file ? file.toUri() : value) + ",String"));
        var command = new ArrayList<>(knime.command(scratch, "org.knime.product.KNIME_BATCH_APPLICATION", arguments));
        // One node at a time, so that no node's time holds another's.
        command.add(command.indexOf("-jar"), "-Dorg.knime.core.maxThreads=1");
        bench.alone(size + ", the whole batch run", bench.process(command.toArray()));
        LOGGED.matcher(Files.readString(scratch.resolve("workspace/.metadata/knime/knime.log")))
                .results()
                .forEach(line -> print(bench, size, line));
    }

    /** The target leaves writing out. */
    private static void print(Bench bench, String size, MatchResult line) {
        double read = Long.parseLong(line.group(4)) / 1e3;
        double compute = Math.max(1, Long.parseLong(line.group(5))) / 1e3;
        bench.within(
                size + ", " + line.group(1) + ", " + Words.count(Long.parseLong(line.group(2)), "row") + " in; "
                        + line.group(6) + " ms more to write " + Words.grouped(Long.parseLong(line.group(3))),
                Timing.of(read + compute),
                "its engine call",
                Timing.of(compute),
                1.5);
    }
}
