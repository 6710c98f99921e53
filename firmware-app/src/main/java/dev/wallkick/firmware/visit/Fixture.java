package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.store.Tournaments;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Score;

/** A game that a tournament waits for, and which pieces it is played with. */
public record Fixture(Tournaments tournaments, long seed) {
    /** Takes the game just after it is saved, if it ended or was given up. */
    void played(Score game) {
        tournaments.played(game, seed);
    }

    /** It was left before its end, and will be played again. */
    void abandoned() {
        Tournament now = tournaments.store().tournament();
        if (now != null && now.seed() == seed) {
            tournaments.redeal();
        }
    }
}
