package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.screen.Screen.SECOND;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.attract.JoinSign;
import dev.wallkick.firmware.ui.attract.TitleScreen;
import dev.wallkick.firmware.ui.game.AgainScreen;
import dev.wallkick.firmware.ui.game.CountdownScreen;
import dev.wallkick.firmware.ui.game.PlayScreen;
import dev.wallkick.firmware.ui.game.RoundScreen;
import dev.wallkick.firmware.ui.menu.JoinScreen;
import dev.wallkick.firmware.ui.menu.MenuScreen;
import dev.wallkick.firmware.ui.menu.ServiceScreen;
import dev.wallkick.firmware.ui.menu.SidesScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.tournament.CallScreen;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.web.Lobby;
import dev.wallkick.firmware.web.Phone;
import dev.wallkick.firmware.web.PhoneSeat;
import dev.wallkick.firmware.web.PhoneSeat.Use;
import dev.wallkick.firmware.web.QrCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import org.jspecify.annotations.Nullable;

/**
 * The frame thread's side of the {@link Lobby}. A seat belongs to the phone or the buttons that pressed there first,
 * until their visit ends. Each edge is judged against the screen that it would reach, so no race lets one through.
 */
final class PhoneDesk {
    /** What a phone may spend in menus, pauses, drills and practice while others wait. */
    private static final int LONGEST_DELAY = 180 * SECOND;
    /** Someone who does not know the address cannot ask for the code, so it gets a turn between games. */
    private static final int LONGEST_WITHOUT_CODE = 600 * SECOND;

    final JoinSign sign;
    private final Lobby lobby;
    private final Navigator go;
    private final CabinetParts parts;
    private final @Nullable Phone[] players = new Phone[2];
    /** Buttons have the seat, or a phone has walked out of its game. */
    private final boolean[] barred = new boolean[2];

    private @Nullable Screen followed;
    private Box notice = Box.NONE;
    private boolean played;
    private boolean midMatch;
    /** Someone has pressed the buttons of a seat that a phone has. */
    private boolean wanted;

    private boolean walkedOut;
    private int delay;
    /** How much longer someone who has asked for the code is taken to be waiting. */
    private int knockTicks;

    PhoneDesk(Lobby lobby, Navigator go) {
        this.lobby = lobby;
        this.go = go;
        parts = go.offered.parts;
        sign = new JoinSign(go.page);
        go.stage.naming = this::named;
    }

    /** Whether an edge, from a phone or not, counts at that seat. */
    boolean admits(int edge, int seat) {
        follow();
        Phone phone = lobby.seats[seat].phone;
        boolean pressed = Edge.isPress(edge);
        if (Edge.isPhone(edge)) {
            boolean joins = use(seat) == Use.INVITED && Edge.button(edge) == Button.START;
            if (pressed && phone != null && !phone.turnOver && (joins || use(seat) == Use.OPEN)) {
                sit(seat, phone);
            }
            if (phone == null || !phone.equals(players[seat])) {
                return false;
            }
        } else if (Edge.button(edge) != Button.COIN && Edge.button(edge) != Button.SERVICE) {
            if (players[seat] != null) {
                wanted |= pressed;
                return false;
            }
            barred[seat] |= pressed;
        }
        if (pressed) {
            sign.hide();
        }
        return true;
    }

    /** Returns whether the code is on show, for which the screen behind it waits. */
    boolean tick() {
        for (int seat = 0; seat < players.length; seat++) {
            attend(seat);
        }
        boolean scoring = go.screen() instanceof PlayScreen play && play.round.lesson == null;
        delay = !hasPlayers() || !othersWait() ? 0 : scoring ? delay : delay + 1;
        if (delay > LONGEST_DELAY) {
            played = true;
            go.title();
        }
        follow();
        lobby.closed = isClosed();
        Tournament tournament = followed instanceof CallScreen ? go.referee.current() : null;
        Bout bout = tournament == null ? null : tournament.next();
        for (int seat = 0; seat < players.length; seat++) {
            PhoneSeat told = lobby.seats[seat];
            told.called = tournament == null || bout == null
                    ? ""
                    : tournament.takesTurns() ? tournament.up() : seat == 0 ? bout.first() : bout.second();
            told.use = use(seat);
            told.asksName = go.screen().asksName(seat);
            told.colour = go.page.theme().player(seat);
        }
        offerCode();
        return sign.tick();
    }

    /** During a game the code is for whoever asks, and for strangers in the last ten seconds of each minute. */
    void drawBesideField() {
        QrCode code = lobby.invitation;
        if (code != null && go.screen() instanceof PlayScreen play && play.round.lesson == null) {
            int turn = play.round.match.ticks() % (60 * SECOND) - 50 * SECOND;
            if (notice.exists() && (knockTicks > 0 || turn >= 0)) {
                sign.drawBeside(notice, code, knockTicks > 0 ? play.age() : turn);
            }
        }
    }

    private void attend(int seat) {
        Phone there = lobby.seats[seat].phone;
        String typed = there == null ? null : there.typed.getAndSet(null);
        Phone player = players[seat];
        Screen screen = go.screen();
        if (player != null && !player.equals(there)) {
            walkOut(seat);
        } else if (player != null && (player.away || player.dropped) && screen.isPlayedFrom(seat)) {
            player.dropped = false;
            screen.interrupt();
        } else if (player != null && typed != null && screen.asksName(seat)) {
            screen.takeName(typed);
        }
    }

    /** Whoever is left in a game for two has won it, and sees the results. */
    private void walkOut(int seat) {
        sit(seat, null);
        barred[seat] = true;
        walkedOut = true;
        Round round = go.screen() instanceof RoundScreen screen ? screen.round : null;
        if (round == null || round.selection.people() == 1 || !round.hasBegun()) {
            go.title();
        } else if (round.unsavedReplay() != null) {
            round.giveUp(seat);
            go.results(round);
        }
    }

    /** Frees the seats that the screen on show no longer holds. */
    private void follow() {
        if (go.screen() instanceof RoundScreen screen) {
            Selection game = screen.round.selection;
            notice = screen.equals(followed) ? notice : screen.round.presenter.layout.notice();
            played = true;
            midMatch = game.mode().players() == 2 && game.firstTo() > 1 && screen.round.matchWinner() == Match.NOBODY;
            if (screen instanceof AgainScreen && (walkedOut || (hasPlayers() && !midMatch && othersWait()))) {
                go.title();
            }
        }
        Screen screen = go.screen();
        boolean ends = screen instanceof AttractScreen
                || screen instanceof ServiceScreen
                || (screen instanceof CallScreen && !screen.equals(followed));
        boolean passes = ends && played && !(midMatch && screen instanceof CallScreen) && othersWait();
        for (int seat = 0; seat < players.length; seat++) {
            Phone player = players[seat];
            if (passes && player != null) {
                player.turnOver = true;
            }
            if (ends
                    || (screen instanceof RoundScreen && !screen.isPlayedFrom(seat))
                    || (screen instanceof JoinScreen join && join.awaits(seat))) {
                sit(seat, null);
                barred[seat] = false;
            }
        }
        played &= !ends;
        wanted &= !ends;
        walkedOut &= !ends;
        followed = screen;
    }

    private Use use(int seat) {
        Screen screen = go.screen();
        if (players[seat] != null) {
            return screen.isPlayedFrom(seat) ? Use.PLAYED : Use.VISITED;
        } else if (barred[seat] || (seat == 1 && !go.offered.fitsTwoPeople())) {
            return Use.BARRED;
        } else if (screen instanceof MenuScreen menu && menu.invites(seat) && go.offered.fitsTwoPeople()) {
            return Use.INVITED;
        }
        boolean invites = screen instanceof AttractScreen
                || screen instanceof CallScreen
                || screen instanceof SidesScreen
                || screen instanceof JoinScreen
                || screen instanceof CountdownScreen
                || screen.isPlayedFrom(seat);
        return invites && !isClosed() ? Use.OPEN : Use.HELD;
    }

    private void sit(int seat, @Nullable Phone phone) {
        players[seat] = phone;
        go.offered.buttons.setPhone(seat, phone != null);
    }

    private boolean hasPlayers() {
        return players[0] != null || players[1] != null;
    }

    private boolean othersWait() {
        boolean waiting = wanted || lobby.queued || knockTicks > 0 || sign.ticksHidden() > LONGEST_WITHOUT_CODE;
        for (int seat = 0; seat < players.length; seat++) {
            Phone there = lobby.seats[seat].phone;
            waiting |= there != null && !there.away && players[seat] == null;
        }
        return waiting;
    }

    private boolean isClosed() {
        return parts.dimmer().isClosed() || go.screen() instanceof ServiceScreen;
    }

    private void offerCode() {
        Screen screen = go.screen();
        boolean unused = !hasPlayers() && !barred[0] && !barred[1] && !isClosed();
        boolean calls = screen instanceof JoinScreen || screen instanceof CallScreen;
        boolean vacant = isVacant(0) || isVacant(1);
        int hidden = sign.ticksHidden();
        knockTicks = Math.max(knockTicks - 1, 0);
        if (lobby.knocked) {
            lobby.knocked = false;
            knockTicks = 10 * SECOND;
        }
        if (knockTicks > 0 && (unused || calls) && (screen instanceof AttractScreen || hidden >= 4 * SECOND)) {
            knockTicks = 0;
            parts.dimmer().wake();
            sign.show(lobby.invitation, true);
        } else if (isDue(screen, hidden) && (vacant || !calls)) {
            sign.show(lobby.invitation, false);
        } else if (screen instanceof JoinScreen ? !vacant : !unused && !calls) {
            sign.hide();
        }
    }

    /** The code takes turns with a screen that waits for someone, and comes between the pages of attract mode. */
    private static boolean isDue(Screen screen, int hidden) {
        if (screen instanceof JoinScreen || screen instanceof CallScreen || screen instanceof TitleScreen) {
            return screen.age() >= 3 * SECOND && hidden >= (screen instanceof JoinScreen ? 4 : 12) * SECOND;
        }
        return screen instanceof AttractScreen && screen.age() == 0 && hidden >= 20 * SECOND;
    }

    private boolean isVacant(int seat) {
        return use(seat) == Use.OPEN && lobby.seats[seat].phone == null;
    }

    /** A phone with a name plays under it, but in a tournament, and not against itself. */
    private Selection named(Selection game) {
        for (int seat = 0; seat < players.length && game.fixture() == null; seat++) {
            String name = nameAt(seat);
            boolean taken = game.people() == 2
                    && name.equals(game.nameOf(1 - seat))
                    && (seat == 1 || nameAt(1).isEmpty());
            if (!name.isEmpty() && !taken && game.includes(seat)) {
                parts.store().meet(name);
                game = game.withOwnAt(seat, OwnHandling.load(parts.store(), name));
            }
        }
        return game;
    }

    private String nameAt(int seat) {
        Phone player = players[seat];
        return player == null ? "" : player.name;
    }
}
