package dev.wallkick.firmware.engine;

/** A choice of parts. This is all that {@link Game} knows of the rules that it plays by. */
abstract class Ruleset {
    /** What a replay calls it. Any change to how a ruleset plays needs a new name, and the old one stays. */
    final String name;

    final RotationSystem rotation;
    final Randomizer randomizer;
    final LockRule lockRule;

    Ruleset(String name, RotationSystem rotation, Randomizer randomizer, LockRule lockRule) {
        this.name = name;
        this.rotation = rotation;
        this.randomizer = randomizer;
        this.lockRule = lockRule;
    }

    abstract int lowestLevel();

    abstract int highestStartLevel();

    abstract Timing newTiming(Handling handling, Controls controls, int spawnDrop);

    abstract Scoring newScoring(int startLevel, boolean levelsUp);

    AutoShift newAutoShift(Handling handling) {
        return new AutoShift(handling);
    }

    /** What becomes of presses between two pieces. */
    int keeping() {
        return KeptPresses.NONE;
    }

    boolean hasHoldAndHardDrop() {
        return false;
    }

    abstract boolean hasGhostAt(int level);
}
