package org.biorules.core.relate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.run.Run;
import org.biorules.core.stats.Counts;
import org.biorules.core.stats.Fisher;
import org.biorules.core.stats.LogP;

/** Distinct pairs of terms with their counts and expectations, numbered by if term and then term. */
public final class Pairs {
    /** As a parent: the term itself is not replaced. */
    static final int NO_PARENT = -1;

    private static final int TERMS_PER_TASK = 32;

    /** The if term of every so many pairs is kept, and those between are found from it. */
    private static final int STRIDE = 32;

    private final Sides sides;
    private final PairCounts.Row[] rows;
    private final PairCounts counts;
    private final Generalise generalise;
    /** False for given pairs, which the counts may lack. */
    private final boolean mined;

    private final int[] starts;
    private final int[] ifs;

    private Pairs(Sides sides, PairCounts counts, PairCounts.Row[] rows, Generalise generalise, boolean mined) {
        this.mined = mined;
        this.sides = sides;
        this.counts = counts;
        this.generalise = generalise;
        this.rows = rows;
        starts = new int[rows.length + 1];
        for (int a = 0; a < rows.length; a++) {
            starts[a + 1] = Math.addExact(starts[a], rows[a].size());
        }
        ifs = new int[Math.ceilDiv(size(), STRIDE)];
        for (int a = 0; a < rows.length; a++) {
            Arrays.fill(ifs, Math.ceilDiv(starts[a], STRIDE), Math.ceilDiv(starts[a + 1], STRIDE), a);
        }
    }

    /** Every pair that is a rule by its support and confidence. */
    public static Pairs mine(Sides sides, int minSupport, double minConfidence, Generalise generalise, Run run) {
        PairCounts counts = PairCounts.of(sides, minSupport, run);
        var rows = new PairCounts.Row[sides.left().size()];
        run.each(
                "Choosing rules",
                rows.length,
                TERMS_PER_TASK,
                a -> rows[a] =
                        rules(counts.row(a), sides.relatives(a), sides.left().count(a), minConfidence));
        return new Pairs(sides, counts, rows, generalise, true);
    }

    private static PairCounts.Row rules(PairCounts.Row row, int[] relatives, int ifCount, double minConfidence) {
        if (relatives.length == 0 && minConfidence == 0) {
            return row;
        }
        var kept = PairCounts.Row.ofSize(row.size());
        int n = 0;
        int r = 0;
        for (int i = 0; i < row.size(); i++) {
            int b = row.thens()[i];
            while (r < relatives.length && relatives[r] < b) {
                r++;
            }
            if ((r == relatives.length || relatives[r] != b) && (double) row.support(i) / ifCount >= minConfidence) {
                row.copy(i, kept, n++);
            }
        }
        return kept.first(n);
    }

    /** The given pairs, each made by {@link #key}, whether or not any object has them. */
    static Pairs of(Sides sides, long[] keys, Generalise generalise, Run run) {
        long[] sorted = keys.clone();
        Arrays.sort(sorted);
        var wanted = new BitSet();
        for (long key : sorted) {
            wanted.set((int) (key >>> 32));
            for (int parent : sides.left().parents((int) (key >>> 32))) {
                wanted.set(parent);
            }
        }
        PairCounts counts = PairCounts.of(sides, 1, wanted::get, run);
        var rows = new PairCounts.Row[sides.left().size()];
        Arrays.fill(rows, PairCounts.Row.EMPTY);
        for (int from = 0, to = 0; from < sorted.length; from = to) {
            run.check();
            int a = (int) (sorted[from] >>> 32);
            while (to < sorted.length && sorted[to] >>> 32 == a) {
                to++;
            }
            PairCounts.Row all = counts.row(a);
            int[] thens = Arrays.stream(sorted, from, to)
                    .mapToInt(key -> (int) key)
                    .distinct()
                    .toArray();
            rows[a] = new PairCounts.Row(thens, new long[thens.length]);
            for (int i = 0; i < thens.length; i++) {
                int at = Arrays.binarySearch(all.thens(), thens[i]);
                if (at >= 0) {
                    all.copy(at, rows[a], i);
                }
            }
        }
        return new Pairs(sides, counts, rows, generalise, false);
    }

    static long key(int ifTerm, int thenTerm) {
        return (long) ifTerm << 32 | thenTerm;
    }

    Sides sides() {
        return sides;
    }

    public int size() {
        return starts[starts.length - 1];
    }

    /** The first pair of an if term; its last lies before the next term's first. */
    int start(int ifTerm) {
        return starts[ifTerm];
    }

    /** The number of the pair with that {@link #key}; negative when there is none. */
    int find(long key) {
        int a = (int) (key >>> 32);
        int at = Arrays.binarySearch(rows[a].thens(), (int) key);
        return at < 0 ? at : starts[a] + at;
    }

    /** The pair of the same terms the other way round; negative when there is none. */
    int reverse(int pair) {
        return findReverse(key(ifTerm(pair), thenTerm(pair)));
    }

    int findReverse(long key) {
        int a = sides.kinship().toLeft((int) key);
        int b = sides.kinship().toRight((int) (key >>> 32));
        return a == Ontology.UNKNOWN || b == Ontology.UNKNOWN ? -1 : find(key(a, b));
    }

    int ifTerm(int pair) {
        int a = ifs[pair / STRIDE];
        while (starts[a + 1] <= pair) {
            a++;
        }
        return a;
    }

    int thenTerm(int pair) {
        int a = ifTerm(pair);
        return rows[a].thens()[pair - starts[a]];
    }

    /** The pairs of an if term; must not be changed. */
    PairCounts.Row row(int ifTerm) {
        return rows[ifTerm];
    }

    int support(int pair) {
        int a = ifTerm(pair);
        return rows[a].support(pair - starts[a]);
    }

    Counts counts(int pair) {
        int a = ifTerm(pair);
        int i = pair - starts[a];
        return new Counts(
                rows[a].support(i), sides.left().count(a), sides.right().count(rows[a].thens()[i]), sides.total());
    }

    /** The confidence over distinct term sets. */
    double agreement(int pair) {
        int a = ifTerm(pair);
        int profiles = rows[a].profiles(pair - starts[a]);
        return profiles == 0 ? 0 : (double) profiles / sides.left().profileCount(a);
    }

    Expectation expectation(int pair) {
        return new Expectation.Finder(sides, counts, generalise, 1, mined).of(ifTerm(pair), thenTerm(pair));
    }

    double value(Measure measure, int pair) {
        return measure.of(support(pair), measure.isDif() ? expectation(pair).support() : 0, counts(pair));
    }

    /** Takes the values of one measure for {@code size} pairs from {@code first} on. The array is used again. */
    @FunctionalInterface
    public interface Sink {
        void accept(Measure measure, int first, double[] values, int size);
    }

    /** Works out some measures of every pair, and hands them over from several threads. */
    public void score(List<Measure> measures, Run run, Sink sink) {
        boolean expecting = measures.stream().anyMatch(Measure::isDif);
        eachRow(run, (scratch, a) -> {
            PairCounts.Row row = rows[a];
            if (expecting) {
                scratch.finder.find(a, row.thens());
            }
            scratch.block.load(sides.left().count(a), row, sides.right());
            for (Measure measure : measures) {
                sink.accept(measure, starts[a], measure.of(scratch.block), row.size());
            }
        });
    }

    /** The expected support of every pair. */
    double[] expectedSupports(Run run) {
        double[] all = new double[size()];
        eachRow(run, (scratch, a) -> {
            scratch.finder.find(a, rows[a].thens());
            System.arraycopy(scratch.finder.supports, 0, all, starts[a], rows[a].size());
        });
        return all;
    }

    private record Scratch(Expectation.Finder finder, Measure.Block block) {}

    private void eachRow(Run run, ObjIntConsumer<Scratch> visit) {
        Side left = sides.left();
        // Siblings follow each other, which makes their expectations quicker to find.
        long[] terms = IntStream.range(0, rows.length)
                .filter(a -> rows[a].size() > 0)
                .mapToLong(a -> key(left.largestParent(a), a))
                .sorted()
                .toArray();
        int most = Stream.of(rows).mapToInt(PairCounts.Row::size).max().orElse(0);
        run.each(
                "Scoring pairs",
                terms.length,
                TERMS_PER_TASK,
                () -> {
                    var finder = new Expectation.Finder(sides, counts, generalise, most, mined);
                    return new Scratch(finder, new Measure.Block(finder.supports, sides.total()));
                },
                (scratch, i) -> visit.accept(scratch, (int) terms[i]));
    }

    /** The logarithm of the pair's adjusted p-value, not capped at 0. */
    double logAdjusted(int pair) {
        return sides.logAdjusted(counts(pair).logP());
    }

    boolean significant(int pair, double logAlpha) {
        Counts counts = counts(pair);
        // The first term of the tail settles most pairs.
        double first = Fisher.logMass(counts.support(), counts.ifCount(), counts.thenCount(), counts.total());
        return logAlpha >= 0
                || (LogP.atMost(sides.logAdjusted(first), logAlpha) && LogP.atMost(logAdjusted(pair), logAlpha));
    }
}
