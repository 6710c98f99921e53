package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;

/** Eighteen rows of garbage against the clock, at a steady speed. */
final class Dig extends Mode {
    public String id() {
        return "dig";
    }

    public int ranking() {
        return SHORTEST_TIME;
    }

    public boolean levelsUp() {
        return false;
    }

    public int garbageGoal() {
        return 18;
    }

    /** The garbage takes half the field, and the other half must leave room to work. */
    public int leastHeight() {
        return 16;
    }

    public Figure[] resultFigures() {
        return new Figure[] {Figure.PIECES, Figure.SPEED, Figure.LINES};
    }
}
