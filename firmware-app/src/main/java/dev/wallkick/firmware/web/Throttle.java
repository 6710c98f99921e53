package dev.wallkick.firmware.web;

import java.util.concurrent.Executor;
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

    /**
     * A request waits for its turn before the server has made its buffers, and so before anyone knows whose it is.
     * Buffers that wait grow old, and bring on a full collection that costs frames.
     */
    Executor before(Executor threads) {
        return request -> threads.execute(() -> {
            LockSupport.parkNanos(nanosToWait(System.nanoTime()));
            request.run();
        });
    }

    synchronized long nanosToWait(long now) {
        paidUntil = now + Math.max(paidUntil - now, -SAVED) + nanosEach;
        return Math.max(paidUntil - now, 0);
    }
}
