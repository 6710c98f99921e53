package dev.wallkick.hal.mock;

import dev.wallkick.hal.Clock;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** A clock that starts at 0 and moves only when it is told to, or when it is slept on. */
public final class ManualClock implements Clock {
    private final AtomicLong now = new AtomicLong();
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile long dateAtZero = NO_DATE;
    private volatile int offsetMinutes;

    /** The date is unknown until it is set, and then moves with the clock. */
    public void setDate(long epochSeconds, int utcOffsetMinutes) {
        offsetMinutes = utcOffsetMinutes;
        dateAtZero = epochSeconds - TimeUnit.NANOSECONDS.toSeconds(nanos());
    }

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

    @Override
    public long epochSeconds() {
        return dateAtZero == NO_DATE ? NO_DATE : dateAtZero + TimeUnit.NANOSECONDS.toSeconds(nanos());
    }

    @Override
    public int utcOffsetMinutes() {
        return offsetMinutes;
    }
}
