package dev.wallkick.hal.hub75;

import java.util.concurrent.TimeUnit;

/**
 * Darkens the panel while its refresh stalls, and tells a stall that passes from a hang. It counts its own looks rather
 * than time, so that a pause of the whole machine is neither.
 */
public final class StallGuard {
    /** From one look to the next. */
    public static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Waiting is safe in the dark, and hangs this far apart never reach the unit's limit of starts. */
    private static final long LOOKS_TO_BE_HUNG = TimeUnit.SECONDS.toNanos(30) / PERIOD_NANOS;

    private final Refresher refresher;
    private boolean wasRefreshing;
    private int rows;
    private int looksStill;

    public StallGuard(Refresher refresher) {
        this.refresher = refresher;
    }

    /** Returns false once the refresh has hung. A refresh that goes on lights the panel again by itself. */
    public boolean look(boolean refreshing) {
        int swept = refresher.rowsSwept();
        looksStill = refreshing && wasRefreshing && swept == rows ? looksStill + 1 : 0;
        wasRefreshing = refreshing;
        rows = swept;
        if (looksStill > 0) {
            refresher.darken();
        }
        return looksStill < LOOKS_TO_BE_HUNG;
    }
}
