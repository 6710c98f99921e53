package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.visit.controls.Profile;

/**
 * What one person has chosen for themselves.
 *
 * @param own their name, which may be empty, and the handling that is kept under it
 * @param handicap the percentage of their rows that they send to a friend
 */
public record Player(Profile profile, OwnHandling own, int handicap) {
    public static final int NO_HANDICAP = 100;

    static Player stranger(Profile profile) {
        return new Player(profile, OwnHandling.NOBODYS, NO_HANDICAP);
    }
}
