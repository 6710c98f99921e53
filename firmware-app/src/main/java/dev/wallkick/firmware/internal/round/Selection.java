package dev.wallkick.firmware.internal.round;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.screen.Profile;
import java.util.Locale;

/**
 * What a visitor has chosen. It is handed from screen to screen, so none of it outlives the visit.
 *
 * @param seat the control panel, 0 or 1, that began the visit
 * @param rival matters only in a mode for two
 * @param wins the tally so far, which any new choice wipes
 */
public record Selection(int seat, Mode mode, Profile profile, Rival rival, Wins wins) {
    public Selection(int seat, Mode mode, Profile profile, Rival rival) {
        this(seat, mode, profile, rival, Wins.NONE);
    }

    public Selection with(Wins tally) {
        return new Selection(seat, mode, profile, rival, tally);
    }

    public Selection with(Mode other) {
        return new Selection(seat, other, profile, rival);
    }

    public Selection with(Profile other) {
        return new Selection(seat, mode, other, rival);
    }

    public Selection with(Rival other) {
        return new Selection(seat, mode, profile, other);
    }

    /** Such as {@code SPRINT PRO}. The Normal profile goes without saying. */
    public String label() {
        return modeLabel() + (profile == Profile.NORMAL ? "" : " " + profile.name());
    }

    public String modeLabel() {
        return mode.equals(Modes.DRILL) ? "DRILLS" : mode.id().toUpperCase(Locale.ROOT);
    }

    public int people() {
        return mode.players() == 2 && rival == Rival.PERSON ? 2 : 1;
    }

    public boolean isAgainstBot() {
        return mode.players() > people();
    }

    /** Whether a control panel takes part. */
    public boolean includes(int anySeat) {
        return people() == 2 || anySeat == seat;
    }

    /** Someone alone is the match's player 0, whichever panel they stand at. */
    public int playerAt(int anySeat) {
        return people() == 2 ? anySeat : 0;
    }
}
