package org.biorules.core.rule;

import java.util.Arrays;

/** Sets of rows as {@code long[]}. Sets that meet in one call have the same length. */
public final class Bits {
    /** How far past its last row a list of rows may be written. */
    public static final int SPARE = 4;

    private Bits() {}

    /** How many words hold that many rows. */
    public static int words(int rows) {
        return (rows + 63) >>> 6;
    }

    public static long[] none(int rows) {
        return new long[words(rows)];
    }

    public static long[] all(int rows) {
        long[] set = none(rows);
        Arrays.fill(set, -1L);
        if ((rows & 63) != 0) {
            set[set.length - 1] = -1L >>> -rows;
        }
        return set;
    }

    public static long[] of(int rows, int[] members) {
        long[] set = none(rows);
        for (int row : members) {
            set(set, row);
        }
        return set;
    }

    public static void set(long[] set, int row) {
        set[row >>> 6] |= 1L << row;
    }

    public static boolean has(long[] set, int row) {
        return (set[row >>> 6] & 1L << row) != 0;
    }

    public static int count(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The size of the intersection. */
    public static int countBoth(long[] a, long[] b) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            count += Long.bitCount(a[i] & b[i]);
        }
        return count;
    }

    /** Writes the intersection to {@code into}, which may be either operand, and returns it. */
    public static long[] and(long[] a, long[] b, long[] into) {
        for (int i = 0; i < a.length; i++) {
            into[i] = a[i] & b[i];
        }
        return into;
    }

    /**
     * Writes those bits of {@code words} words of a set where the mask has a row, without gaps, from word {@code at} on.
     * One more word may be written.
     */
    public static void pack(long[] set, int from, long[] mask, int maskFrom, int words, long[] into, int at) {
        int filled = 0;
        int word = at;
        long pending = 0;
        for (int w = 0; w < words; w++) {
            long kept = mask[maskFrom + w];
            long packed = Long.compress(set[from + w], kept);
            pending |= packed << filled;
            int total = filled + Long.bitCount(kept);
            if (total >= Long.SIZE) {
                into[word++] = pending;
                pending = packed >>> 1 >>> (Long.SIZE - 1 - filled);
            }
            filled = total & (Long.SIZE - 1);
        }
        into[word] = pending;
    }

    public static void addAll(long[] set, long[] added) {
        for (int i = 0; i < set.length; i++) {
            set[i] |= added[i];
        }
    }

    public static boolean containsAll(long[] set, long[] subset) {
        for (int i = 0; i < set.length; i++) {
            if ((subset[i] & ~set[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The rows, ascending. */
    public static int[] rows(long[] set) {
        int count = count(set);
        int[] rows = new int[count + SPARE];
        rows(set, rows);
        return Arrays.copyOf(rows, count);
    }

    /** Lists the rows in an array that has {@link #SPARE} more places, and returns their number. */
    public static int rows(long[] set, int[] rows) {
        int n = 0;
        for (int i = 0; i < set.length; i++) {
            long word = set[i];
            int end = n + Long.bitCount(word);
            // The first four, wanted or not, since the processor cannot foresee where a word's rows end.
            for (int k = 0; k < SPARE; k++) {
                rows[n + k] = (i << 6) + Long.numberOfTrailingZeros(word);
                word &= word - 1;
            }
            for (int k = n + SPARE; k < end; k++) {
                rows[k] = (i << 6) + Long.numberOfTrailingZeros(word);
                word &= word - 1;
            }
            n = end;
        }
        return n;
    }
}
