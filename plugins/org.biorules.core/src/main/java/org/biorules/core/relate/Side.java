package org.biorules.core.relate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.biorules.core.annotation.Propagator;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.rule.Labels;
import org.jspecify.annotations.Nullable;

/** One side of the rules: its terms, and which of them each profile has. See {@link Profiles}. */
final class Side {
    private static final int[] NONE = {};

    private final Ontology ontology;
    private final boolean propagate;
    private final int[][] terms;
    private final int[] counts;
    private final int[] profileCounts;
    private final @Nullable Labels[] labels;

    Side(Ontology ontology, boolean propagate, int[][] terms, int[] weights) {
        this.ontology = ontology;
        this.propagate = propagate;
        this.terms = terms;
        labels = new Labels[ontology.size()];
        counts = new int[ontology.size()];
        profileCounts = new int[ontology.size()];
        for (int profile = 0; profile < terms.length; profile++) {
            for (int term : terms[profile]) {
                counts[term] += weights[profile];
                profileCounts[term]++;
            }
        }
    }

    Ontology ontology() {
        return ontology;
    }

    /** The number of terms, also of those that no object has. */
    int size() {
        return counts.length;
    }

    /** How many terms some object has. */
    int used() {
        return (int) IntStream.of(counts).filter(count -> count > 0).count();
    }

    /** The terms of a profile, ascending. */
    int[] terms(int profile) {
        return terms[profile];
    }

    /** How many objects have the term. */
    int count(int term) {
        return counts[term];
    }

    /** How many profiles have the term. */
    int profileCount(int term) {
        return profileCounts[term];
    }

    /** Without propagation a parent's objects need not include its child's, so then no term has a parent. */
    int[] parents(int term) {
        return propagate ? ontology.parents(term) : NONE;
    }

    /** The parent that most objects have, or {@link Pairs#NO_PARENT}. */
    int largestParent(int term) {
        int largest = Pairs.NO_PARENT;
        for (int parent : parents(term)) {
            if (largest == Pairs.NO_PARENT || counts[parent] > counts[largest]) {
                largest = parent;
            }
        }
        return largest;
    }

    Propagator propagator() {
        return new Propagator(ontology, propagate);
    }

    Labels label(int term) {
        // Threads that meet here make equal, immutable labels.
        Labels label = labels[term];
        if (label == null) {
            label = new Labels(List.of(ontology.id(term)), List.of(ontology.name(term)));
            labels[term] = label;
        }
        return label;
    }

    /** The profiles of each term, ascending. */
    int[][] transpose() {
        int[][] profiles = new int[size()][];
        Arrays.setAll(profiles, term -> profileCounts[term] == 0 ? NONE : new int[profileCounts[term]]);
        int[] filled = new int[size()];
        for (int profile = 0; profile < terms.length; profile++) {
            for (int term : terms[profile]) {
                profiles[term][filled[term]++] = profile;
            }
        }
        return profiles;
    }
}
