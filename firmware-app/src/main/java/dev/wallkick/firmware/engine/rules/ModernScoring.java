package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;

/** Points and garbage for clears, spins, combos and back-to-backs, and a level for every ten lines. */
public final class ModernScoring extends Scoring {
    static final int LINES_PER_LEVEL = 10;

    private static final int SOFT_DROP_POINTS = 1;
    private static final int HARD_DROP_POINTS = 2;

    // By spin, then by lines. A T that clears three rows has both front corners filled, so it is never a mini.
    private static final int[][] POINTS = {{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}};
    private static final int[][] ATTACK = {{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}};

    private static final int COMBO_POINTS = 50;
    private static final int[] COMBO_ATTACK = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

    private static final int[] PERFECT_CLEAR_POINTS = {0, 800, 1200, 1800, 2000};
    private static final int BACK_TO_BACK_PERFECT_QUAD_POINTS = 3200;
    private static final int PERFECT_CLEAR_ATTACK = 10;

    private final int startLevel;
    private final boolean levelsUp;
    private boolean backToBackReady;

    public ModernScoring(int startLevel, boolean levelsUp) {
        super(startLevel);
        this.startLevel = startLevel;
        this.levelsUp = levelsUp;
    }

    public void count(Lock lock, int lines, int ticks) {
        boolean difficult = lock.isSpinClear() || lock.lines() == Piece.CELLS;
        boolean backToBack = difficult && backToBackReady;
        int attack = attack(lock.lines(), lock.spin(), backToBack, lock.combo(), lock.isPerfectClear());
        lock.earn(points(lock, backToBack) * level, attack, backToBack);
        if (lock.lines() > 0) {
            backToBackReady = difficult;
        }
        score += lock.points();
        if (levelsUp) {
            level = startLevel + lines / LINES_PER_LEVEL;
        }
    }

    public void countDrop(int rows, boolean hard) {
        score += (long) rows * (hard ? HARD_DROP_POINTS : SOFT_DROP_POINTS);
    }

    public int stage() {
        return level;
    }

    public int stagePercent(int lines) {
        return lines % LINES_PER_LEVEL * 100 / LINES_PER_LEVEL;
    }

    public void copyFrom(Scoring other) {
        super.copyFrom(other);
        backToBackReady = ((ModernScoring) other).backToBackReady;
    }

    private static int points(Lock lock, boolean backToBack) {
        int points = POINTS[lock.spin()][lock.lines()];
        if (backToBack) {
            points += points / 2;
        }
        points += COMBO_POINTS * Math.max(lock.combo(), 0);
        if (lock.isPerfectClear()) {
            boolean backToBackQuad = backToBack && lock.lines() == Piece.CELLS;
            points += backToBackQuad ? BACK_TO_BACK_PERFECT_QUAD_POINTS : PERFECT_CLEAR_POINTS[lock.lines()];
        }
        return points;
    }

    /** The rows of garbage that a lock earns. */
    public static int attack(int lines, int spin, boolean backToBack, int combo, boolean perfectClear) {
        if (lines == 0) {
            return 0;
        }
        if (perfectClear) {
            return PERFECT_CLEAR_ATTACK;
        }
        int forCombo = COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
        return ATTACK[spin][lines] + (backToBack ? 1 : 0) + forCombo;
    }
}
