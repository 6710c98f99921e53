package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.RotationSystem;

/** Bags, kicks, hold and hard drop, with points for spins. */
final class ModernRuleset extends Ruleset {

    /** As in release 1, where a turn that was pressed together with hold went into hold with the old piece. */
    static final Ruleset FIRST = new ModernRuleset("modern-1", KeptPresses.IN_ORDER);

    static final Ruleset CURRENT = new ModernRuleset("modern-2", KeptPresses.HOLD_BEFORE_TURNS);

    private final int keeping;

    private ModernRuleset(String name, int keeping) {
        super(name, 1, Rules.MAX_START_LEVEL, RotationSystem.MODERN, new BagRandomizer(), new MoveResetLock());
        this.keeping = keeping;
    }

    public Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ModernTiming(handling, controls, spawnDrop);
    }

    public Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ModernScoring(startLevel, levelsUp);
    }

    public int keeping() {
        return keeping;
    }
}
