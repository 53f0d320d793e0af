package org.biorules.core.relate;

import org.biorules.core.run.BadInputException;
import org.biorules.core.run.Words;

/** Refuses work that would not fit in Java's heap, before it runs out. */
final class Room {
    /** The rest is for the ontologies, the result and the collector. */
    private static final double SHARE = 0.7;

    private static final long HEAP = Runtime.getRuntime().maxMemory();

    private Room() {}

    /** {@code what} is plural, as in "20,000,000 pairs of terms"; {@code remedy} starts a sentence. */
    static void require(long bytes, String what, String remedy) {
        if (bytes > SHARE * HEAP) {
            throw new BadInputException(what + " do not fit in the " + Words.grouped(HEAP >> 20)
                    + " MB that Java may use. " + remedy + ", or allow Java more memory (-Xmx).");
        }
    }
}
