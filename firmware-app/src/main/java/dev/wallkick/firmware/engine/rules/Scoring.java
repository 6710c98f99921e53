package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Lock;

/** One player's points and level. */
public abstract class Scoring {
    public long score;
    public int level;

    Scoring(int startLevel) {
        level = startLevel;
    }

    /** Counts a lock and writes into it what it earned. The lines and ticks are the game's so far. */
    public abstract void count(Lock lock, int lines, int ticks);

    /** Counts rows as they are dropped. */
    public void countDrop(int rows, boolean hard) {}

    /** Counts a piece, other than the first, as it enters. */
    public void countEntry() {}

    /** See {@link Stats#stage}. */
    public abstract int stage();

    /** The way to the next stage, in hundredths. */
    public abstract int stagePercent(int lines);

    public int levelStop() {
        return 0;
    }

    public String grade() {
        return "";
    }

    public void copyFrom(Scoring other) {
        score = other.score;
        level = other.level;
    }
}
