package dev.wallkick.firmware.engine;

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

    /** Whether every ten lines raise the level. */
    public boolean levelsUp() {
        return true;
    }

    /** The lines that complete it, or 0. */
    public int lineGoal() {
        return 0;
    }

    /** The ticks that complete it, or 0. */
    public int tickLimit() {
        return 0;
    }

    /** Asked after each lock. The tick limit is the match's to watch. */
    public boolean isCompletedBy(Game game) {
        return lineGoal() > 0 && game.stats().lines() >= lineGoal();
    }
}
