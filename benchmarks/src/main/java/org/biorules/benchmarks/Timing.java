package org.biorules.benchmarks;

import java.util.Comparator;
import java.util.List;

/**
 * One measurement.
 *
 * @param seconds wall time
 * @param peakMegabytes a process's greatest resident memory; 0 where it was not measured
 * @param output what a process printed
 */
public record Timing(double seconds, long peakMegabytes, String output) {
    public static Timing of(double seconds) {
        return new Timing(seconds, 0, "");
    }

    /** The rest of the printed line that starts with {@code key} and a space. */
    public String value(String key) {
        return output.lines()
                .filter(line -> line.startsWith(key + " "))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No line '" + key + "' in: " + output))
                .substring(key.length())
                .strip();
    }

    /** The time that a process measured itself, and printed as "seconds 1.23". */
    public Timing asPrinted() {
        return new Timing(Double.parseDouble(value("seconds")), peakMegabytes, output);
    }

    public static Timing median(List<Timing> runs) {
        return runs.stream()
                .sorted(Comparator.comparingDouble(Timing::seconds))
                .toList()
                .get(runs.size() / 2);
    }
}
