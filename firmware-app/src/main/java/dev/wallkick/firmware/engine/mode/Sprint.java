package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;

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

    public Figure[] sideFigures(Scenario scenario) {
        return new Figure[] {Figure.SPEED, Figure.LINES_LEFT};
    }

    public Figure[] resultFigures() {
        return new Figure[] {Figure.SPEED, Figure.EXTRA_MOVES, Figure.PIECES};
    }
}
