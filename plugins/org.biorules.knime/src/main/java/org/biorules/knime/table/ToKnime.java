package org.biorules.knime.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.biorules.core.run.Run;
import org.biorules.core.table.Column;
import org.biorules.core.table.Table;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.RowKey;
import org.knime.core.data.collection.CollectionCellFactory;
import org.knime.core.data.collection.ListCell;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;

/** Writes the engine's tables as KNIME's. */
public final class ToKnime {
    private static final int SHARED_ITEMS = 1 << 17;

    private ToKnime() {}

    private record Output(DataColumnSpec spec, IntFunction<DataCell> cell) {
        Output(Column column, DataType type, IntFunction<DataCell> cell) {
            this(new DataColumnSpecCreator(column.name(), type).createSpec(), cell);
        }
    }

    public static DataTableSpec spec(Table table, ListForm lists) {
        return Provenances.attach(
                outputs(table, lists).stream().map(Output::spec).toList(), table.provenance());
    }

    public static BufferedDataTable table(Table table, ListForm lists, ExecutionContext context, Run run) {
        List<Output> outputs = outputs(table, lists);
        IntFunction<RowKey> keys = keys(table);
        var stage = new RowProgress("Writing the result", table.size(), run);
        BufferedDataContainer container = context.createDataContainer(spec(table, lists), false);
        try {
            for (int row = 0; row < table.size(); row++) {
                stage.reached(row);
                var cells = new DataCell[outputs.size()];
                for (int column = 0; column < cells.length; column++) {
                    cells[column] = outputs.get(column).cell().apply(row);
                }
                container.addRowToTable(new DefaultRow(keys.apply(row), cells));
            }
        } finally {
            container.close();
        }
        return container.getTable();
    }

    /** Rows that come from an input keep their RowIDs, unless one of them is repeated. */
    private static IntFunction<RowKey> keys(Table table) {
        for (Column column : table.columns()) {
            if (column instanceof Column.Foreign foreign && foreign.type() instanceof StoredColumn stored) {
                if (IntStream.range(0, table.size())
                                .mapToObj(foreign.cell())
                                .distinct()
                                .count()
                        == table.size()) {
                    return row -> stored.table().key((int) foreign.cell().apply(row));
                }
                break;
            }
        }
        return row -> RowKey.createRowKey((long) row);
    }

    private static List<Output> outputs(Table table, ListForm lists) {
        return table.columns().stream().map(column -> output(column, lists)).toList();
    }

    private static Output output(Column column, ListForm lists) {
        return switch (column) {
            case Column.Texts texts -> text(texts);
            case Column.Integers whole ->
                new Output(
                        column,
                        LongCell.TYPE,
                        row -> whole.get(row) == Column.Integers.MISSING
                                ? DataType.getMissingCell()
                                : new LongCell(whole.get(row)));
            case Column.Numbers numbers ->
                new Output(
                        column,
                        DoubleCell.TYPE,
                        row -> Double.isNaN(numbers.get(row))
                                ? DataType.getMissingCell()
                                : new DoubleCell(numbers.get(row)));
            case Column.Flags flags ->
                new Output(column, BooleanCell.TYPE, row -> flags.get(row) ? BooleanCell.TRUE : BooleanCell.FALSE);
            case Column.Lists items -> lists == ListForm.TEXT ? text(items) : list(items);
            case Column.Foreign foreign ->
                lists == ListForm.TEXT && foreign.readable() instanceof Column.Lists ? text(foreign) : passed(foreign);
        };
    }

    private static Output text(Column column) {
        var cells = new Repeats<String>(StringCell::new);
        return new Output(column, StringCell.TYPE, row -> {
            String text = column.text(row);
            return text == null ? DataType.getMissingCell() : cells.of(text);
        });
    }

    private static Output list(Column.Lists column) {
        // Lists of members and of terms repeat a few thousand ids millions of times.
        var shared = new HashMap<String, StringCell>();
        var cells = new Repeats<List<String>>(items -> {
            if (shared.size() > SHARED_ITEMS) {
                shared.clear();
            }
            var list = new ArrayList<StringCell>(items.size());
            for (String item : items) {
                list.add(shared.computeIfAbsent(item, StringCell::new));
            }
            return CollectionCellFactory.createListCell(list);
        });
        return new Output(column, ListCell.getCollectionType(StringCell.TYPE), row -> cells.of(column.get(row)));
    }

    private static Output passed(Column.Foreign column) {
        var stored = (StoredColumn) column.type();
        var creator = new DataColumnSpecCreator(stored.spec());
        creator.setName(column.name());
        return new Output(
                creator.createSpec(), row -> stored.cell((int) column.cell().apply(row)));
    }

    /** Gives a run of equal values one cell. */
    private static final class Repeats<T> {
        private final Function<T, DataCell> create;
        private @Nullable T value;
        private DataCell cell = DataType.getMissingCell();

        Repeats(Function<T, DataCell> create) {
            this.create = create;
        }

        DataCell of(T next) {
            if (!next.equals(value)) {
                value = next;
                cell = create.apply(next);
            }
            return cell;
        }
    }
}
