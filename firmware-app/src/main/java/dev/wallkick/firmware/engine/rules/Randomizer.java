package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.SeededRandom;

/** Chooses the order of the pieces, seven at a time. It keeps no state, so every game can share one. */
public abstract class Randomizer {
    /** Writes seven {@link Piece#index}es from {@code start} on. What lies before that was dealt just before. */
    public abstract void deal(int[] pieces, int start, SeededRandom random);

    /** Whether each seven hold every piece once. */
    public boolean dealsBags() {
        return false;
    }
}
