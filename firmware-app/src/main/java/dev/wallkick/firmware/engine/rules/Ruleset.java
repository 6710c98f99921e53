package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.RotationSystem;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** A choice of parts. This is all that {@link Game} knows of the rules that it plays by. */
public abstract class Ruleset {
    /** What a replay calls it. Any change to how a ruleset plays needs a new name, and the old one stays. */
    final String name;

    final int lowestLevel;
    final int highestStartLevel;
    public final RotationSystem rotation;

    Ruleset(String name, int lowestLevel, int highestStartLevel, RotationSystem rotation) {
        this.name = name;
        this.lowestLevel = lowestLevel;
        this.highestStartLevel = highestStartLevel;
        this.rotation = rotation;
    }

    /** Writes seven {@link Piece#index}es from {@code start} on. What lies before that was dealt just before. */
    public abstract void deal(int[] pieces, int start, SeededRandom random);

    /** Whether each seven hold every piece once. */
    public boolean dealsBags() {
        return false;
    }

    public abstract Timing newTiming(Handling handling, Controls controls, int spawnDrop);

    public abstract Scoring newScoring(int startLevel, boolean levelsUp);

    public AutoShift newAutoShift(Handling handling) {
        return new AutoShift(handling);
    }

    /** What becomes of presses between two pieces. */
    public int keeping() {
        return KeptPresses.NONE;
    }

    /** The ticks for which an attack cannot rise. */
    public int garbageWait() {
        return 0;
    }

    /** Whether a piece that falls at once does so between the columns of an instant slide. */
    public boolean fallsWhileSliding() {
        return false;
    }

    public boolean hasGhostAt(int level) {
        return true;
    }
}
