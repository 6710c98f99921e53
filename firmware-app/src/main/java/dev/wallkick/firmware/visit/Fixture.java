package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.store.value.Score;

/** A game that a tournament waits for. */
public interface Fixture {
    /** Which pieces it is played with. */
    long seed();

    /** Takes the game just after it is saved, if it ended or was given up. */
    void played(Score game);

    /** It was left before its end, and will be played again. */
    void abandoned();
}
