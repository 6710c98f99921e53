package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.rules.Rules;

/** A way to play: who takes part, when it is complete, how results rank and what it shows. It neither draws nor saves. */
public abstract class Mode {
    public static final int UNRANKED = 0;
    public static final int HIGHEST_SCORE = 1;

    /** Only completed games rank. */
    public static final int SHORTEST_TIME = 2;

    /** The name in commands, replays and score tables. */
    public abstract String id();

    /** What menus call it. */
    public String name() {
        return id();
    }

    /** What its card in the menu says, if it has no goal to name. */
    public String motto() {
        return "SURVIVE";
    }

    /** How results are ordered. */
    public int ranking() {
        return HIGHEST_SCORE;
    }

    public int players() {
        return 1;
    }

    /** The mode that a race is of. Any other is its own. */
    public Mode solo() {
        return this;
    }

    /** Whether two people play a solo mode side by side. */
    public final boolean isRace() {
        return solo() != this;
    }

    public final boolean sendsGarbage() {
        return players() == 2 && !isRace();
    }

    /** Of two players, the one with more is ahead. */
    public long merit(Game game) {
        return game.isToppedOut() ? 0 : 1;
    }

    /** Whether the level rises. */
    public boolean levelsUp() {
        return true;
    }

    /** How many levels, counted from the lowest of its rules, a player may choose to start at. */
    public int startLevels() {
        return 0;
    }

    /** Whether its matches are the drills of a course. */
    public boolean playsDrills() {
        return false;
    }

    /** Whether pieces can be taken back. */
    public boolean allowsUndo() {
        return false;
    }

    /** The lines that complete it, or 0. */
    public int lineGoal() {
        return 0;
    }

    /** The rows of garbage that must be dug through to complete it, or 0. */
    public int garbageGoal() {
        return 0;
    }

    /** The lines or the rows of garbage that are still to clear, in a mode with such a goal. */
    public int linesLeft(Game game) {
        return garbageGoal() > 0
                ? game.garbageToDig()
                : Math.max(0, lineGoal() - game.stats().lines());
    }

    /** A mode with a ruleset of its own takes only the field from rules of another. */
    public Rules rulesFrom(Rules given) {
        return given;
    }

    public final boolean isModern() {
        return rulesFrom(Rules.STANDARD).isModern();
    }

    /** Whether its pieces take their colours from the level. */
    public boolean coloursByLevel() {
        return false;
    }

    /** The lowest field on which it is worth offering, or 0. */
    public int leastHeight() {
        return 0;
    }

    /** The one width of field on which it is worth offering, or 0. */
    public int onlyWidth() {
        return 0;
    }

    public final boolean suits(int width, int height) {
        return height >= leastHeight() && (onlyWidth() == 0 || width == onlyWidth());
    }

    /** The ticks that complete it, or 0. */
    public int tickLimit() {
        return 0;
    }

    /** Asked after each lock. The tick limit is the match's to watch. */
    public boolean isCompletedBy(Game game) {
        return (lineGoal() > 0 || garbageGoal() > 0) && linesLeft(game) == 0;
    }

    /** What its tables are ordered by. */
    public final Figure rankedBy() {
        return ranking() == SHORTEST_TIME ? Figure.TIME : Figure.SCORE;
    }

    /** What stands largest during play. */
    public Figure mainFigure(Scenario scenario) {
        return scenario.hasGoal() ? Figure.GOAL : rankedBy();
    }

    /**
     * What stands beside the main figure. The panel has up to three places: the second, for how far the match has come,
     * is the last to go where room is short. The page shows them all.
     */
    public Figure[] sideFigures(Scenario scenario) {
        if (scenario.hasGoal()) {
            return new Figure[0];
        } else if (ranking() == SHORTEST_TIME) {
            return new Figure[] {Figure.PIECES, Figure.LINES_LEFT};
        }
        boolean timed = tickLimit() > 0;
        Figure first = levelsUp() ? Figure.LEVEL : timed ? Figure.LINES : Figure.PIECES;
        return new Figure[] {first, timed ? Figure.TIME_LEFT : Figure.LINES, Figure.COMBO};
    }

    /** What it is about, besides the score or the time: its results open on the first three, and its tables follow. */
    public Figure[] resultFigures() {
        return levelsUp()
                ? new Figure[] {Figure.LINES, Figure.LEVEL}
                : new Figure[] {Figure.LINES, Figure.SPEED, Figure.T_SPINS};
    }

    public final boolean states(Figure figure) {
        Figure[] stated = resultFigures();
        for (int index = 0; index < stated.length; index++) {
            if (stated[index] == figure) {
                return true;
            }
        }
        return false;
    }

    public Outcome outcome(Match match, int player) {
        if (!match.isOver()) {
            return Outcome.UNDECIDED;
        } else if (match.players() == 2) {
            return match.winner() == player
                    ? Outcome.WIN
                    : match.winner() == Match.NOBODY ? Outcome.DRAW : Outcome.LOSE;
        }
        return !match.isCompleted() ? Outcome.GAME_OVER : tickLimit() > 0 ? Outcome.TIME_UP : Outcome.WELL_DONE;
    }
}
