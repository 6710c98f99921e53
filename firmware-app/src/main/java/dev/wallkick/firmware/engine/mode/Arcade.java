package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.rules.Rules;

/** The arcade master's game, to level 999. */
final class Arcade extends Mode {
    private static final int LAST_LEVEL = 999;

    public String id() {
        return "arcade";
    }

    public Rules rulesFrom(Rules given) {
        return given.under(Rules.ARCADE);
    }

    /** Its grades ask for points in a time, which mean nothing where a line takes fewer pieces. */
    public int onlyWidth() {
        return Rules.ARCADE.width();
    }

    public int leastHeight() {
        return 16;
    }

    public boolean isCompletedBy(Game game) {
        return game.stats().level() == LAST_LEVEL;
    }

    public String motto() {
        return "TO 999";
    }

    public Figure[] sideFigures(Scenario scenario) {
        return new Figure[] {Figure.GRADE, Figure.LEVEL, Figure.TIME};
    }

    public Figure[] resultFigures() {
        return new Figure[] {Figure.GRADE, Figure.LEVEL, Figure.TIME};
    }
}
