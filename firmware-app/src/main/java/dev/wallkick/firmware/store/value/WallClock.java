package dev.wallkick.firmware.store.value;

import dev.wallkick.hal.Clock;
import java.util.concurrent.TimeUnit;

/** The date, for any thread and without waiting: the storage worker looks it up, and it runs on from there. */
public final class WallClock {
    private static final long LOOK_EVERY_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long UNKNOWN = Long.MIN_VALUE;
    private static final int MINUTES_PER_DAY = 24 * 60;

    private final Clock clock;
    private volatile long secondsAhead = UNKNOWN;
    private volatile int offsetMinutes;
    private long lookAt;

    public WallClock(Clock clock) {
        this.clock = clock;
        lookAt = clock.nanos();
    }

    public void step() {
        if (clock.nanos() - lookAt >= 0) {
            lookAt = clock.nanos() + LOOK_EVERY_NANOS;
            long date = clock.epochSeconds();
            offsetMinutes = date == Clock.NO_DATE ? 0 : clock.utcOffsetMinutes();
            secondsAhead = date == Clock.NO_DATE ? UNKNOWN : date - monotonicSeconds();
        }
    }

    public Moment now() {
        long ahead = secondsAhead;
        return ahead == UNKNOWN ? Moment.UNKNOWN : new Moment(ahead + monotonicSeconds(), offsetMinutes);
    }

    /** As {@link Moment#day}, or -1 if unknown. */
    public long day() {
        return Math.floorDiv(localMinutes(), MINUTES_PER_DAY);
    }

    /** Minutes since midnight, or -1 if unknown. */
    public int minuteOfDay() {
        return (int) (localMinutes() % MINUTES_PER_DAY);
    }

    private long localMinutes() {
        long ahead = secondsAhead;
        return ahead == UNKNOWN ? -1 : (ahead + monotonicSeconds()) / 60 + offsetMinutes;
    }

    private long monotonicSeconds() {
        return TimeUnit.NANOSECONDS.toSeconds(clock.nanos());
    }
}
