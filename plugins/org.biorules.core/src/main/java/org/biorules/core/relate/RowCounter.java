package org.biorules.core.relate;

import java.util.Arrays;
import org.biorules.core.relate.PairCounts.Row;
import org.biorules.core.rule.Bits;

/** One thread's dense row, into which the then terms of each profile are added. */
final class RowCounter {
    private final Profiles profiles;
    private final int[] terms;
    private final int[] starts;
    private final int[] columns;
    private final long least;

    /** Each column's {@link Row#tally}. */
    private final long[] dense;

    private final long[] touched;
    private final int[] fresh;
    private final int[] listed;
    private final int[] thens;
    private final long[] tallies;

    /** The profiles that have been added, and the row that they give. */
    private int[] added = {};

    private Row row = Row.EMPTY;
    private int listedCount;
    private long additions;

    RowCounter(Profiles profiles, int minSupport) {
        this.profiles = profiles;
        terms = profiles.thenColumns().terms();
        starts = profiles.thenColumns().starts();
        columns = profiles.thenColumns().columns();
        least = Row.tally(minSupport, 0);
        dense = new long[terms.length];
        touched = Bits.none(terms.length);
        fresh = new int[profiles.size()];
        listed = new int[terms.length + Bits.SPARE];
        thens = new int[terms.length];
        tallies = new long[terms.length];
    }

    /** The row of a term that has at least the profiles added so far. */
    Row widenTo(int ifTerm) {
        int[] holders = profiles.withLeftTerm(ifTerm);
        if (holders.length > added.length) {
            int count = chooseFresh(holders);

            for (int i = 0; i < count; i++) {
                add(starts[fresh[i]], starts[fresh[i] + 1], Row.tally(profiles.weight(fresh[i]), 1));
            }
            added = holders;
            row = new Row(thens, tallies).first(isSparse() ? gatherTouched() : gatherAll());
        }
        return row;
    }

    private int chooseFresh(int[] holders) {
        int count = 0;
        int old = 0;
        for (int profile : holders) {
            if (old < added.length && added[old] == profile) {
                old++;
            } else {
                fresh[count++] = profile;
                additions += starts[profile + 1] - starts[profile];
            }
        }
        return count;
    }

    /** Past this, looking at every column is cheaper than marking the touched ones. */
    private boolean isSparse() {
        return additions < dense.length;
    }

    private void add(int from, int to, long tally) {
        if (isSparse()) {
            for (int i = from; i < to; i++) {
                dense[columns[i]] += tally;
                Bits.set(touched, columns[i]);
            }
        } else {
            for (int i = from; i < to; i++) {
                dense[columns[i]] += tally;
            }
        }
    }

    private int gatherTouched() {
        listedCount = Bits.rows(touched, listed);
        int size = 0;
        for (int i = 0; i < listedCount; i++) {
            size = keep(listed[i], size);
        }
        return size;
    }

    private int gatherAll() {
        int size = 0;
        for (int column = 0; column < dense.length; column++) {
            size = keep(column, size);
        }
        return size;
    }

    /** Which columns have enough objects cannot be foreseen, so the others are overwritten and no branch asks. */
    private int keep(int column, int size) {
        long tally = dense[column];
        thens[size] = terms[column];
        tallies[size] = tally;
        return size + (int) ((least - 1 - tally) >>> 63);
    }

    void clear() {
        if (isSparse()) {
            for (int i = 0; i < listedCount; i++) {
                dense[listed[i]] = 0;
            }
        } else {
            Arrays.fill(dense, 0);
        }
        Arrays.fill(touched, 0);
        listedCount = 0;
        additions = 0;
        added = Row.EMPTY.thens();
        row = Row.EMPTY;
    }
}
