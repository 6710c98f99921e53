package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;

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

    public String motto() {
        return "UNDO";
    }

    public boolean allowsUndo() {
        return true;
    }

    public Figure mainFigure(Scenario scenario) {
        return Figure.LINES;
    }

    public Figure[] sideFigures(Scenario scenario) {
        return new Figure[] {Figure.TIME, Figure.PIECES, Figure.COMBO};
    }
}
