package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.store.value.Score;

/** A game that a tournament waits for. */
public interface Fixture {
    /** Which pieces it is played with. */
    long seed();

    /** Takes the game just after it is saved, if it ended or was given up. One that was abandoned is played again. */
    void played(Score game);
}
