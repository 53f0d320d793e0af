package org.biorules.core.relate;

import java.util.stream.IntStream;

/**
 * The then terms of all profiles in one array, which the counting reads many times. Only terms that some object has get
 * a column, so that a dense row stays in the processor's cache.
 *
 * @param terms the term of each column, ascending
 * @param starts where each profile's columns start in {@code columns}; they end where the next one's start
 */
record ThenColumns(int[] terms, int[] starts, int[] columns) {
    static ThenColumns of(Side right, int profiles) {
        int[] terms = IntStream.range(0, right.size())
                .filter(term -> right.count(term) > 0)
                .toArray();
        int[] columnOf = new int[right.size()];
        for (int column = 0; column < terms.length; column++) {
            columnOf[terms[column]] = column;
        }
        int[] starts = new int[profiles + 1];
        for (int profile = 0; profile < profiles; profile++) {
            starts[profile + 1] = Math.addExact(starts[profile], right.terms(profile).length);
        }
        int[] columns = new int[starts[profiles]];
        for (int profile = 0; profile < profiles; profile++) {
            renumber(right.terms(profile), columnOf, columns, starts[profile]);
        }
        return new ThenColumns(terms, starts, columns);
    }

    private static void renumber(int[] terms, int[] columnOf, int[] columns, int start) {
        for (int i = 0; i < terms.length; i++) {
            columns[start + i] = columnOf[terms[i]];
        }
    }
}
