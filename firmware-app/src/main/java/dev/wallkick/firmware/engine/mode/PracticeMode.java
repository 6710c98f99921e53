package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;

/** Free play at one speed, with no goal and no score. */
final class PracticeMode extends Mode {
    @Override
    public String id() {
        return "practice";
    }

    @Override
    public int ranking() {
        return UNRANKED;
    }

    @Override
    public boolean levelsUp() {
        return false;
    }

    @Override
    public boolean showsScore() {
        return false;
    }
}
