package org.biorules.knime.table;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.biorules.core.table.Column;
import org.biorules.core.table.Table;
import org.knime.core.node.BufferedDataTable;

/**
 * What the engine makes of KNIME's tables, such as an ontology, so that no further node or loop pass builds it again.
 * KNIME's tables never change. A form goes with its table, or sooner when memory is short; it must be safe to share
 * among threads, and must not refer to the table.
 */
public final class Forms {
    private static final Map<BufferedDataTable, Map<Key, SoftReference<Object>>> KEPT = new WeakHashMap<>();

    /** The form of a type that the {@code sources} columns give under these {@code names}. */
    private record Key(Class<?> type, List<String> names, List<String> sources) {}

    private record Place(BufferedDataTable data, Key key) {}

    private Forms() {}

    /** {@code input} has an input's rows, and its columns under any names. */
    public static synchronized <T> Optional<T> find(Table input, Class<T> type) {
        return place(input, type)
                .map(place -> KEPT.getOrDefault(place.data, Map.of()).get(place.key))
                .map(SoftReference::get)
                .map(type::cast);
    }

    /** Keeps the form that was built from an input. */
    public static void keep(Table input, Object form) {
        place(input, form.getClass()).ifPresent(place -> keep(place, form));
    }

    /** Keeps the form that an output was written from. */
    public static void keep(BufferedDataTable written, Table output, Object form) {
        keep(new Place(written, new Key(form.getClass(), output.names(), output.names())), form);
    }

    private static synchronized void keep(Place place, Object form) {
        KEPT.computeIfAbsent(place.data, data -> new HashMap<>()).put(place.key, new SoftReference<>(form));
    }

    static synchronized boolean exist(BufferedDataTable data) {
        return KEPT.getOrDefault(data, Map.of()).values().stream().anyMatch(form -> !form.refersTo(null));
    }

    private static Optional<Place> place(Table input, Class<?> type) {
        var sources = new ArrayList<String>();
        BufferedDataTable data = null;
        for (Column column : input.columns()) {
            if (!(column instanceof Column.Foreign foreign && foreign.type() instanceof StoredColumn stored)) {
                return Optional.empty();
            }
            sources.add(stored.spec().getName());
            data = stored.table().data();
        }
        return Optional.ofNullable(data).map(table -> new Place(table, new Key(type, input.names(), sources)));
    }
}
