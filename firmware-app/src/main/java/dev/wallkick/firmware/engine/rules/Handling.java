package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Limits;

/** How the controls feel. Times are in frames of 1/60 s. */
public final class Handling {
    public static final int MAX_FRAMES = 600;

    /** At this factor even level 1 falls 20 rows a frame. */
    public static final int MAX_SOFT_DROP_FACTOR = 1200;

    /** A lock delay with which only a hard drop locks a piece, however often it has moved. */
    public static final int NO_LOCK_TIMER = 0xFFFF;

    public static final int FRAMES_PER_SECOND = 60;

    public static final Handling NORMAL = new Handling(10, 2, 20, 30, 6, 18);

    private final int das;
    private final int arr;
    private final int softDropFactor;
    private final int lockDelay;
    private final int entryDelay;
    private final int clearDelay;
    private final boolean initialActions;
    private final boolean gravity;

    /** The soft drop factor is at least 1; the others may be 0. */
    public Handling(int das, int arr, int softDropFactor, int lockDelay, int entryDelay, int clearDelay) {
        this(das, arr, softDropFactor, lockDelay, entryDelay, clearDelay, false, true);
    }

    private Handling(
            int das,
            int arr,
            int softDropFactor,
            int lockDelay,
            int entryDelay,
            int clearDelay,
            boolean initialActions,
            boolean gravity) {
        this.das = Limits.within(das, 0, MAX_FRAMES, "das");
        this.arr = Limits.within(arr, 0, MAX_FRAMES, "arr");
        this.softDropFactor = Limits.within(softDropFactor, 1, MAX_SOFT_DROP_FACTOR, "soft_drop_factor");
        this.lockDelay = lockDelay == NO_LOCK_TIMER ? lockDelay : Limits.within(lockDelay, 0, MAX_FRAMES, "lock_delay");
        this.entryDelay = Limits.within(entryDelay, 0, MAX_FRAMES, "entry_delay");
        this.clearDelay = Limits.within(clearDelay, 0, MAX_FRAMES, "clear_delay");
        this.initialActions = initialActions;
        this.gravity = gravity;
    }

    /** With the three numbers that players set to their own taste. */
    public Handling withSpeeds(int das, int arr, int softDropFactor) {
        return new Handling(das, arr, softDropFactor, lockDelay, entryDelay, clearDelay, initialActions, gravity);
    }

    public Handling withInitialActions(boolean initialActions) {
        return new Handling(das, arr, softDropFactor, lockDelay, entryDelay, clearDelay, initialActions, gravity);
    }

    public Handling withGravity(boolean gravity) {
        return new Handling(das, arr, softDropFactor, lockDelay, entryDelay, clearDelay, initialActions, gravity);
    }

    /** How long a direction is held before it repeats. */
    public int das() {
        return das;
    }

    /** The time between repeats; 0 shifts all the way at once. */
    public int arr() {
        return arr;
    }

    public int softDropFactor() {
        return softDropFactor;
    }

    public int lockDelay() {
        return lockDelay;
    }

    /** The time from a lock to the next piece. */
    public int entryDelay() {
        return entryDelay;
    }

    /** What a clear adds to the entry delay. */
    public int clearDelay() {
        return clearDelay;
    }

    /** Whether a turn or hold that is down as a piece enters applies to it. */
    public boolean hasInitialActions() {
        return initialActions;
    }

    /** Without gravity a modern piece falls only when it is dropped. */
    public boolean hasGravity() {
        return gravity;
    }
}
