package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.rules.Rules;

/** A way to play: who takes part, when it is complete and how results rank. It neither draws nor saves. */
public abstract class Mode {
    public static final int UNRANKED = 0;
    public static final int HIGHEST_SCORE = 1;

    /** Only completed games rank. */
    public static final int SHORTEST_TIME = 2;

    /** The name in commands, replays and score tables. */
    public abstract String id();

    /** How results are ordered. */
    public int ranking() {
        return HIGHEST_SCORE;
    }

    public int players() {
        return 1;
    }

    /** Whether the level rises. */
    public boolean levelsUp() {
        return true;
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

    /** Whether points mean anything in it. */
    public boolean showsScore() {
        return true;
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
}
