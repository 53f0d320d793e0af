package org.biorules.core.relate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.biorules.core.run.Progress;
import org.biorules.core.run.Run;

class KeySortTest {
    @Property(seed = "1", tries = 100)
    void sortsAsAComparisonOfKeysAndThenItemsDoes(@ForAll long seed) {
        var random = new Random(seed);
        int size = random.nextInt(1 << random.nextInt(15));
        long[] pool = LongStream.generate(() -> random.nextLong() >> random.nextInt(Long.SIZE))
                .limit(1 + random.nextInt(1 << random.nextInt(15)))
                .toArray();
        long[] keys = random.ints(size, 0, pool.length).mapToLong(i -> pool[i]).toArray();
        long[] items = random.longs(size, 0, Long.MAX_VALUE).toArray();
        long[] expected = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.<Integer, Long>comparing(i -> keys[i], Long::compareUnsigned)
                        .thenComparingLong(i -> items[i]))
                .mapToLong(i -> items[i])
                .toArray();
        KeySort.sort(keys, items, new Run(1 + random.nextInt(3), Progress.NONE));
        assertThat(items).isEqualTo(expected);
    }
}
