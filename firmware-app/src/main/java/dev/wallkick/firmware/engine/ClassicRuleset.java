package dev.wallkick.firmware.engine;

/** The 8-bit game: no kicks, no lock delay and a slow auto-shift. */
final class ClassicRuleset extends Ruleset {
    /** Its entry delay is the shortest; {@link ClassicTiming} adds to it. A clear took 17 to 20 frames on the console. */
    static final Handling HANDLING = new Handling(16, 6, 1, 0, 10, 18);

    ClassicRuleset() {
        super("classic-1", RotationSystem.CLASSIC, new RerollRandomizer(), new BlockedFallLock());
    }

    int lowestLevel() {
        return 0;
    }

    int highestStartLevel() {
        return 99;
    }

    Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ClassicTiming(handling, controls);
    }

    Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ClassicScoring(startLevel);
    }

    AutoShift newAutoShift(Handling handling) {
        return new WallChargeShift(handling);
    }

    boolean hasGhostAt(int level) {
        return false;
    }
}
