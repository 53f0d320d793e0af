package org.biorules.benchmarks.signals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;
import org.biorules.core.sequence.Dna;

/** FASTA files: each positive holds a pair of words, each negative one of them, and the genome a pair every 50,000 letters. */
public record PlantedPair(Path positive, Path negative, Path genome) {
    public static PlantedPair write(Bench bench, int sequences, int length, int scanned) throws IOException {
        var random = new Random(1);
        Supplier<String> pair = () -> "TTGACA" + letters(random, random.nextInt(12, 17)) + "CGCTAT";
        Path positive = fasta(bench.scratch("positive.fa"), sequences / 2, i -> within(random, length, pair.get()));
        Path negative = fasta(
                bench.scratch("negative.fa"),
                sequences / 2,
                i -> within(random, length, i % 2 == 0 ? "TTGACA" : "CGCTAT"));
        Path genome = fasta(
                bench.scratch("genome.fa"),
                1,
                _ -> Stream.generate(() -> within(random, 50_000, pair.get()))
                        .limit(scanned / 50_000)
                        .collect(Collectors.joining()));
        return new PlantedPair(positive, negative, genome);
    }

    private static Path fasta(Path file, int sequences, IntFunction<String> letters) throws IOException {
        return Files.write(
                file,
                IntStream.range(0, sequences)
                        .mapToObj(i -> ">" + file.getFileName() + i + "\n" + letters.apply(i))
                        .toList());
    }

    private static String within(Random random, int length, String piece) {
        return new StringBuilder(letters(random, length - piece.length()))
                .insert(random.nextInt(length - piece.length() + 1), piece)
                .toString();
    }

    private static String letters(Random random, int length) {
        var letters = new StringBuilder();
        random.ints(length, 0, 4).forEach(base -> letters.append(Dna.BASES.charAt(base)));
        return letters.toString();
    }
}
