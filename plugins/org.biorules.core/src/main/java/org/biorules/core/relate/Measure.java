package org.biorules.core.relate;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.biorules.core.run.Nearest;
import org.biorules.core.stats.Counts;
import org.jspecify.annotations.Nullable;

/**
 * The measures by which pairs can be ranked. Each has a Dif: its value times its distance from the value that it would
 * have at the expected support, which is a fraction and so cannot be a {@link Counts}.
 */
public enum Measure {
    SUPPORT(null),
    CONFIDENCE(null),
    COSINE(null),
    ALL_CONFIDENCE(null),
    KULCZYNSKI(null),
    LIFT(null),
    BAYES_FACTOR(null),
    CENTERED_CONFIDENCE(null),
    PHI(null),
    JACCARD(null),
    JAC_DIF(JACCARD),
    COS_DIF(COSINE),
    SUPPORT_DIF(SUPPORT),
    CONFIDENCE_DIF(CONFIDENCE),
    ALL_CONFIDENCE_DIF(ALL_CONFIDENCE),
    KULCZYNSKI_DIF(KULCZYNSKI),
    LIFT_DIF(LIFT),
    BAYES_FACTOR_DIF(BAYES_FACTOR),
    CENTERED_CONFIDENCE_DIF(CENTERED_CONFIDENCE),
    PHI_DIF(PHI);

    /** Those that every table of rules has. */
    public static final List<Measure> STANDARD = List.copyOf(EnumSet.range(SUPPORT, COS_DIF));

    private final @Nullable Measure base;

    Measure(@Nullable Measure base) {
        this.base = base;
    }

    /** Its name in flags and tables. */
    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isDif() {
        return base != null;
    }

    /** The Dif of this measure, or itself if it is one. */
    public Measure dif() {
        return Stream.of(values())
                .filter(other -> other.base == this)
                .findFirst()
                .orElse(this);
    }

    /** The measure of that name; letter case does not matter. */
    public static Measure named(String name) {
        return Stream.of(values())
                .filter(measure -> measure.column().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Nearest.unknown(
                        "measure",
                        name,
                        Stream.of(values()).map(Measure::column).toList()));
    }

    /** What a measure that is no Dif would be at another support. */
    public double at(double support, Counts counts) {
        return of(support, support, counts);
    }

    double of(double support, double expected, Counts counts) {
        var block = new Block(new double[] {expected}, counts.total());
        block.supports[0] = support;
        block.thenCounts[0] = counts.thenCount();
        block.ifCount = counts.ifCount();
        return of(block)[0];
    }

    /** Pairs of one if term, column by column, so that the processor works out several values at once. */
    static final class Block {
        private final double[] supports;
        private final double[] thenCounts;
        private final int[] counts;
        private final double[] expected;
        private final double total;
        private final Map<Measure, double[]> values = new EnumMap<>(Measure.class);

        /** The measures whose values are those of these pairs. A Dif needs its measure's again. */
        private final Set<Measure> known = EnumSet.noneOf(Measure.class);

        private final double[] roots;
        private boolean rooted;
        private double ifCount;
        private int size;

        /** With room for as many pairs as there are expected supports. */
        Block(double[] expected, int total) {
            this.expected = expected;
            this.total = total;
            size = expected.length;
            supports = new double[size];
            thenCounts = new double[size];
            counts = new int[size];
            roots = new double[size];
        }

        /** The geometric means of the if and then counts. Roots are slow, and the cosine's Dif needs them again. */
        double[] roots() {
            if (!rooted) {
                double a = ifCount;
                for (int i = 0; i < size; i++) {
                    roots[i] = Math.sqrt(a * thenCounts[i]);
                }
                rooted = true;
            }
            return roots;
        }

        void load(int count, PairCounts.Row row, Side right) {
            ifCount = count;
            size = row.size();
            known.clear();
            rooted = false;
            int[] thens = row.thens();
            for (int i = 0; i < thens.length; i++) {
                counts[i] = right.count(thens[i]);
            }
            for (int i = 0; i < thens.length; i++) {
                supports[i] = row.support(i);
                thenCounts[i] = counts[i];
            }
        }
    }

    /** The values of the block's pairs, at the start of an array of the block's. */
    double[] of(Block block) {
        double[] values = block.values.computeIfAbsent(this, measure -> new double[block.supports.length]);
        if (!block.known.add(this)) {
            return values;
        }
        if (base == null) {
            apply(block.supports, block, values);
        } else {
            base.apply(block.expected, block, values);
            differ(base.of(block), values, block.size);
        }
        return values;
    }

    private void apply(double[] supports, Block block, double[] values) {
        double[] b = this == COSINE ? block.roots() : block.thenCounts;
        formula().apply(supports, block.ifCount, b, block.total, values, block.size);
    }

    /** Replaces the foreseen values by the Difs. */
    private void differ(double[] actual, double[] values, int size) {
        for (int i = 0; i < size; i++) {
            // The size, so that a negative measure which falls below its expectation does not come out positive.
            values[i] = Math.abs(actual[i]) * (actual[i] - values[i]) + 0.0;
        }
        // Only these two can be infinite.
        if (base == BAYES_FACTOR || base == PHI) {
            for (int i = 0; i < size; i++) {
                values[i] = Double.isNaN(values[i]) ? 0 : values[i];
            }
        }
    }

    /**
     * From supports, the counts of the if and then terms, and the total; the cosine gets {@link Block#roots} for the then
     * counts. Java compiles each one's loop by itself.
     */
    private interface Formula {
        void apply(double[] s, double a, double[] b, double n, double[] values, int size);
    }

    private Formula formula() {
        return switch (this) {
            case SUPPORT ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i], n);
                    }
                };
            case CONFIDENCE ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i], a);
                    }
                };
            case COSINE ->
                (s, a, roots, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i], roots[i]);
                    }
                };
            case ALL_CONFIDENCE ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i], Math.max(a, b[i]));
                    }
                };
            case KULCZYNSKI ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i] * (a + b[i]), 2 * a * b[i]);
                    }
                };
            case LIFT ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i] * n, a * b[i]);
                    }
                };
            case BAYES_FACTOR ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i] * (n - b[i]), b[i] * (a - s[i]));
                    }
                };
            case CENTERED_CONFIDENCE ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i] * n - a * b[i], a * n);
                    }
                };
            case PHI ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i] * n - a * b[i], Math.sqrt(a * (n - a) * (b[i] * (n - b[i]))));
                    }
                };
            case JACCARD ->
                (s, a, b, n, values, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[i] = ratio(s[i], a + b[i] - s[i]);
                    }
                };
            default -> throw new IllegalStateException(this + " is a Dif.");
        };
    }

    /**
     * As in {@link Counts}, 0 to 0 is 0 and more than 0 to 0 is infinite. The least double changes no other divisor, and
     * needs no branch, which would keep the loops from being vectorised.
     */
    private static double ratio(double part, double whole) {
        return part / (whole + Double.MIN_VALUE);
    }
}
