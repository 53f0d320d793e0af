package org.biorules.core.relate;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.biorules.core.annotation.Propagator;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.rule.Labels;
import org.biorules.core.run.Run;

/**
 * The rows that are counted. A profile stands for all objects that have the same terms on both sides, ancestors
 * included, so the work depends on the number of distinct term sets and not on the number of objects.
 */
final class Profiles {
    /** What a group and its profile take beside their terms. */
    private static final int OVERHEAD = 400;

    private final Population population;
    private final Side left;
    private final Side right;
    private final int[] weights;
    private final int[][] withLeftTerm;
    private final ThenColumns thenColumns;
    private final List<List<Integer>> groups = new ArrayList<>();
    private final int total;
    private long bytes;

    Profiles(Population population, Ontology leftTerms, Ontology rightTerms, boolean propagate, Run run) {
        this.population = population;
        bytes = population.bytes();
        var upLeft = new Propagator(leftTerms, propagate);
        var upRight = new Propagator(rightTerms, propagate);
        var numbers = new LinkedHashMap<List<IntBuffer>, Integer>();
        for (int g = 0; g < population.groups().size(); g++) {
            run.check();
            Population.Group group = population.groups().get(g);
            if (group.left().length > 0 && group.right().length > 0) {
                int[] ifs = upLeft.add(group.left()).take();
                int[] thens = upRight.add(group.right()).take();
                int profile = numbers.computeIfAbsent(
                        List.of(IntBuffer.wrap(ifs), IntBuffer.wrap(thens)), key -> groups.size());
                if (profile == groups.size()) {
                    groups.add(new ArrayList<>(1));
                    bytes += Integer.BYTES * 2L * (ifs.length + thens.length);
                }
                groups.get(profile).add(g);
                bytes += OVERHEAD;
                Room.require(bytes, "The distinct sets of terms", "Choose one aspect for each side");
            }
        }
        weights = groups.stream()
                .mapToInt(some -> some.stream().mapToInt(population::size).sum())
                .toArray();
        total = IntStream.of(weights).sum();
        left = new Side(leftTerms, propagate, half(numbers.keySet(), 0), weights);
        right = new Side(rightTerms, propagate, half(numbers.keySet(), 1), weights);
        withLeftTerm = left.transpose();
        thenColumns = ThenColumns.of(right, weights.length);
    }

    private static int[][] half(Set<List<IntBuffer>> profiles, int side) {
        return profiles.stream().map(both -> both.get(side).array()).toArray(int[][]::new);
    }

    Population population() {
        return population;
    }

    Side left() {
        return left;
    }

    Side right() {
        return right;
    }

    ThenColumns thenColumns() {
        return thenColumns;
    }

    int size() {
        return weights.length;
    }

    /** The number of objects that have a term on both sides. */
    int total() {
        return total;
    }

    /** The memory that it takes, with the population. */
    long bytes() {
        return bytes;
    }

    /** How many objects the profile stands for. */
    int weight(int profile) {
        return weights[profile];
    }

    int[] withLeftTerm(int term) {
        return withLeftTerm[term];
    }

    /** The profiles that have both terms. */
    int[] withBoth(int ifTerm, int thenTerm) {
        return IntStream.of(withLeftTerm[ifTerm])
                .filter(profile -> Arrays.binarySearch(right.terms(profile), thenTerm) >= 0)
                .toArray();
    }

    /** The first objects of these profiles, in the order of their ids. */
    Labels members(int[] profiles, int most) {
        int[] objects = population.objects(
                IntStream.of(profiles)
                        .flatMap(profile -> groups.get(profile).stream().mapToInt(Integer::intValue)),
                most);
        return new Labels(
                IntStream.of(objects).mapToObj(population::id).toList(),
                IntStream.of(objects).mapToObj(population::name).toList());
    }
}
