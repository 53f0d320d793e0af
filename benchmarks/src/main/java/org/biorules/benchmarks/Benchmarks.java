package org.biorules.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.biorules.benchmarks.associate.AssociateSuite;
import org.biorules.benchmarks.chain.ChainSuite;
import org.biorules.benchmarks.describe.DescribeSuite;
import org.biorules.benchmarks.relate.RelateSuite;
import org.biorules.benchmarks.signals.SignalsSuite;
import org.biorules.benchmarks.sizes.SizeSuite;

/** Runs the workloads whose names start with an argument, or all. */
public final class Benchmarks {
    private Benchmarks() {}

    static void main(String[] args) throws IOException, InterruptedException {
        boolean agreed = true;
        IO.println(Runtime.getRuntime().availableProcessors() + " processors, Java " + Runtime.version());
        IO.println(Bench.HEADER);
        for (Suite suite : List.of(
                new DescribeSuite(),
                new AssociateSuite(),
                new ChainSuite(),
                new RelateSuite(),
                new SignalsSuite(),
                new SizeSuite())) {
            for (Suite.Workload workload : suite.workloads()) {
                if (args.length == 0 || Stream.of(args).anyMatch(workload.name()::startsWith)) {
                    agreed &= run(workload);
                }
            }
        }
        System.exit(agreed ? 0 : 1);
    }

    private static boolean run(Suite.Workload workload) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("biorules-benchmark");
        var bench = new Bench(workload.name(), scratch);
        try {
            workload.job().run(bench);
        } catch (Bench.MissingDataException e) {
            bench.note("skipped for lack of " + e.getMessage());
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
        return bench.agreed();
    }
}
