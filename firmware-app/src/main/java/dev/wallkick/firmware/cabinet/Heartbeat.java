package dev.wallkick.firmware.cabinet;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Watchdog;
import java.util.function.LongSupplier;

/** Tells the watchdog that all is well, but only while frames advance. A slow card or network does not stop it. */
final class Heartbeat {
    private static final long PERIOD_NANOS = 250_000_000L;

    private final Watchdog watchdog;
    private final Clock clock;
    private final LongSupplier ticks;
    private long ticksSeen;
    private long fedAt;
    private volatile boolean framesHaveEnded;

    Heartbeat(Watchdog watchdog, Clock clock, LongSupplier ticks) {
        this.watchdog = watchdog;
        this.clock = clock;
        this.ticks = ticks;
    }

    /** The last save may take longer than the watchdog would wait. */
    void stopWatchingFrames() {
        framesHaveEnded = true;
    }

    void step() {
        long ticksNow = ticks.getAsLong();
        long now = clock.nanos();
        boolean first = ticksSeen == 0;
        if ((ticksNow == ticksSeen && !framesHaveEnded) || (!first && now - fedAt < PERIOD_NANOS)) {
            return;
        }
        if (first) {
            watchdog.ready();
        }
        watchdog.feed();
        ticksSeen = ticksNow;
        fedAt = now;
    }

    /** How long its thread may rest between steps. */
    long restNanos() {
        return ticksSeen == 0 ? PERIOD_NANOS / 10 : PERIOD_NANOS;
    }
}
