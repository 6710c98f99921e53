package dev.wallkick.firmware.tool.bench;

import dev.wallkick.hal.Clock;

/** Time that passes only when a benchmark says so. The mocks have a fuller one, but they are not in the firmware. */
final class SteppedClock implements Clock {
    private long now;

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public void sleepUntil(long nanos) {
        now = nanos;
    }

    @Override
    public void wake() {}

    void advance(long nanos) {
        sleepUntil(now + nanos);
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
