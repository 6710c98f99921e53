package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Lock;

/** Points for lines alone, and a first level that lasts the longer the higher it is. */
public final class ClassicScoring extends Scoring {
    private static final int[] POINTS = {0, 40, 100, 300, 1200};
    private static final int TOP_SCORE = 999_999;
    private static final int LINES_PER_LEVEL = 10;

    private final int startLevel;
    private final int linesOfFirstLevel;

    public ClassicScoring(int startLevel) {
        super(startLevel);
        this.startLevel = startLevel;
        linesOfFirstLevel = Math.min(10 * startLevel + 10, Math.max(100, 10 * startLevel - 50));
    }

    public void count(Lock lock, int lines, int ticks) {
        if (lines >= linesOfFirstLevel) {
            level = startLevel + 1 + (lines - linesOfFirstLevel) / LINES_PER_LEVEL;
        }
        // A run of clears earns nothing here, so it is not announced as a combo.
        lock.setCombo(Math.min(lock.combo(), 0));
        lock.earn(POINTS[lock.lines()] * (level + 1), 0, false);
        score = Math.min(score + lock.points() + lock.softDropRows(), TOP_SCORE);
    }

    public int stage() {
        return level + 1;
    }

    public int stagePercent(int lines) {
        return lines < linesOfFirstLevel
                ? lines * 100 / linesOfFirstLevel
                : lines % LINES_PER_LEVEL * 100 / LINES_PER_LEVEL;
    }
}
