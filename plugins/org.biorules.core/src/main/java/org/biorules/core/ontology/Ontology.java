package org.biorules.core.ontology;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.biorules.core.run.Provenance;
import org.biorules.core.table.Origin;

/**
 * Terms and their acyclic graph. Terms are numbered in the order of their ids, so ties that break by number break by
 * id. The arrays that it returns are its own and must not be changed.
 */
public final class Ontology {
    /** What {@link #find} gives for an id that is no term's. */
    public static final int UNKNOWN = -1;

    private static final int CYCLE_SHOWN = 30;

    private final List<Term> terms;
    private final Map<String, Integer> numbers;
    private final boolean[] obsolete;
    private final Graph graph;
    private final Provenance provenance;
    private final boolean flat;

    private Ontology(List<Term> terms, Origin origin, Provenance provenance, boolean flat) {
        this.terms = terms.stream().sorted(Comparator.comparing(Term::id)).toList();
        this.provenance = provenance;
        this.flat = flat;
        numbers = HashMap.newHashMap(terms.size() + terms.size() / 4);
        obsolete = new boolean[size()];
        var renamed = new BitSet();
        for (int t = 0; t < obsolete.length; t++) {
            Term term = term(t);
            numbers.put(term.id(), t);
            obsolete[t] = term.obsolete();
            if (!obsolete[t] && !term.altIds().isEmpty()) {
                renamed.set(t);
            }
        }
        renamed.stream().forEach(this::addAltIds);
        int[][] parents = new int[size()][];
        Arrays.setAll(parents, this::resolveParents);
        graph = new Graph(
                parents,
                cycle -> origin.error("the terms form a cycle, each a child of the next: "
                        + cycle.stream().limit(CYCLE_SHOWN).map(this::id).collect(Collectors.joining(" -> "))
                        + (cycle.size() > CYCLE_SHOWN ? " -> ..." : ".")));
    }

    /** From terms with distinct ids. Parents that are not among them are left out; a cycle is an error. */
    public static Ontology of(List<Term> terms, Origin origin, Provenance provenance) {
        return new Ontology(terms, origin, provenance, false);
    }

    /** What stands in when the user gives no ontology: these terms, unrelated. */
    public static Ontology flat(Collection<String> ids) {
        return new Ontology(
                ids.stream().distinct().map(Term::bare).toList(), Origin.named("The terms"), Provenance.NONE, true);
    }

    private void addAltIds(int t) {
        for (String alt : term(t).altIds()) {
            numbers.merge(alt, t, (old, current) -> obsolete[old] ? current : old);
        }
    }

    private int[] resolveParents(int t) {
        List<String> ids = term(t).parents();
        int[] found = new int[ids.size()];
        int n = 0;
        for (int i = 0; i < found.length; i++) {
            int parent = find(ids.get(i));
            if (parent != UNKNOWN) {
                found[n++] = parent;
            }
        }
        return Graph.sortedSet(found, n);
    }

    /** Whether this only stands in for an ontology that was not given. */
    public boolean isFlat() {
        return flat;
    }

    public int size() {
        return terms.size();
    }

    public List<Term> terms() {
        return terms;
    }

    public Term term(int t) {
        return terms.get(t);
    }

    public String id(int t) {
        return term(t).id();
    }

    public String name(int t) {
        return term(t).name();
    }

    public boolean isObsolete(int t) {
        return obsolete[t];
    }

    /** The number of the current term for an id, an alternative id or a replaced id; else {@link #UNKNOWN}. */
    public int find(String id) {
        return numbers.getOrDefault(id, UNKNOWN);
    }

    /** Ascending, as are all lists of terms here. */
    public int[] parents(int t) {
        return graph.parents(t);
    }

    public int[] children(int t) {
        return graph.children(t);
    }

    /** Every term above this one. */
    public int[] ancestors(int t) {
        return graph.ancestors(t);
    }

    /** Every term below this one. */
    public int[] descendants(int t) {
        return graph.descendants(t);
    }

    public boolean isAncestor(int above, int below) {
        return Arrays.binarySearch(ancestors(below), above) >= 0;
    }

    /** Whether the terms are the same, or one lies above the other. */
    public boolean related(int a, int b) {
        return a == b || isAncestor(a, b) || isAncestor(b, a);
    }

    /** The shortest path from a root, which has depth 0. */
    public int depth(int t) {
        return graph.depth(t);
    }

    /** The longest path to a leaf. */
    public int height(int t) {
        return graph.height(t);
    }

    /** All terms, each after its parents. */
    public int[] topDown() {
        return graph.topDown();
    }

    /** Only the terms of these aspects, as {@link Aspects#resolve} names them, and the edges among them. */
    public Ontology restrictTo(Set<String> aspects) {
        return new Ontology(
                terms.stream().filter(t -> aspects.contains(t.aspect())).toList(),
                Origin.named("The terms"),
                provenance,
                flat);
    }

    public Provenance provenance() {
        return provenance;
    }
}
