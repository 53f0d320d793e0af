package org.biorules.core.relate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.core.run.Run;

/** How many objects each if term shares with each then term: a sparse matrix, with one row an if term. */
public final class PairCounts {
    /** The memory that a pair takes from being counted to being ranked. */
    private static final int PAIR_BYTES = 60;

    /** Paths that one task counts. */
    private static final int CHUNK = 8;

    /**
     * The pairs of one if term.
     *
     * @param thens ascending
     * @param tallies for each, its objects in the high half and its distinct sets of terms in the low one, so that one
     *     addition counts both
     */
    record Row(int[] thens, long[] tallies) {
        static final Row EMPTY = ofSize(0);

        static Row ofSize(int size) {
            return new Row(new int[size], new long[size]);
        }

        int size() {
            return thens.length;
        }

        static long tally(int objects, int profiles) {
            return (long) objects << 32 | profiles;
        }

        int support(int at) {
            return (int) (tallies[at] >>> 32);
        }

        int profiles(int at) {
            return (int) tallies[at];
        }

        /** 0 for a then term that it lacks. */
        int supportOf(int thenTerm) {
            int at = Arrays.binarySearch(thens, thenTerm);
            return at < 0 ? 0 : support(at);
        }

        void copy(int from, Row other, int to) {
            other.thens[to] = thens[from];
            other.tallies[to] = tallies[from];
        }

        Row first(int size) {
            return new Row(Arrays.copyOf(thens, size), Arrays.copyOf(tallies, size));
        }
    }

    private final Row[] rows;

    private PairCounts(Row[] rows) {
        this.rows = rows;
    }

    /** Counts every pair, and keeps those that at least {@code minSupport} objects have. */
    public static PairCounts of(Sides sides, int minSupport, Run run) {
        return of(sides, minSupport, term -> true, run);
    }

    /** Only the rows of the wanted if terms. */
    static PairCounts of(Sides sides, int minSupport, IntPredicate wanted, Run run) {
        Side left = sides.left();
        var rows = new Row[left.size()];
        Arrays.fill(rows, Row.EMPTY);
        List<int[]> paths = paths(left, term -> left.count(term) >= minSupport && wanted.test(term));
        var held = new AtomicLong();
        run.each(
                "Counting pairs",
                paths.size(),
                CHUNK,
                () -> new RowCounter(sides.profiles(), minSupport),
                (counter, path) -> {
                    for (int term : paths.get(path)) {
                        run.check();
                        rows[term] = counter.widenTo(term);
                        Room.require(
                                sides.profiles().bytes() + PAIR_BYTES * held.addAndGet(rows[term].size()),
                                "The pairs of terms",
                                "Raise min-support or choose one aspect for each side");
                    }
                    counter.clear();
                });
        return new PairCounts(rows);
    }

    /**
     * The counted terms as paths from child to parent. A parent has all of a child's objects, so it goes on from that
     * child's counts; the largest children choose first.
     */
    private static List<int[]> paths(Side side, IntPredicate counted) {
        long[] bySize = IntStream.range(0, side.size())
                .filter(counted)
                .mapToLong(term -> Pairs.key(side.profileCount(term), term))
                .sorted()
                .toArray();
        int[] next = new int[side.size()];
        Arrays.fill(next, Pairs.NO_PARENT);
        var continued = new BitSet();
        for (int i = bySize.length - 1; i >= 0; i--) {
            int term = (int) bySize[i];
            for (int parent : side.parents(term)) {
                if (next[term] == Pairs.NO_PARENT && !continued.get(parent) && counted.test(parent)) {
                    next[term] = parent;
                    continued.set(parent);
                }
            }
        }
        var paths = new ArrayList<int[]>();
        int[] path = new int[bySize.length];
        for (int i = bySize.length - 1; i >= 0; i--) {
            if (!continued.get((int) bySize[i])) {
                int length = 0;
                for (int term = (int) bySize[i]; term != Pairs.NO_PARENT; term = next[term]) {
                    path[length++] = term;
                }
                paths.add(Arrays.copyOf(path, length));
            }
        }
        return paths;
    }

    Row row(int ifTerm) {
        return rows[ifTerm];
    }

    /** The number of pairs. */
    public long size() {
        return Stream.of(rows).mapToLong(Row::size).sum();
    }

    /** The supports of all pairs, added up. */
    public long totalSupport() {
        return Stream.of(rows)
                .flatMapToInt(row -> IntStream.range(0, row.size()).map(row::support))
                .asLongStream()
                .sum();
    }
}
