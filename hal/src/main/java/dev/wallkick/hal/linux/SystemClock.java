package dev.wallkick.hal.linux;

import dev.wallkick.hal.Clock;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The kernel's monotonic clock. */
final class SystemClock implements Clock {
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Thread sleeper;

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public void sleepUntil(long nanos) {
        Thread current = Thread.currentThread();
        sleeper = current;
        while (!woken.getAndSet(false) && nanos - nanos() > 0 && !current.isInterrupted()) {
            LockSupport.parkNanos(nanos - nanos());
        }
    }

    @Override
    public void wake() {
        woken.set(true);
        Thread thread = sleeper;
        if (thread != null) {
            LockSupport.unpark(thread);
        }
    }
}
