package org.biorules.core.chain.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.biorules.core.rule.Bits;
import weka.core.Utils;

class GainCeilingTest {
    /** A column is the order of its labels, where true is the rare one. */
    @Property(seed = "1", tries = 300)
    void aBoundIsTheGainOfTheBestCutAndALooseOneHoldsWithoutAnySample(@ForAll long seed) {
        var random = new Random(seed);
        int size = 6 + random.nextInt(random.nextBoolean() ? 30 : 600);
        int rare = 2 + random.nextInt(size / 2 - 1);
        var options = new TreeOptions(TreeOptions.PRUNING, 1 + random.nextInt(2));
        var labels = new ArrayList<>(Collections.nCopies(rare, true));
        labels.addAll(Collections.nCopies(size - rare, false));
        var own = new GainCeiling(rare, size - rare, options);
        GainCeiling loose = GainCeiling.lessAnyOne(rare, size - rare, options);
        for (int column = 0; column < 10; column++) {
            Collections.shuffle(labels, random);
            labels.subList(0, random.nextInt(size / 4)).sort(random.nextBoolean() ? null : Collections.reverseOrder());
            assertThat(bound(own, labels) - bestGain(labels, options)).isBetween(-1e-12, 1e-8);
            var fewer = new ArrayList<>(labels);
            fewer.remove(random.nextInt(size));
            assertThat(bound(loose, labels)).isGreaterThan(bestGain(fewer, options) - 1e-12);
        }
    }

    private static double bound(GainCeiling ceiling, List<Boolean> labels) {
        long[][] places = {Bits.none(labels.size()), Bits.none(labels.size())};
        for (int place = 0; place < labels.size(); place++) {
            Bits.set(places[labels.get(place) ? 0 : 1], place);
        }
        return ceiling.bound(places[0], places[1], 0, places[0].length, 0);
    }

    private static double bestGain(List<Boolean> labels, TreeOptions options) {
        int size = labels.size();
        int rare = Collections.frequency(labels, true);
        double minSide = options.minSide(size) - Utils.SMALL;
        double best = 0;
        int cuts = 0;
        int rareLeft = 0;
        for (int left = 1; left < size; left++) {
            rareLeft += labels.get(left - 1) ? 1 : 0;
            if (left > minSide && size - left > minSide) {
                cuts++;
                double after = Entropy.of(rareLeft, left - rareLeft)
                        + Entropy.of(rare - rareLeft, size - left - rare + rareLeft);
                best = Math.max(best, Entropy.of(rare, size - rare) - after);
            }
        }
        return (best - Utils.log2(cuts)) / size;
    }
}
