package org.biorules.core.stats;

/** The values by which rules are ranked. */
public final class Levels {
    private static final double DECIMALS = 1e12;

    private Levels() {}

    /** Rounded to 12 decimals and scaled, so that values which differ only by rounding noise are tied; never -0. */
    public static double of(double value) {
        return Math.rint(value * DECIMALS) + 0.0;
    }
}
