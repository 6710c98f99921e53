package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;

/** The highest score in 150 lines, as the speed rises. */
final class Marathon extends Mode {
    public String id() {
        return "marathon";
    }

    public int startLevels() {
        return 15;
    }

    public int lineGoal() {
        return 150;
    }
}
