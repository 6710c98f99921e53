package dev.wallkick.firmware.engine;

/** One player's score and counts. */
public final class Stats {
    public static final int LINES_PER_LEVEL = 10;

    private final int startLevel;
    private final boolean levelsUp;
    private long score;
    private int level;
    private int lines;
    private int pieces;
    private int tSpins;
    private int combo = -1;
    private int longestCombo;
    private boolean backToBackReady;

    Stats(int startLevel, boolean levelsUp) {
        this.startLevel = startLevel;
        this.levelsUp = levelsUp;
        this.level = startLevel;
    }

    public long score() {
        return score;
    }

    public int level() {
        return level;
    }

    public int lines() {
        return lines;
    }

    /** The pieces locked. */
    public int pieces() {
        return pieces;
    }

    /** The T-spins, full or mini, that cleared lines. */
    public int tSpins() {
        return tSpins;
    }

    /** The highest {@link Lock#combo} so far, and at least 0. */
    public int longestCombo() {
        return longestCombo;
    }

    void addDropPoints(int points) {
        score += points;
    }

    /** Counts a lock, and writes into it what it earned. */
    void count(Lock lock) {
        boolean clears = lock.lines > 0;
        boolean spinClear = clears && lock.spin != Spin.NONE;
        boolean difficult = spinClear || lock.lines == Piece.CELLS;
        combo = clears ? combo + 1 : -1;
        lock.combo = combo;
        lock.backToBack = difficult && backToBackReady;
        lock.points = Rewards.points(lock, level);
        lock.attack = Rewards.attack(lock);

        if (clears) {
            backToBackReady = difficult;
        }
        if (spinClear) {
            tSpins++;
        }
        pieces++;
        score += lock.points;
        lines += lock.lines;
        longestCombo = Math.max(longestCombo, combo);
        if (levelsUp) {
            level = startLevel + lines / LINES_PER_LEVEL;
        }
    }

    long mixInto(long hash) {
        return SeededRandom.mix(
                SeededRandom.mix(SeededRandom.mix(SeededRandom.mix(hash, score), lines), pieces), tSpins);
    }
}
