package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.engine.Match;

/** Says when ticks are due. Each is timed from the start rather than from the last, so they never drift. */
final class Metronome {
    /** After a stall, more than this would drop the piece before the player could see it. */
    static final int MAX_CATCH_UP = 4;

    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    private final long start;
    private long next = 1;

    Metronome(long start) {
        this.start = start;
    }

    /** When the next tick is due, or the one so many after it. */
    long dueAfter(int ticks) {
        long seconds = (next + ticks) / Match.TICKS_PER_SECOND;
        long rest = (next + ticks) % Match.TICKS_PER_SECOND;
        return start + seconds * NANOS_PER_SECOND + rest * NANOS_PER_SECOND / Match.TICKS_PER_SECOND;
    }

    /** Returns how many ticks to run now, and forgives any beyond {@link #MAX_CATCH_UP}. */
    int takeDue(long now) {
        int due = 0;
        while (now - dueAfter(0) >= 0) {
            next++;
            due = Math.min(due + 1, MAX_CATCH_UP);
        }
        return due;
    }
}
