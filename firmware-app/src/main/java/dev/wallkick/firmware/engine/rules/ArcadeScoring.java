package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Lock;

/** Levels that pieces and lines both raise, points that grow with the level, and the grade that they earn. */
public final class ArcadeScoring extends Scoring {
    static final int LAST_LEVEL = 999;

    private static final int LEVELS_PER_SECTION = 100;
    private static final int EMPTY_FIELD_FACTOR = 4;

    private static final String[] GRADES = {
        "9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9"
    };
    private static final int[] GRADE_POINTS = {
        0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000, 66_000, 82_000,
        100_000, 120_000
    };

    // The top grade asks for these points within these seconds on reaching each of these levels.
    private static final int[] CHECK_LEVELS = {300, 500, LAST_LEVEL};
    private static final int[] CHECK_POINTS = {12_000, 40_000, 126_000};
    private static final int[] CHECK_SECONDS = {4 * 60 + 15, 7 * 60 + 30, 13 * 60 + 30};

    private int comboFactor = 1;
    private int checksPassed;

    public ArcadeScoring(int startLevel) {
        super(startLevel);
    }

    /** Only a clear passes the last level of a section. */
    public void countEntry() {
        if (level % LEVELS_PER_SECTION != LEVELS_PER_SECTION - 1 && level < LAST_LEVEL - 1) {
            level++;
        }
    }

    public void count(Lock lock, int lines, int ticks) {
        comboFactor = lock.lines() == 0 ? 1 : comboFactor + 2 * lock.lines() - 2;
        int forLevel = (level + lock.lines() + 3) / 4;
        int forSoftDrop = lock.softDropRows() + (lock.wasSoftDropped() ? 1 : 0);
        int forEmptyField = lock.isPerfectClear() ? EMPTY_FIELD_FACTOR : 1;
        lock.earn((forLevel + forSoftDrop) * lock.lines() * comboFactor * forEmptyField, 0, false);
        score += lock.points();

        int levelBefore = level;
        level = Math.min(level + lock.lines(), LAST_LEVEL);
        for (int check = 0; check < CHECK_LEVELS.length; check++) {
            boolean reached = levelBefore < CHECK_LEVELS[check] && level >= CHECK_LEVELS[check];
            if (reached && score >= CHECK_POINTS[check] && ticks <= CHECK_SECONDS[check] * Handling.FRAMES_PER_SECOND) {
                checksPassed++;
            }
        }
    }

    /** Two to a section, so that the last is about as far on as the modern game's top speed. */
    public int stage() {
        return 1 + level / LEVELS_PER_SECTION * 2;
    }

    public int stagePercent(int lines) {
        return level % LEVELS_PER_SECTION;
    }

    public int levelStop() {
        return Math.min((level / LEVELS_PER_SECTION + 1) * LEVELS_PER_SECTION, LAST_LEVEL);
    }

    public String grade() {
        int grade = GRADES.length - 1;
        while (GRADE_POINTS[grade] > score) {
            grade--;
        }
        return checksPassed == CHECK_LEVELS.length ? "GM" : GRADES[grade];
    }

    public void copyFrom(Scoring other) {
        super.copyFrom(other);
        comboFactor = ((ArcadeScoring) other).comboFactor;
        checksPassed = ((ArcadeScoring) other).checksPassed;
    }
}
