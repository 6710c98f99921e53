package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.Locale;

/**
 * What a visitor has chosen. It is handed from screen to screen, so none of it outlives the visit.
 *
 * @param seat the control panel, 0 or 1, that began the visit
 * @param rival matters only in a mode for two
 * @param wins the tally so far, which any new choice wipes
 * @param friendsProfile that of the person at the other control panel, in Versus for two
 * @param level where Classic starts
 */
public record Selection(
        int seat,
        Mode mode,
        Profile profile,
        Rival rival,
        Wins wins,
        int level,
        OwnHandling own,
        Profile friendsProfile) {
    public Selection(int seat, Mode mode, Profile profile, Rival rival) {
        this(seat, mode, profile, rival, Wins.NONE, 0, OwnHandling.NOBODYS, profile);
    }

    public Selection with(Wins tally) {
        return new Selection(seat, mode, profile, rival, tally, level, own, friendsProfile);
    }

    public Selection with(Mode other) {
        return new Selection(seat, other, profile, rival, Wins.NONE, level, own, friendsProfile);
    }

    public Selection with(Profile other) {
        return new Selection(seat, mode, other, rival, Wins.NONE, level, own, friendsProfile);
    }

    public Selection with(Rival other) {
        return new Selection(seat, mode, profile, other, Wins.NONE, level, own, friendsProfile);
    }

    public Selection with(OwnHandling other) {
        return new Selection(seat, mode, profile, rival, Wins.NONE, level, other, friendsProfile);
    }

    /** Sets the profile of whoever stands at that control panel. */
    public Selection withProfileAt(int anySeat, Profile other) {
        return anySeat == seat ? with(other) : new Selection(seat, mode, profile, rival, Wins.NONE, level, own, other);
    }

    /** Two people have a profile each. The bot plays on its rival's. */
    public Profile profileOf(int player) {
        return people() == 2 && player != seat ? friendsProfile : profile();
    }

    public Selection atLevel(int other) {
        return new Selection(seat, mode, profile, rival, Wins.NONE, other, own, friendsProfile);
    }

    /** Only the modern rules have profiles. The choice of one is kept for the next mode that does. */
    @Override
    public Profile profile() {
        return isModern() ? profile : Profile.NORMAL;
    }

    public boolean isModern() {
        return mode.isModern();
    }

    /** Such as {@code SPRINT PRO}. The Normal profile goes without saying. */
    public String label() {
        return modeLabel() + (profile() == Profile.NORMAL ? "" : " " + profile.name());
    }

    public String modeLabel() {
        return mode.name().toUpperCase(Locale.ROOT);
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
