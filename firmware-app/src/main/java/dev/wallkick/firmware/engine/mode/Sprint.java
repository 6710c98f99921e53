package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;

/** Forty lines against the clock, at a steady speed. */
final class Sprint extends Mode {
    public String id() {
        return "sprint";
    }

    public int ranking() {
        return SHORTEST_TIME;
    }

    public boolean levelsUp() {
        return false;
    }

    public int lineGoal() {
        return 40;
    }
}
