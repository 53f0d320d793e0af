package org.biorules.knime.table;

import java.util.ArrayList;
import java.util.List;
import org.biorules.core.table.Column;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.StringValue;
import org.knime.core.data.collection.CollectionDataValue;

/** A column of an input table, as KNIME gave it. The cell of its foreign column is a row number in that table. */
record StoredColumn(DataColumnSpec spec, StoredTable table, int index) {
    DataCell cell(int row) {
        return table.cell(index, row);
    }

    Column.Foreign column() {
        return new Column.Foreign(readable(), this, row -> row);
    }

    private Column readable() {
        String name = spec.getName();
        DataType type = spec.getType();
        if (type.isMissingValueType()) {
            return new Column.Texts(name, row -> null);
        }
        if (type.isCollectionType()) {
            return new Column.Lists(name, row -> items(cell(row)));
        }
        if (type.isCompatible(BooleanValue.class)) {
            // As text, because the engine's flags cannot be missing.
            return new Column.Texts(name, row -> text(cell(row)));
        }
        if (type.isCompatible(LongValue.class)) {
            return new Column.Integers(
                    name, row -> cell(row) instanceof LongValue value ? value.getLongValue() : Column.Integers.MISSING);
        }
        if (type.isCompatible(DoubleValue.class)) {
            return new Column.Numbers(
                    name, row -> cell(row) instanceof DoubleValue value ? value.getDoubleValue() : Double.NaN);
        }
        return new Column.Texts(name, row -> text(cell(row)));
    }

    private static List<String> items(DataCell cell) {
        var items = new ArrayList<String>();
        if (cell instanceof CollectionDataValue list) {
            for (DataCell item : list) {
                String text = text(item);
                if (text != null) {
                    items.add(text);
                }
            }
        }
        return items;
    }

    private static @Nullable String text(DataCell cell) {
        if (cell.isMissing()) {
            return null;
        }
        return cell instanceof StringValue value ? value.getStringValue() : cell.toString();
    }
}
