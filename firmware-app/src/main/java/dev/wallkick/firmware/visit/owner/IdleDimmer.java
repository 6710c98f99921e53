package dev.wallkick.firmware.visit.owner;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import java.util.List;

/** Fades the panel down when no one has touched the cabinet for long, and puts it to sleep later, or after hours. */
public final class IdleDimmer {
    private static final int FADE_TICKS = 2 * TICKS_PER_SECOND;
    private static final int DIMMED_DIVISOR = 4;

    private final long dimAt;
    private final long sleepAt;
    private final List<Integer> openingHours;
    private long idleTicks;
    private boolean closed;

    public IdleDimmer(OperatorSettings settings) {
        dimAt = ticksOrNever(settings.dimAfterSeconds());
        sleepAt = ticksOrNever(settings.sleepAfterSeconds());
        openingHours = settings.openingHours();
    }

    /**
     * Outside opening hours the panel sleeps as soon as no one is using it, and no press wakes it. It wakes at opening.
     *
     * @param minuteOfDay negative while the clock is not set, and the hours are then ignored
     */
    public void keepHours(int minuteOfDay, boolean inUse) {
        boolean closedNow = !inUse && minuteOfDay >= 0 && !isOpenAt(minuteOfDay);
        if (closed && !closedNow) {
            idleTicks = 0;
        }
        closed = closedNow;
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

    /** Whether it is out of hours. */
    public boolean isClosed() {
        return closed;
    }

    /** While asleep the cabinet shows black and is silent. */
    public boolean isAsleep() {
        return closed || idleTicks >= sleepAt;
    }

    /** The brightness to show in place of the one given. Dimming never takes a lit panel to 0. */
    public int brightness(int awake) {
        int dimmed = Math.min(Math.max(awake / DIMMED_DIVISOR, 1), awake);
        int faded = (int) Math.min(Math.max(idleTicks - dimAt, 0), FADE_TICKS);
        return awake - (awake - dimmed) * faded / FADE_TICKS;
    }

    private boolean isOpenAt(int minute) {
        for (int index = 0; index + 1 < openingHours.size(); index += 2) {
            int opens = openingHours.get(index);
            int closes = openingHours.get(index + 1);
            if (opens < closes ? minute >= opens && minute < closes : minute >= opens || minute < closes) {
                return true;
            }
        }
        return openingHours.isEmpty();
    }

    private static long ticksOrNever(int seconds) {
        return seconds == 0 ? Long.MAX_VALUE : (long) seconds * TICKS_PER_SECOND;
    }
}
