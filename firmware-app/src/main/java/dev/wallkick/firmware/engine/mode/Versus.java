package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;

/** Two players send each other garbage until one tops out. */
final class Versus extends Mode {
    public String id() {
        return "versus";
    }

    public int ranking() {
        return UNRANKED;
    }

    public int players() {
        return 2;
    }

    public String motto() {
        return "BATTLE";
    }

    public Figure[] sideFigures(Scenario scenario) {
        return new Figure[] {Figure.LEVEL, Figure.LINES, Figure.COMBO, Figure.ROWS_SENT};
    }

    public Figure[] resultFigures() {
        return new Figure[] {Figure.ROWS_SENT, Figure.LINES, Figure.PIECES};
    }
}
