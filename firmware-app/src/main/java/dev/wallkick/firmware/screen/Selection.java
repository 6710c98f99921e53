package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Mode;

/**
 * What a visitor has chosen. It is handed from screen to screen, so none of it outlives the visit.
 *
 * @param seat the control panel, 0 or 1, that began the visit
 * @param rival matters only in a mode for two
 * @param wins the tally so far, which any new choice wipes
 */
record Selection(int seat, Mode mode, Profile profile, Rival rival, Wins wins) {
    Selection(int seat, Mode mode, Profile profile, Rival rival) {
        this(seat, mode, profile, rival, Wins.NONE);
    }

    Selection with(Wins tally) {
        return new Selection(seat, mode, profile, rival, tally);
    }

    Selection with(Mode other) {
        return new Selection(seat, other, profile, rival);
    }

    Selection with(Profile other) {
        return new Selection(seat, mode, other, rival);
    }

    Selection with(Rival other) {
        return new Selection(seat, mode, profile, other);
    }

    /** Such as {@code SPRINT PRO}. The Normal profile goes without saying. */
    String label() {
        return Menus.label(mode) + (profile == Profile.NORMAL ? "" : " " + profile.name());
    }

    int people() {
        return mode.players() == 2 && rival == Rival.PERSON ? 2 : 1;
    }

    boolean isAgainstBot() {
        return mode.players() > people();
    }

    /** Whether a control panel takes part. */
    boolean includes(int anySeat) {
        return people() == 2 || anySeat == seat;
    }

    /** Someone alone is the match's player 0, whichever panel they stand at. */
    int playerAt(int anySeat) {
        return people() == 2 ? anySeat : 0;
    }
}
