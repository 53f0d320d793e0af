package org.biorules.core.sequence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Seeds;
import org.biorules.core.table.TextFile;
import org.junit.jupiter.api.Test;

class MarkupTest {
    private static final Run RUN = Run.quiet();

    private static Sequences sequences(String fasta) {
        return SequenceReader.read(TextFile.of("in.fa", fasta), Role.POSITIVE, FeatureNames.NAME, RUN)
                .sequences();
    }

    private static Features mark(Sequences sequences, String bed) {
        return Markup.mark(
                sequences,
                List.of(FeatureReader.read(TextFile.of("in.bed", bed), FeatureNames.NAME, RUN)),
                List.of(),
                Markup.Options.DEFAULT,
                RUN);
    }

    @Test
    void marksSayWhetherTheirTableGivesThemBack() {
        Sequences one = sequences(">s\nACGTACGT\n");
        Features plain = mark(one, "s\t0\t4\tbox\t1.5\t-\ns\t2\t8\tsite\n");
        assertThat(plain.survivesTable()).isTrue();
        assertThat(Features.of(plain.table(), RUN).all()).hasSize(2).isEqualTo(plain.all());

        Features padded = mark(one, "s\t0\t4\t\"box \"\n");
        assertThat(padded.survivesTable()).isFalse();
        assertThat(Features.of(padded.table(), RUN).all()).isNotEqualTo(padded.all());
    }

    private static String letters(Random random, int length, String alphabet) {
        return random.ints(length, 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private static List<String> pairs(String letters) {
        return IntStream.range(1, letters.length())
                .mapToObj(i -> letters.substring(i - 1, i + 1))
                .sorted()
                .toList();
    }

    @Property(seed = "1", tries = 200)
    void shufflingKeepsThePairsOfLetters(@ForAll long seed) {
        var random = new Random(seed);
        String letters = letters(random, random.nextInt(1, 60), "AAACGTTN");
        String shuffled = Background.shuffle(letters, Seeds.generator(seed, 0), RUN);
        assertThat(shuffled).hasSameSizeAs(letters).startsWith(letters.substring(0, 1));
        assertThat(pairs(shuffled)).isEqualTo(pairs(letters));
    }

    @Test
    void shufflingDrawsEvenly() {
        var random = Seeds.generator(1, 0);
        Map<String, Long> drawn = Stream.generate(() -> Background.shuffle("ACAGATA", random, RUN))
                .limit(6000)
                .collect(Collectors.groupingBy(s -> s, Collectors.counting()));
        assertThat(drawn)
                .hasSize(6)
                .allSatisfy((letters, count) -> assertThat(count).isBetween(880L, 1120L));
    }

    @Property(seed = "1", tries = 10)
    void aMatrixMarksTheWordsThatScoreHighEnough(@ForAll long seed) {
        var random = new Random(seed);
        var motif = new Motif(
                "m",
                Stream.generate(() -> random.ints(4, 0, 20)
                                .mapToDouble(n -> n * n + 1)
                                .toArray())
                        .limit(6)
                        .toList());
        List<int[]> scores = motif.counts().stream().map(MotifScanner::scores).toList();
        ToIntFunction<String> score = word -> IntStream.range(0, 6)
                .map(i -> scores.get(i)[Dna.code(word.charAt(i))])
                .sum();
        int[] all = IntStream.range(0, 4096)
                .map(word -> IntStream.range(0, 6)
                        .map(i -> scores.get(i)[(word >> (2 * i)) & 3])
                        .sum())
                .sorted()
                .toArray();
        int tooCommon = all[all.length - 1 - (int) (0.01 * all.length)];
        String letters = letters(random, 17_000, "ACGTACGTACGTN");
        var expected = new ArrayList<String>();
        for (int at = 0; at + 6 <= letters.length(); at++) {
            String word = letters.substring(at, at + 6);
            for (String strand : word.contains("N") ? List.<String>of() : List.of("+", "-")) {
                if (score.applyAsInt(strand.equals("+") ? word : Dna.reverseComplement(word)) > tooCommon) {
                    expected.add((at + 1) + strand);
                }
            }
        }
        Features marks = Markup.mark(
                sequences(">s\n" + letters),
                List.of(),
                List.of(new Motifs(List.of(motif), Provenance.NONE)),
                new Markup.Options(0.01, Strands.BOTH, 1),
                RUN);
        assertThat(marks.all().stream()
                        .map(mark -> mark.start() + "" + mark.strand())
                        .toList())
                .isNotEmpty()
                .isEqualTo(expected);
    }

    @Test
    void markupThatDoesNotFitIsNamed() {
        Sequences two = sequences(">Gene1\nACGTACGT\n>twin\nAC\n>twin\nGT\n");
        assertThat(mark(two, "gene1\t0\t8\nother\t0\t4\n").all())
                .extracting(Feature::sequence)
                .containsExactly("Gene1");
        assertThat(mark(two, "Gene1\t0\t8\nother\t0\t4\n")
                        .provenance()
                        .notices()
                        .getFirst()
                        .text())
                .contains("on unknown sequences, left out: 1 ('other')");
        assertThatThrownBy(() -> mark(two, "chr1\t0\t4\n"))
                .hasMessageContainingAll("no feature is on a known sequence", "'chr1'", "'Gene1'");
        assertThatThrownBy(() -> mark(two, "#\nGene1\t0\t9\n"))
                .hasMessageContainingAll("in.bed, line 2", "beyond the end of 'Gene1', which has 8 letters");
        assertThatThrownBy(() -> mark(two, "twin\t0\t1\n")).hasMessageContaining("several sequences are named 'twin'");
    }

    @Test
    void shuffledCopiesGetTheFeaturesOfTheirOriginals() {
        Sequences positive = sequences(">a\n" + "ACGT".repeat(20));
        Features marks =
                mark(Sequences.join(List.of(positive, Background.generate(positive, 2, 1, RUN))), "a\t0\t5\tsite\n");
        assertThat(marks.all()).extracting(Feature::sequence).containsExactly("a", "a_shuffled1", "a_shuffled2");
        assertThat(marks.all()).allMatch(mark -> mark.length() == 5 && mark.end() <= 80);
        var unmarked = Sequences.of(List.of(new Sequence("b", "ACGT", Role.NEGATIVE)), Provenance.NONE);
        assertThat(mark(Sequences.join(List.of(positive, unmarked)), "a\t0\t5\n")
                        .provenance()
                        .notices()
                        .getFirst()
                        .text())
                .contains("no negative sequence has any");
    }
}
