package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.rules.Rules;

/** Two people play a solo mode side by side, on the same pieces and with no garbage. */
final class Race extends Mode {
    private final Mode solo;
    private final String id;

    Race(Mode solo) {
        this.solo = solo;
        id = solo.id().concat("-race");
    }

    public String id() {
        return id;
    }

    public Mode solo() {
        return solo;
    }

    public String name() {
        return solo.name();
    }

    public String motto() {
        return solo.motto();
    }

    public int ranking() {
        return UNRANKED;
    }

    public int players() {
        return 2;
    }

    public long merit(Game game) {
        return lineGoal() > 0 ? -linesLeft(game) : game.stats().score();
    }

    public boolean levelsUp() {
        return solo.levelsUp();
    }

    public int startLevels() {
        return solo.startLevels();
    }

    public int lineGoal() {
        return solo.lineGoal();
    }

    public int tickLimit() {
        return solo.tickLimit();
    }

    public Rules rulesFrom(Rules given) {
        return solo.rulesFrom(given);
    }

    public boolean coloursByLevel() {
        return solo.coloursByLevel();
    }

    public int leastHeight() {
        return solo.leastHeight();
    }

    /** The clock is the same for both, so the lines left say who leads. */
    public Figure mainFigure(Scenario scenario) {
        return lineGoal() > 0 ? Figure.LINES_LEFT : Figure.SCORE;
    }

    public Figure[] sideFigures(Scenario scenario) {
        return lineGoal() > 0 ? new Figure[] {Figure.SPEED, Figure.TIME} : solo.sideFigures(scenario);
    }

    public Figure[] resultFigures() {
        return lineGoal() > 0
                ? new Figure[] {Figure.TIME, Figure.LINES, Figure.SPEED}
                : new Figure[] {Figure.SCORE, Figure.LINES, levelsUp() ? Figure.LEVEL : Figure.PIECES};
    }
}
