package org.biorules.benchmarks.associate;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.biorules.benchmarks.Bench;
import org.biorules.core.annotation.AnnotationReader;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.annotation.GeneTabulator;
import org.biorules.core.annotation.TermFilter;
import org.biorules.core.annotation.TermLimits;
import org.biorules.core.expression.Matrix;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.ontology.OntologyReader;
import org.biorules.core.run.Run;
import org.biorules.core.run.Seeds;
import org.biorules.core.table.TextFile;

/** Each gene has the levels of its own leukaemia probe, or of a random one, in resampled patients and with noise. */
public final class SimulatedMatrix {
    /** As the command keeps them. */
    static final GeneTabulator.Options EVERY_TERM = new GeneTabulator.Options(
            List.of(TermFilter.EXCLUDE_DEFAULT),
            true,
            new TermLimits(List.of(), TermLimits.MIN_DEPTH_DEFAULT, TermLimits.ANY_DEPTH, 1));

    private static final double NOISE = 0.15;

    private SimulatedMatrix() {}

    /** Writes the matrix, and returns the human genes with their terms. */
    public static GeneTable write(Bench bench, int genes, int samples, Path matrix) throws IOException {
        Run run = Run.quiet();
        Function<String, TextFile> example = name -> TextFile.of(bench.file("examples/data/" + name));
        var input = new GeneTabulator.Input(
                AnnotationReader.read(example.apply("go/human.gaf.gz"), AnnotationReader.Options.DEFAULTS, run),
                OntologyReader.read(example.apply("go/go-basic.obo.gz"), OntologyReader.defaultRelations(), run),
                null,
                null,
                null);
        GeneTable annotated = GeneTabulator.tabulate(input, EVERY_TERM, run).genes();

        Matrix real = MatrixReader.read(example.apply("leukaemia/all-leukemia-expression.csv.gz"), run);
        var probes = new HashMap<String, Integer>();
        IntStream.range(0, real.size())
                .forEach(row -> probes.put(real.label("entrez").get(row), row));
        RandomGenerator random = Seeds.generator(Seeds.DEFAULT, 0);
        int[] patients = IntStream.generate(() -> random.nextInt(real.samples().size()))
                .limit(samples)
                .toArray();
        try (Writer out = Files.newBufferedWriter(matrix)) {
            out.write("gene"
                    + IntStream.range(0, samples).mapToObj(s -> "\tS" + s).collect(Collectors.joining()) + "\n");
            for (int gene = 0; gene < genes; gene++) {
                String id = gene < annotated.rows().size()
                        ? annotated.rows().get(gene).id()
                        : "unknown" + gene;
                double[] levels = real.values()[probes.getOrDefault(id, random.nextInt(real.size()))];
                var line = new StringBuilder(id);
                for (int patient : patients) {
                    line.append('\t')
                            .append(Math.rint(1000 * (levels[patient] + NOISE * random.nextGaussian())) / 1000);
                }
                out.write(line.append('\n').toString());
            }
        }
        return annotated;
    }
}
