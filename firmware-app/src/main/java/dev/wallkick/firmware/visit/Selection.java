package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a visitor has chosen. It is handed from screen to screen, and outlives the visit by a few minutes at most.
 *
 * @param seat the control panel, 0 or 1, that began the visit
 * @param rival matters only in a mode for two
 * @param level where Classic or Marathon starts, or 0 for the lowest on offer. Another mode wipes it
 * @param friend the person at the other control panel, in a game for two people
 * @param firstTo the games that win a match
 * @param wins the tally so far, which a new mode, rival, name or length of match wipes
 */
public record Selection(
        int seat,
        Mode mode,
        Rival rival,
        int level,
        Player visitor,
        Player friend,
        int firstTo,
        Wins wins,
        @Nullable Fixture fixture) {
    public static final int LONGEST_MATCH = 3;

    public Selection(int seat, Mode mode, Profile profile, Rival rival) {
        this(seat, mode, rival, 0, Player.stranger(profile), Player.stranger(profile), 1, Wins.NONE, null);
    }

    public Selection with(Wins tally) {
        return new Selection(seat, mode, rival, level, visitor, friend, firstTo, tally, fixture);
    }

    public Selection with(Fixture game) {
        return new Selection(seat, mode, rival, level, visitor, friend, firstTo, wins, game);
    }

    public Selection with(Mode other) {
        int kept = other.solo().equals(mode.solo()) ? level : 0;
        return new Selection(seat, other, rival, kept, visitor, friend, firstTo, Wins.NONE, fixture);
    }

    public Selection with(Rival other) {
        return new Selection(seat, mode, other, level, visitor, friend, firstTo, Wins.NONE, fixture);
    }

    public Selection atLevel(int other) {
        return new Selection(seat, mode, rival, other, visitor, friend, firstTo, Wins.NONE, fixture);
    }

    public Selection withFirstTo(int games) {
        return new Selection(seat, mode, rival, level, visitor, friend, games, Wins.NONE, fixture);
    }

    public Selection with(Profile other) {
        return withProfileAt(seat, other);
    }

    public Selection with(OwnHandling other) {
        return withOwnAt(seat, other);
    }

    /** Sets the profile of whoever stands at that control panel. */
    public Selection withProfileAt(int anySeat, Profile other) {
        return seating(anySeat, new Player(other, at(anySeat).own(), at(anySeat).handicap()));
    }

    public Selection withOwnAt(int anySeat, OwnHandling other) {
        Player before = at(anySeat);
        return seating(anySeat, new Player(before.profile(), other, before.handicap()))
                .with(other.initials.equals(before.own().initials) ? wins : Wins.NONE);
    }

    public Selection withHandicapAt(int anySeat, int percent) {
        return seating(anySeat, new Player(at(anySeat).profile(), at(anySeat).own(), percent));
    }

    /** A newcomer sits down at the other control panel, for the race that was chosen or else for Versus. */
    public Selection joined() {
        return with(mode.isRace() ? mode : Modes.VERSUS)
                .with(Rival.PERSON)
                .seating(1 - seat, Player.stranger(friend.profile()));
    }

    /** Two people change places, and take their wins along. */
    public Selection swapped() {
        return new Selection(1 - seat, mode, rival, level, visitor, friend, firstTo, wins.swapped(), fixture);
    }

    /** Someone alone moves to that control panel. Two people stay where they are. */
    public Selection from(int anySeat) {
        return people() == 2
                ? this
                : new Selection(anySeat, mode, rival, level, visitor, friend, firstTo, wins, fixture);
    }

    private Selection seating(int anySeat, Player who) {
        boolean own = anySeat == seat;
        return new Selection(seat, mode, rival, level, own ? who : visitor, own ? friend : who, firstTo, wins, fixture);
    }

    private Player at(int anySeat) {
        return anySeat == seat ? visitor : friend;
    }

    /** Only the modern rules have profiles. The choice of one is kept for the next mode that does. */
    public Profile profile() {
        return isModern() ? visitor.profile() : Profile.NORMAL;
    }

    /** Two people have a profile each. The bot plays on its rival's. */
    public Profile profileOf(int player) {
        return people() == 2 && isModern() ? at(player).profile() : profile();
    }

    public OwnHandling own() {
        return visitor.own();
    }

    public OwnHandling ownOf(int player) {
        return people() == 2 ? at(player).own() : player == 0 ? own() : OwnHandling.NOBODYS;
    }

    /** Empty for the bot, and for someone who has picked no name. */
    public String nameOf(int player) {
        return ownOf(player).initials;
    }

    /** The percentage of their rows that a player sends. */
    public int handicapOf(int player) {
        return people() == 2 && mode.equals(Modes.VERSUS) ? at(player).handicap() : Player.NO_HANDICAP;
    }

    public boolean isModern() {
        return mode.isModern();
    }

    /** Names its table, such as {@code MARATHON L5 PRO}. The usual level and the Normal profile go without saying. */
    public String label() {
        return modeLabel()
                + (level > 0 && isModern() ? " L" + level : "")
                + (profile() == Profile.NORMAL ? "" : " " + profile().name());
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
