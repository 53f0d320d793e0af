package org.biorules.core.rule;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Keeps the first so many items of an order without ties. Threads may share it; the order of offers changes nothing. */
public final class Best<T> {
    private final Comparator<T> order;
    private final long capacity;
    private final PriorityQueue<T> worstFirst;
    private volatile @Nullable T last;

    public Best(Comparator<T> order, long capacity) {
        this.order = order;
        this.capacity = capacity;
        worstFirst = new PriorityQueue<>(order.reversed());
    }

    /** The item that the next must beat; null while there is room. */
    public @Nullable T last() {
        return last;
    }

    /** Takes no lock, so ask this before {@link #add}. */
    public boolean wants(T item) {
        T rival = last;
        return rival == null || order.compare(item, rival) < 0;
    }

    public synchronized void add(T item) {
        worstFirst.add(item);
        if (worstFirst.size() > capacity) {
            worstFirst.remove();
        }
        if (worstFirst.size() == capacity) {
            last = worstFirst.element();
        }
    }

    /** Best first. */
    public synchronized List<T> sorted() {
        return worstFirst.stream().sorted(order).toList();
    }
}
