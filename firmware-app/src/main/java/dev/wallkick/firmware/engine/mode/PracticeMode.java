package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;

/** Free play at one speed, with no goal and no score. */
final class PracticeMode extends Mode {
    public String id() {
        return "practice";
    }

    public int ranking() {
        return UNRANKED;
    }

    public boolean levelsUp() {
        return false;
    }

    public boolean showsScore() {
        return false;
    }
}
