package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.RotationSystem;

/** The 8-bit game: no kicks, no lock delay and a slow auto-shift. */
final class ClassicRuleset extends Ruleset {
    /** Its entry delay is the shortest; {@link ClassicTiming} adds to it. A clear took 17 to 20 frames on the console. */
    static final Handling HANDLING = new Handling(16, 6, 1, 0, 10, 18);

    ClassicRuleset() {
        super("classic-1", 0, 99, RotationSystem.CLASSIC, new RerollRandomizer(), new BlockedFallLock());
    }

    public Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ClassicTiming(handling, controls);
    }

    public Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ClassicScoring(startLevel);
    }

    public AutoShift newAutoShift(Handling handling) {
        return new WallChargeShift(handling);
    }

    public boolean hasGhostAt(int level) {
        return false;
    }
}
