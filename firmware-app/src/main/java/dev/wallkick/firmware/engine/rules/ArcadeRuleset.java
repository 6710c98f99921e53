package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.RotationSystem;

/** The arcade master's game: made to be played at 20 rows a frame. */
final class ArcadeRuleset extends Ruleset {
    static final Handling HANDLING = new Handling(15, 1, 1, 30, 30, 41).withInitialActions(true);

    private static final int FIRST_LEVEL_WITHOUT_GHOST = 100;

    ArcadeRuleset() {
        super("arcade-1", RotationSystem.ARCADE, new HistoryRandomizer(), new StepResetLock());
    }

    public int lowestLevel() {
        return 0;
    }

    public int highestStartLevel() {
        return ArcadeScoring.LAST_LEVEL - 1;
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
