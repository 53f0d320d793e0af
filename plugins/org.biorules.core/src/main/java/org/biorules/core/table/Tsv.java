package org.biorules.core.table;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes a table as tab-separated text with a header, in which no text can run as a spreadsheet's formula. */
public final class Tsv {
    /** Characters that are handed on together, since a writer locks itself for each call. */
    private static final int PIECE = 1 << 13;

    private Tsv() {}

    public static void write(Table table, Appendable out) throws IOException {
        Column[] columns = table.columns().toArray(Column[]::new);
        var text = new StringBuilder();
        for (int row = -1; row < table.size(); row++) {
            for (int c = 0; c < columns.length; c++) {
                if (c > 0) {
                    text.append('\t');
                }
                append(columns[c], row, columns.length == 1, text);
            }
            if (text.append('\n').length() > PIECE || row == table.size() - 1) {
                out.append(text);
                text.setLength(0);
            }
        }
    }

    /** Row -1 is the header. A finite number needs no guard. */
    private static void append(Column column, int row, boolean alone, StringBuilder text) {
        if (row >= 0 && column instanceof Column.Numbers numbers) {
            double value = numbers.get(row);
            if (Double.isFinite(value)) {
                text.append(value);
                return;
            }
        }
        String cell = row < 0 ? column.name() : column.text(row);
        if (cell != null) {
            text.append(cell(cell, alone));
        }
    }

    public static String text(Table table) {
        var text = new StringBuilder();
        try {
            write(table, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Long lists of members are most of a file, so this looks for each special character with the JDK's fast search. */
    private static String cell(String text, boolean alone) {
        String safe = Formulas.defuse(text);
        boolean quoted = safe.indexOf('"') >= 0
                || safe.indexOf('\t') >= 0
                || safe.indexOf('\n') >= 0
                || safe.indexOf('\r') >= 0
                || mayBeSplit(safe, ',', alone)
                || mayBeSplit(safe, ';', alone);
        return quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }

    /** A spreadsheet may also split at this character and run what follows; so would our reader, with no tab in sight. */
    private static boolean mayBeSplit(String text, char separator, boolean alone) {
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
            if (alone || (at + 1 < text.length() && Formulas.isStart(text.charAt(at + 1)))) {
                return true;
            }
        }
        return false;
    }
}
