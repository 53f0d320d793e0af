package org.biorules.knime.table;

import java.util.ArrayList;
import java.util.List;
import org.biorules.core.run.Run;
import org.biorules.core.table.Column;
import org.biorules.core.table.Origin;
import org.biorules.core.table.Table;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;

/** Reads KNIME's tables for the engine. Columns that a step passes on keep their cells and their type. */
public final class FromKnime {
    private static final int MAX_ROWS = Integer.MAX_VALUE - 8;

    private FromKnime() {}

    /** The columns of a table that has not been computed yet, without rows. */
    public static Table columns(DataTableSpec spec, String name) {
        return table(spec, new StoredTable(null, name, Run.quiet()), 0, name);
    }

    /** Holds the whole table in memory, unless it has a {@link Forms form}; messages about it use {@code name}. */
    public static Table table(BufferedDataTable data, String name, Run run) {
        if (data.size() > MAX_ROWS) {
            throw Origin.named(name).error("it has more than " + MAX_ROWS + " rows.");
        }
        var stored = new StoredTable(data, name, run);
        if (!Forms.exist(data)) {
            stored.load();
        }
        return table(data.getDataTableSpec(), stored, (int) data.size(), name);
    }

    private static Table table(DataTableSpec spec, StoredTable stored, int size, String name) {
        List<DataColumnSpec> specs = spec.stream().toList();
        var columns = new ArrayList<Column>();
        for (int i = 0; i < specs.size(); i++) {
            columns.add(new StoredColumn(specs.get(i), stored, i).column());
        }
        var origin = new Origin(name, row -> "RowID " + stored.key(row).getString());
        return new Table(size, columns, Provenances.of(spec), origin);
    }
}
