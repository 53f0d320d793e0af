package org.biorules.core.relate;

import java.util.Arrays;
import org.biorules.core.run.Run;

/**
 * Sorts items by their keys, read without a sign, and equal keys by the items; Java sorts numbers by a key only as
 * objects. It parts them by their first differing bits, so the parts soon fit the processor's cache.
 */
final class KeySort {
    private static final int FEW = 24;
    private static final int FIRST_BITS = 16;
    private static final int BITS = 11;
    private static final int PARTS_PER_TASK = 4;

    private final long[] keys;
    private final long[] items;
    private final long[] spareKeys;
    private final long[] spareItems;

    private KeySort(long[] keys, long[] items) {
        this.keys = keys;
        this.items = items;
        spareKeys = new long[keys.length];
        spareItems = new long[keys.length];
    }

    static void sort(long[] keys, long[] items, Run run) {
        var sort = new KeySort(keys, items);
        int[] ends = sort.part(0, keys.length, FIRST_BITS);
        run.each(
                "Ranking pairs",
                ends.length,
                PARTS_PER_TASK,
                part -> sort.sort(part == 0 ? 0 : ends[part - 1], ends[part], run));
    }

    private void sort(int from, int to, Run run) {
        if (to - from <= FEW) {
            insert(from, to);
            return;
        }
        run.check();
        int start = from;
        for (int end : part(from, to, BITS)) {
            sort(start, end, run);
            start = end;
        }
    }

    /** Returns where each part ends. With only one key there are no parts, and the range is sorted. */
    private int[] part(int from, int to, int mostBits) {
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= keys[i] ^ keys[from];
        }
        if (differing == 0) {
            Arrays.sort(items, from, to);
            return new int[0];
        }
        int bits = Math.clamp(Integer.SIZE - Integer.numberOfLeadingZeros(to - from) - 2, 1, mostBits);
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        int mask = (1 << bits) - 1;
        int[] next = new int[mask + 1];
        for (int i = from; i < to; i++) {
            next[(int) (keys[i] >>> shift) & mask]++;
        }
        for (int digit = 0, start = from; digit <= mask; digit++) {
            int count = next[digit];
            next[digit] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            int place = next[(int) (keys[i] >>> shift) & mask]++;
            spareKeys[place] = keys[i];
            spareItems[place] = items[i];
        }
        System.arraycopy(spareKeys, from, keys, from, to - from);
        System.arraycopy(spareItems, from, items, from, to - from);
        return next;
    }

    private void insert(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long key = keys[i];
            long item = items[i];
            int at = i;
            for (;
                    at > from
                            && (keys[at - 1] == key
                                    ? items[at - 1] > item
                                    : Long.compareUnsigned(keys[at - 1], key) > 0);
                    at--) {
                keys[at] = keys[at - 1];
                items[at] = items[at - 1];
            }
            keys[at] = key;
            items[at] = item;
        }
    }
}
