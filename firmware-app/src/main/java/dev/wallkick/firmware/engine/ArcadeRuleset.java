package dev.wallkick.firmware.engine;

/** The arcade master's game: made to be played at 20 rows a frame. */
final class ArcadeRuleset extends Ruleset {
    static final Handling HANDLING = new Handling(15, 1, 1, 30, 30, 41).withInitialActions(true);

    private static final int FIRST_LEVEL_WITHOUT_GHOST = 100;

    ArcadeRuleset() {
        super("arcade-1", RotationSystem.ARCADE, new HistoryRandomizer(), new StepResetLock());
    }

    int lowestLevel() {
        return 0;
    }

    int highestStartLevel() {
        return ArcadeScoring.LAST_LEVEL - 1;
    }

    Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ArcadeTiming(handling, controls);
    }

    Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ArcadeScoring(startLevel);
    }

    boolean hasGhostAt(int level) {
        return level < FIRST_LEVEL_WITHOUT_GHOST;
    }
}
