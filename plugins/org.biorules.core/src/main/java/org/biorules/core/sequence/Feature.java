package org.biorules.core.sequence;

import java.util.function.Function;
import java.util.regex.Pattern;
import org.biorules.core.run.BadInputException;
import org.biorules.core.run.Words;
import org.biorules.core.table.Cells;

/**
 * A named place on a sequence: a feature of a file, or a mark that signals can use.
 *
 * @param start the first letter, from 1
 * @param end the last letter
 * @param strand '+', '-', or '.' for none
 * @param score NaN when it has none
 */
public record Feature(String sequence, String name, int start, int end, char strand, double score) {
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,.])\\d{3}(\\1\\d{3}){0,2}");

    /** A feature whose parts are checked; {@code error} puts the place in front of a cause. */
    static Feature checked(
            String sequence,
            String name,
            long start,
            long end,
            String strand,
            double score,
            Function<String, BadInputException> error) {
        if (sequence.isEmpty() || name.isEmpty()) {
            throw error.apply("the feature " + (name.isEmpty() ? "has no name." : "names no sequence."));
        }
        if (start < 1 || end < start || end > Integer.MAX_VALUE) {
            throw error.apply("the feature " + Words.quote(name) + " runs from letter " + start + " to letter " + end
                    + ". Letters count from 1, and the end cannot lie before the start.");
        }
        char side = switch (strand) {
            case "+", "1", "+1" -> '+';
            case "-", "-1" -> '-';
            case "", ".", "?", "*", "0", "NA" -> '.';
            default -> throw error.apply("the strand " + Words.quote(strand) + " is none of +, - and a dot.");
        };
        return new Feature(sequence, name, (int) start, (int) end, side, score);
    }

    /** A position as a file spells it: R writes 100000 as 1e+05, and a spreadsheet may as 100,000 or 100.000. */
    static long position(String text, Function<String, BadInputException> error) {
        double value = number(text);
        if (value != (long) value) {
            throw error.apply("the position " + Words.quote(text) + " is not a whole number.");
        }
        return (long) value;
    }

    /** NaN when the text is no number. */
    static double number(String text) {
        String digits = GROUPED.matcher(text).matches() ? text.replaceAll("[,.]", "") : text;
        return Cells.number(digits).orElse(Double.NaN);
    }

    public int length() {
        return end - start + 1;
    }

    /** The same feature elsewhere. */
    public Feature at(String otherSequence, int otherStart) {
        return new Feature(otherSequence, name, otherStart, otherStart + end - start, strand, score);
    }
}
