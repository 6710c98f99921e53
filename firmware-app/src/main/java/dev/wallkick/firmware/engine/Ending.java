package dev.wallkick.firmware.engine;

/** Why one player's game stopped. */
public final class Ending {
    public static final int NONE = 0;

    /** A new piece's cells were taken, or under the classic rules it locked on cells that were. */
    public static final int BLOCK_OUT = 1;

    /** A piece locked wholly above the visible field. */
    static final int LOCK_OUT = 2;

    /** Garbage pushed a cell off the top. */
    static final int TOP_OUT = 3;

    public static final int GOAL_MISSED = 4;
    public static final int GOALS_MET = 5;

    private Ending() {}
}
