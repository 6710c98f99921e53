package dev.wallkick.hal.mock;

import dev.wallkick.hal.Clock;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** A clock that starts at 0 and moves only when it is told to, or when it is slept on. */
public final class ManualClock implements Clock {
    private final AtomicLong now = new AtomicLong();
    private final AtomicBoolean woken = new AtomicBoolean();

    public void advance(long nanos) {
        now.addAndGet(nanos);
    }

    public void advanceMillis(long millis) {
        advance(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** Whether {@link #wake} has been called since the last sleep. */
    public boolean isWoken() {
        return woken.get();
    }

    @Override
    public long nanos() {
        return now.get();
    }

    /** Jumps to that time, unless it has been woken. */
    @Override
    public void sleepUntil(long nanos) {
        if (!woken.getAndSet(false)) {
            advance(Math.max(0, nanos - nanos()));
        }
    }

    @Override
    public void wake() {
        woken.set(true);
    }
}
