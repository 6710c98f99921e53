package dev.wallkick.firmware.engine;

/** One player's points and level. */
abstract class Scoring {
    long score;
    int level;

    Scoring(int startLevel) {
        level = startLevel;
    }

    /** Counts a lock and writes into it what it earned. The lines and ticks are the game's so far. */
    abstract void count(Lock lock, int lines, int ticks);

    /** Counts rows as they are dropped. */
    void countDrop(int rows, boolean hard) {}

    /** Counts a piece, other than the first, as it enters. */
    void countEntry() {}

    /** See {@link Stats#stage}. */
    abstract int stage();

    /** The way to the next stage, in hundredths. */
    abstract int stagePercent(int lines);

    int levelStop() {
        return 0;
    }

    String grade() {
        return "";
    }

    void copyFrom(Scoring other) {
        score = other.score;
        level = other.level;
    }
}
