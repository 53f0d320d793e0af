package org.biorules.core.ontology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A directed acyclic graph over numbers. Nothing here recurses, so a chain may be of any depth. */
final class Graph {
    private final int[][] parents;
    private final int[][] children;
    private final int[] topDown;
    private final int[] depth;
    private final int[] height;
    private final AtomicReferenceArray<int @Nullable []> ancestors;

    Graph(int[][] parents, Function<List<Integer>, RuntimeException> cycleError) {
        this.parents = parents;
        int size = parents.length;
        children = invert(parents);
        ancestors = new AtomicReferenceArray<>(size);
        topDown = new int[size];
        depth = new int[size];
        height = new int[size];
        int[] waiting = new int[size];
        int placed = 0;
        for (int t = 0; t < size; t++) {
            waiting[t] = parents[t].length;
            if (waiting[t] == 0) {
                topDown[placed++] = t;
            } else {
                depth[t] = Integer.MAX_VALUE;
            }
        }
        for (int i = 0; i < placed; i++) {
            placed = placeChildren(topDown[i], waiting, placed);
        }
        if (placed < size) {
            throw cycleError.apply(cycle(waiting));
        }
        for (int i = size - 1; i >= 0; i--) {
            raiseParents(topDown[i]);
        }
    }

    private int placeChildren(int parent, int[] waiting, int placed) {
        int next = placed;
        for (int child : children[parent]) {
            depth[child] = Math.min(depth[child], depth[parent] + 1);
            if (--waiting[child] == 0) {
                topDown[next++] = child;
            }
        }
        return next;
    }

    private void raiseParents(int child) {
        for (int parent : parents[child]) {
            height[parent] = Math.max(height[parent], height[child] + 1);
        }
    }

    private static int[][] invert(int[][] edges) {
        int[] counts = new int[edges.length];
        for (int[] targets : edges) {
            for (int target : targets) {
                counts[target]++;
            }
        }
        int[][] inverse = new int[edges.length][];
        Arrays.setAll(inverse, t -> new int[counts[t]]);
        for (int t = edges.length - 1; t >= 0; t--) {
            for (int target : edges[t]) {
                inverse[target][--counts[target]] = t;
            }
        }
        return inverse;
    }

    /** Every node that still waits has a parent that does, so following those must come round. */
    private List<Integer> cycle(int[] waiting) {
        var path = new LinkedHashSet<Integer>();
        int t = IntStream.range(0, waiting.length)
                .filter(i -> waiting[i] > 0)
                .findFirst()
                .orElseThrow();
        while (path.add(t)) {
            t = IntStream.of(parents[t]).filter(p -> waiting[p] > 0).findFirst().orElseThrow();
        }
        var cycle = new ArrayList<>(path);
        cycle.add(t);
        return cycle.subList(cycle.indexOf(t), cycle.size());
    }

    /** The distinct values of {@code values[0..n)}, ascending. Reorders {@code values}. */
    static int[] sortedSet(int[] values, int n) {
        if (n > 1) {
            Arrays.sort(values, 0, n);
        }
        int kept = 0;
        for (int i = 0; i < n; i++) {
            if (kept == 0 || values[i] != values[kept - 1]) {
                values[kept++] = values[i];
            }
        }
        return kept == values.length ? values : Arrays.copyOf(values, kept);
    }

    int[] parents(int t) {
        return parents[t];
    }

    int[] children(int t) {
        return children[t];
    }

    int[] topDown() {
        return topDown;
    }

    int depth(int t) {
        return depth[t];
    }

    int height(int t) {
        return height[t];
    }

    int[] ancestors(int t) {
        int[] known = ancestors.get(t);
        if (known == null) {
            known = reach(t, parents);
            ancestors.set(t, known);
        }
        return known;
    }

    int[] descendants(int t) {
        return reach(t, children);
    }

    private static int[] reach(int from, int[][] edges) {
        var seen = new BitSet();
        int[] found = new int[16];
        found[0] = from;
        int n = 1;
        for (int i = 0; i < n; i++) {
            for (int next : edges[found[i]]) {
                if (!seen.get(next)) {
                    seen.set(next);
                    if (n == found.length) {
                        found = Arrays.copyOf(found, 2 * n);
                    }
                    found[n++] = next;
                }
            }
        }
        int[] reached = Arrays.copyOfRange(found, 1, n);
        Arrays.sort(reached);
        return reached;
    }
}
