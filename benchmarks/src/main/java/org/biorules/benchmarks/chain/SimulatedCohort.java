package org.biorules.benchmarks.chain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;

/** The files of patients whose genes follow 20 hidden factors, the first of which sets survival. */
public record SimulatedCohort(Path sheet, Path matrix) {
    public static SimulatedCohort write(Bench bench, int patients, int genes) throws IOException {
        var random = new Random(1);
        double[][] factors = Stream.generate(() -> Stream.generate(random::nextGaussian)
                        .limit(patients)
                        .mapToDouble(x -> x)
                        .toArray())
                .limit(20)
                .toArray(double[][]::new);
        var sheet = new StringBuilder("id,time,event\n");
        var matrix = new StringBuilder("gene");
        for (int patient = 0; patient < patients; patient++) {
            long death = Math.round(1000 * random.nextExponential() * Math.exp(-factors[0][patient]));
            long lastSeen = random.nextLong(3000);
            sheet.append("p" + patient + "," + Math.min(death, lastSeen) + "," + (death < lastSeen) + "\n");
            matrix.append(",p").append(patient);
        }
        for (int gene = 0; gene < genes; gene++) {
            matrix.append("\ng").append(gene);
            double loading = random.nextGaussian();
            for (double factor : factors[gene % factors.length]) {
                matrix.append(',').append(Math.rint(1000 * (8 + loading * factor + random.nextGaussian())) / 1000);
            }
        }
        return new SimulatedCohort(
                Files.writeString(bench.scratch("sheet.csv"), sheet),
                Files.writeString(bench.scratch("matrix.csv"), matrix));
    }
}
