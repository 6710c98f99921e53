package dev.wallkick.sim.machine;

import java.util.concurrent.TimeUnit;

/** Turns real time into the simulated milliseconds that are due. */
final class RealTimePace {
    private static final long NANOS_PER_MILLI = TimeUnit.MILLISECONDS.toNanos(1);
    /** After the computer has stalled or slept, the game goes on from where it was rather than race to catch up. */
    private static final long LONGEST_CATCH_UP_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private long owedNanos;

    int millisDue(long realNanos, int slowdown) {
        owedNanos += Math.min(realNanos, LONGEST_CATCH_UP_NANOS) / slowdown;
        int due = (int) (owedNanos / NANOS_PER_MILLI);
        owedNanos %= NANOS_PER_MILLI;
        return due;
    }
}
