package org.biorules.core.describe;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.rule.Bits;
import org.jspecify.annotations.Nullable;

/** Which of some terms lie above or below each other. Terms that the ontology lacks are related to nothing else. */
final class Relatives {
    private final Ontology ontology;
    private final int[] numbers;
    /** For each term of the ontology its first place here, and for each place the next one of the same term; -1 ends. */
    private final int[] first;

    private final int[] next;
    private final AtomicReferenceArray<long @Nullable []> known;

    Relatives(Ontology ontology, List<String> termIds) {
        this.ontology = ontology;
        numbers = termIds.stream().mapToInt(ontology::find).toArray();
        first = new int[ontology.size()];
        next = new int[numbers.length];
        Arrays.fill(first, -1);
        for (int place = 0; place < numbers.length; place++) {
            if (numbers[place] != Ontology.UNKNOWN) {
                next[place] = first[numbers[place]];
                first[numbers[place]] = place;
            }
        }
        known = new AtomicReferenceArray<>(numbers.length);
    }

    /** Whether the terms at these places are the same, or one lies above the other. */
    boolean related(int a, int b) {
        return Bits.has(of(a), b);
    }

    /** The places of the term itself, its ancestors and its descendants; must not be changed. */
    long[] of(int place) {
        long[] kin = known.get(place);
        return kin != null ? kin : find(place);
    }

    private long[] find(int place) {
        int term = numbers[place];
        long[] kin;
        if (term == Ontology.UNKNOWN) {
            kin = Bits.of(numbers.length, new int[] {place});
        } else {
            kin = under(term);
            mark(ontology.ancestors(term), kin);
        }
        known.set(place, kin);
        return kin;
    }

    /** The places of a term of the ontology and of its descendants. */
    long[] under(int term) {
        long[] places = Bits.none(numbers.length);
        mark(new int[] {term}, places);
        mark(ontology.descendants(term), places);
        return places;
    }

    private void mark(int[] terms, long[] places) {
        for (int term : terms) {
            for (int place = first[term]; place >= 0; place = next[place]) {
                Bits.set(places, place);
            }
        }
    }
}
