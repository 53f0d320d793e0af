package org.biorules.knime.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.biorules.core.run.Run;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;

/** The rows of an input table, which are read into memory when the first cell is asked for. */
final class StoredTable {
    /** A table that has not been computed yet has no data, and no rows. */
    private final @Nullable BufferedDataTable data;

    private final String name;
    private final Run run;
    private volatile DataRow @Nullable [] rows;

    StoredTable(@Nullable BufferedDataTable data, String name, Run run) {
        this.data = data;
        this.name = name;
        this.run = run;
    }

    @Nullable
    BufferedDataTable data() {
        return data;
    }

    DataCell cell(int column, int row) {
        return rows()[row].getCell(column);
    }

    RowKey key(int row) {
        return rows()[row].getKey();
    }

    void load() {
        rows();
    }

    private DataRow[] rows() {
        DataRow[] known = rows;
        return known != null ? known : readOnce();
    }

    private synchronized DataRow[] readOnce() {
        DataRow[] known = rows;
        if (known == null) {
            known = read(Objects.requireNonNull(data));
            rows = known;
        }
        return known;
    }

    private DataRow[] read(BufferedDataTable table) {
        var all = new DataRow[(int) table.size()];
        boolean cached = all.length == 0 || isCached(table);
        Sharing[] sharing = table.getDataTableSpec().stream().map(Sharing::new).toArray(Sharing[]::new);
        var stage = new RowProgress("Reading " + name, all.length, run);
        try (CloseableRowIterator stored = table.iterator()) {
            for (int at = 0; stored.hasNext(); at++) {
                stage.reached(at);
                all[at] = cached ? stored.next() : shared(stored.next(), sharing);
            }
        }
        return all;
    }

    /** While KNIME holds a table in memory it hands out the same rows again, and keeping them costs nothing. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isCached(BufferedDataTable table) {
        try (CloseableRowIterator once = table.iterator();
                CloseableRowIterator again = table.iterator()) {
            return once.next() == again.next();
        }
    }

    private static DataRow shared(DataRow row, Sharing[] sharing) {
        var cells = new DataCell[sharing.length];
        Arrays.setAll(cells, column -> sharing[column].of(row.getCell(column)));
        return new DefaultRow(row.getKey(), cells);
    }

    /** Rows that come from the disk repeat a few ids a million times, so a column holds equal cells once. */
    private static final class Sharing {
        private static final int MOST = 1 << 16;

        private final boolean numbers;
        private final Map<DataCell, DataCell> texts = new HashMap<>();
        private DataCell last = DataType.getMissingCell();

        Sharing(DataColumnSpec column) {
            numbers = column.getType().isCompatible(DoubleValue.class);
        }

        /** Lists are slow to hash, and are shared only with the row before. */
        DataCell of(DataCell cell) {
            if (numbers || cell.isMissing()) {
                return cell;
            }
            if (!cell.equals(last)) {
                last = cell instanceof StringCell ? text(cell) : cell;
            }
            return last;
        }

        private DataCell text(DataCell cell) {
            return texts.size() < MOST ? texts.computeIfAbsent(cell, c -> c) : texts.getOrDefault(cell, cell);
        }
    }
}
