package dev.wallkick.firmware.engine;

/** What happened to one player in the match's latest call. Read it after every call: the next one wipes it. */
public final class Report {
    public static final int SPAWNED = 1;
    public static final int SHIFTED = 1 << 1;
    public static final int TURNED = 1 << 2;
    public static final int KICKED = 1 << 3;
    public static final int FELL = 1 << 4;
    public static final int HARD_DROPPED = 1 << 5;
    public static final int HELD = 1 << 6;

    /** At most one piece locks in a call. {@link Game#lastLock} has the facts. */
    public static final int LOCKED = 1 << 7;

    public static final int LEVEL_UP = 1 << 8;
    public static final int GARBAGE_ROSE = 1 << 9;
    static final int ENDED = 1 << 10;
    public static final int GRADE_UP = 1 << 11;
    /** The lock sent garbage, after cancelling. */
    public static final int ATTACKED = 1 << 12;

    private int flags;

    Report() {}

    /** Whether any of those flags is set. */
    public boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    public boolean isEmpty() {
        return flags == 0;
    }

    void add(int flag) {
        flags |= flag;
    }

    void clear() {
        flags = 0;
    }

    void copyFrom(Report other) {
        flags = other.flags;
    }
}
