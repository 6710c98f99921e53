package dev.wallkick.firmware.tool;

import dev.wallkick.hal.Clock;

/** For a command that needs no date. To learn whether the date is right can mean loading native code, which is slow. */
record UndatedClock(Clock clock) implements Clock {
    @Override
    public long nanos() {
        return clock.nanos();
    }

    @Override
    public void sleepUntil(long nanos) {
        clock.sleepUntil(nanos);
    }

    @Override
    public void wake() {
        clock.wake();
    }

    @Override
    public long epochSeconds() {
        return NO_DATE;
    }

    @Override
    public int utcOffsetMinutes() {
        return 0;
    }
}
