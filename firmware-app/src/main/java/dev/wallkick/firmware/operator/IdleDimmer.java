package dev.wallkick.firmware.operator;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

/** Fades the panel down when no one has touched the cabinet for long, and later puts it to sleep. */
public final class IdleDimmer {
    private static final int FADE_TICKS = 2 * TICKS_PER_SECOND;
    private static final int DIMMED_DIVISOR = 4;

    private final long dimAt;
    private final long sleepAt;
    private long idleTicks;

    public IdleDimmer(OperatorSettings settings) {
        dimAt = ticksOrNever(settings.dimAfterSeconds());
        sleepAt = ticksOrNever(settings.sleepAfterSeconds());
    }

    public void tick() {
        idleTicks++;
    }

    /** Call on any press. Returns whether the panel was asleep, in which case the press should do nothing else. */
    public boolean wake() {
        boolean wasAsleep = isAsleep();
        idleTicks = 0;
        return wasAsleep;
    }

    /** While asleep the cabinet shows black and is silent. */
    public boolean isAsleep() {
        return idleTicks >= sleepAt;
    }

    /** The brightness to show in place of the one given. Dimming never takes a lit panel to 0. */
    public int brightness(int awake) {
        int dimmed = Math.min(Math.max(awake / DIMMED_DIVISOR, 1), awake);
        int faded = (int) Math.min(Math.max(idleTicks - dimAt, 0), FADE_TICKS);
        return awake - (awake - dimmed) * faded / FADE_TICKS;
    }

    private static long ticksOrNever(int seconds) {
        return seconds == 0 ? Long.MAX_VALUE : (long) seconds * TICKS_PER_SECOND;
    }
}
