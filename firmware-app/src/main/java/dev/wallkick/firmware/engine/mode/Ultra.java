package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;

/** The highest score in two minutes, at a steady speed. */
final class Ultra extends Mode {
    public String id() {
        return "ultra";
    }

    public boolean levelsUp() {
        return false;
    }

    public int tickLimit() {
        return 120 * Match.TICKS_PER_SECOND;
    }
}
