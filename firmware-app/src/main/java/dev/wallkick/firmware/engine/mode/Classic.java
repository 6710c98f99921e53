package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.rules.Rules;

/** The 8-bit game, until the player tops out. */
final class Classic extends Mode {
    public String id() {
        return "classic";
    }

    public Rules rulesFrom(Rules given) {
        return given.under(Rules.CLASSIC);
    }

    public boolean coloursByLevel() {
        return true;
    }

    /** With so slow an auto-shift, a lower field leaves no time to reach its sides. */
    public int leastHeight() {
        return 16;
    }

    public String motto() {
        return "8-BIT";
    }

    public int startLevels() {
        return 20;
    }

    public Figure[] sideFigures(Scenario scenario) {
        return new Figure[] {Figure.LEVEL, Figure.LINES, Figure.QUADS};
    }

    public Figure[] resultFigures() {
        return new Figure[] {Figure.START_LEVEL, Figure.LEVEL, Figure.LINES, Figure.QUADS, Figure.DROUGHT};
    }
}
