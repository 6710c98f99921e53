package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.RotationSystem;

/** Bags, kicks, hold and hard drop, with points for spins. */
final class ModernRuleset extends Ruleset {
    static final int MAX_START_LEVEL = 99;

    /** As in release 1, where a turn that was pressed together with hold went into hold with the old piece. */
    static final Ruleset FIRST = new ModernRuleset("modern-1", KeptPresses.IN_ORDER);

    static final Ruleset CURRENT = new ModernRuleset("modern-2", KeptPresses.HOLD_BEFORE_TURNS);

    private final int keeping;

    private ModernRuleset(String name, int keeping) {
        super(name, RotationSystem.MODERN, new BagRandomizer(), new MoveResetLock());
        this.keeping = keeping;
    }

    public int lowestLevel() {
        return 1;
    }

    public int highestStartLevel() {
        return MAX_START_LEVEL;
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

    public boolean hasHoldAndHardDrop() {
        return true;
    }

    public boolean hasGhostAt(int level) {
        return true;
    }
}
