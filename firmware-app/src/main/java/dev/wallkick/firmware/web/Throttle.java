package dev.wallkick.firmware.web;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Lets so many threads a second go on, in the order that they came. */
final class Throttle {
    /** After a lull, this much time's worth may come at once. */
    private static final long SAVED = TimeUnit.MILLISECONDS.toNanos(100);

    private final long nanosEach;
    private long paidUntil = System.nanoTime() - SAVED;

    Throttle(int perSecond) {
        nanosEach = TimeUnit.SECONDS.toNanos(1) / perSecond;
    }

    void await() {
        LockSupport.parkNanos(nanosToWait(System.nanoTime()));
    }

    synchronized long nanosToWait(long now) {
        paidUntil = now + Math.max(paidUntil - now, -SAVED) + nanosEach;
        return Math.max(paidUntil - now, 0);
    }
}
