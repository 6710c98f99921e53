package dev.wallkick.hal.input;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;

/** Carries edges to the frame thread in order. Writers take turns; the reader never waits for one. */
final class EdgeRing {
    static final int CAPACITY = 1024;

    private final int[] edges = new int[CAPACITY];
    private final Clock clock;
    private volatile long written;
    private volatile long taken;

    EdgeRing(Clock clock) {
        this.clock = clock;
    }

    int room() {
        return CAPACITY - (int) (written - taken);
    }

    /** Adds an edge, for which the caller has found {@link #room}, and wakes the frame thread. */
    void put(int edge) {
        long position = written;
        edges[(int) (position % CAPACITY)] = edge;
        written = position + 1;
        clock.wake();
    }

    int nextEdge() {
        long position = taken;
        if (position == written) {
            return Edge.NONE;
        }
        int edge = edges[(int) (position % CAPACITY)];
        taken = position + 1;
        return edge;
    }
}
