package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.RotationSystem;

/** The arcade master's game: made to be played at 20 rows a frame. */
final class ArcadeRuleset extends Ruleset {
    static final Handling HANDLING = new Handling(15, 1, 1, 30, 30, 41).withInitialActions(true);

    private static final int HIGHEST_START_LEVEL = ArcadeScoring.LAST_LEVEL - 1;
    private static final int FIRST_LEVEL_WITHOUT_GHOST = 100;

    ArcadeRuleset() {
        super("arcade-1", 0, HIGHEST_START_LEVEL, RotationSystem.ARCADE, new HistoryRandomizer(), new StepResetLock());
    }

    public Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ArcadeTiming(handling, controls);
    }

    public Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ArcadeScoring(startLevel);
    }

    public boolean hasGhostAt(int level) {
        return level < FIRST_LEVEL_WITHOUT_GHOST;
    }
}
