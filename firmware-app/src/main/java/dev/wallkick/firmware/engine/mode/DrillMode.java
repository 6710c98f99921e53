package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Ending;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Mode;

/** Meet the goals of the match's scenario with its fixed queue. */
final class DrillMode extends Mode {
    public String id() {
        return "drill";
    }

    public int ranking() {
        return UNRANKED;
    }

    public boolean levelsUp() {
        return false;
    }

    public boolean isCompletedBy(Game game) {
        return game.ending() == Ending.GOALS_MET;
    }

    public String name() {
        return "drills";
    }

    public String motto() {
        return "LEARN";
    }

    public boolean playsDrills() {
        return true;
    }
}
