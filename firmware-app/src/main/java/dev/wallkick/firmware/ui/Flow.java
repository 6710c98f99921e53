package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.render.SideView;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.game.DrillDemoScreen;
import dev.wallkick.firmware.ui.game.DrillIntroScreen;
import dev.wallkick.firmware.ui.game.RoundScreen;
import dev.wallkick.firmware.ui.menu.ServiceScreen;
import dev.wallkick.firmware.ui.menu.TeachScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.Rival;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.controls.HeldButtons;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.ServiceChord;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.web.LiveGame;
import dev.wallkick.firmware.web.Lobby;
import dev.wallkick.firmware.web.QrCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Switches;
import dev.wallkick.hal.input.Teaching;
import dev.wallkick.hal.input.Teaching.Audience;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cabinet as a visitor meets it: button edges and ticks go in, and pictures come out. It starts on the title. Only
 * the frame thread calls it. Nothing here waits, and only a change of screen or a coin allocates.
 */
public final class Flow {
    private final CabinetParts parts;
    private final Navigator navigator;
    private final OfferedGames offered;
    private final Page page;
    private final Sound sound;
    private final HeldButtons buttons;
    private final IdleDimmer dimmer;
    private final ServiceChord serviceChord;
    private final int[] padLosses = new int[2];
    private @Nullable SideView sideView;

    @Nullable
    PhoneDesk phones;

    public Flow(VisitSettings settings, CabinetParts parts) {
        this.parts = parts;
        navigator = new Navigator(settings, parts);
        offered = navigator.offered;
        buttons = offered.buttons;
        page = navigator.page;
        sound = parts.sound();
        dimmer = parts.dimmer();
        serviceChord = new ServiceChord(settings.scheme(), parts.switches());
    }

    /** For a flow that nobody plays, so that it does not take the megabyte that practice keeps for undo. */
    public void shortenUndo() {
        navigator.stage.undoChapters = 1;
    }

    /** Has attract mode show the scoreboard's address, whenever there is one and the panel has room. */
    public void advertise(Supplier<@Nullable QrCode> address) {
        navigator.attract.address = address;
    }

    /** Lets that lobby's phones play. */
    public void admit(Lobby lobby) {
        phones = new PhoneDesk(lobby, navigator);
    }

    /** Gives the next game that a person plays this seed. */
    public void seedNextGame(long seed) {
        offered.seeds.chooseNext(seed);
    }

    /**
     * Starts a game at once, on the Normal profile, free of charge and with no time-out. Versus is for two people
     * where there are controls and room for them, and otherwise against the bot.
     *
     * @throws BadInputException if the mode does not fit the panel, naming the size that it needs
     */
    public void start(Mode mode) throws BadInputException {
        if (!offered.offers(mode)) {
            throw new BadInputException(offered.solo().refusal(mode).orElseThrow());
        } else if (mode.playsDrills()) {
            start(offered.drills().all());
            return;
        }
        if (mode.allowsUndo()) {
            leaveForLaunch();
            navigator.practise(navigator.stage.practice(new Selection(0, mode, Profile.NORMAL, Rival.REGULAR), false));
            return;
        }
        Rival rival = offered.hasRoomForSecondPerson() ? Rival.PERSON : Rival.REGULAR;
        Round round =
                navigator.stage.round(new Selection(0, mode, Profile.NORMAL, rival), offered.seeds.forGame(), false);
        leaveForLaunch();
        navigator.play(round);
    }

    /**
     * Starts a drill at once. One with no goal is a board to practise on.
     *
     * @throws BadInputException if it does not fit the field
     */
    public void start(Drill drill) throws BadInputException {
        start(List.of(drill));
    }

    /**
     * Shows a replay from its start, one of its ticks to each {@link #tick}, and stays on its end.
     *
     * @throws BadInputException if its field does not fit the panel
     */
    public void show(Replay replay) throws BadInputException {
        Screen screen = navigator.stage.replay(navigator.context, replay, null);
        leaveForLaunch();
        navigator.show(screen);
    }

    /** Takes a press or release, packed by {@link Edge}. It acts at once. */
    public void edge(int edge) {
        int seat = Edge.player(edge);
        Button button = Edge.button(edge);
        boolean pressed = Edge.isPress(edge);
        int player = Edge.isPhone(edge) ? seat : seatFor(seat);
        if ((phones != null && !phones.admits(edge, player)) || !buttons.set(seat, button, pressed)) {
            return;
        }
        serviceChord.edge(seat, button, pressed);
        if (pressed) {
            press(player, button);
            buttons.notePress();
        } else {
            screen().take(player, button, false);
        }
    }

    /** Moves on by one sixtieth of a second. */
    public void tick() {
        pauseIfAPadHasGone();
        teachIfAPadIsNew();
        if (serviceChord.tick(buttons)) {
            openService();
        }
        if (screen().keepsAwake()) {
            dimmer.wake();
        }
        dimmer.keepHours(parts.store().minuteOfDay(), screen().keepsAwake());
        dimmer.tick();
        parts.adjustments().lock.tick();
        navigator.lastVisit.tick();
        boolean showsCode = phones != null && phones.tick();
        if (dimmer.isAsleep()) {
            sound.silence();
        } else if (!showsCode) {
            buttons.tick();
            navigator.tick();
        }
    }

    /** Paints the main display's frame and sets its brightness. It changes nothing else, so call it whenever wanted. */
    public void draw(Frame frame) {
        page.begin(frame);
        frame.setBrightness(brightness());
        if (!dimmer.isAsleep() && (phones == null || !phones.sign.draw())) {
            screen().draw();
            if (phones != null) {
                phones.drawBesideField();
            }
        }
    }

    /**
     * Paints the second display.
     *
     * @param brightness that display's own, in percent; it dims with the main one
     */
    public void drawSecond(Canvas canvas, int brightness) {
        canvas.clear();
        canvas.frame().setBrightness(dimmer.brightness(brightness));
        if (dimmer.isAsleep()) {
            return;
        }
        if (sideView == null) {
            sideView = new SideView();
        }
        Match match = match();
        if (match != null) {
            sideView.drawMatch(canvas, page.theme(), match);
        } else {
            sideView.drawIdle(canvas, page.theme(), bestScore(), screen().age());
        }
    }

    /** Answers the page if it has asked what is on show. */
    public void tell(LiveGame watched) {
        if (watched.isAsked()) {
            Bulletin.tell(watched, navigator, dimmer, round());
        }
    }

    /** Pauses a game in progress, in any control scheme. */
    public void pause() {
        screen().interrupt();
    }

    /** The match on show, or behind a pause or its results. */
    public @Nullable Match match() {
        return screen().match;
    }

    /** Such as {@code title}, {@code menu-mode}, {@code play} or {@code asleep}. */
    public String screenName() {
        return dimmer.isAsleep() ? "asleep" : screen().name;
    }

    /** Whether the panel has gone dark for want of players. */
    public boolean isAsleep() {
        return dimmer.isAsleep();
    }

    /** The recording of the game in progress, if there is one. */
    public @Nullable Replay replaySoFar() {
        Round round = round();
        return round == null ? null : round.unsavedReplay();
    }

    /** Whether the owner has chosen SWITCH OFF in the service menu. */
    public boolean wantsPowerOff() {
        return screen() instanceof ServiceScreen service && service.menu.wantsPowerOff();
    }

    /** Hands a game in progress to the store, which the caller then flushes, and falls silent. */
    public void shutdown() {
        navigator.leave();
        sound.silence();
    }

    /** What the screen on show lets someone do. */
    public Offer offer() {
        return screen().offer();
    }

    Screen screen() {
        return navigator.screen();
    }

    @Nullable
    Round round() {
        return screen() instanceof RoundScreen screen ? screen.round : null;
    }

    private void start(List<Drill> course) throws BadInputException {
        Drill first = course.get(0);
        if (!offered.drills().fits(first)) {
            throw offered.tooSmall(
                    "the drill \"" + first.name() + "\"",
                    first.width(),
                    offered.drills().heightFor(first));
        }
        leaveForLaunch();
        navigator.attempt(new Lesson(
                offered.drills(), new Selection(0, Modes.DRILL, Profile.NORMAL, Rival.REGULAR), course, 0, false));
    }

    private void pauseIfAPadHasGone() {
        for (int seat = 0; seat < padLosses.length; seat++) {
            int losses = parts.switches().losses(seat);
            if (losses != padLosses[seat] && screen().isPlayedFrom(seat)) {
                pause();
            }
            padLosses[seat] = losses;
        }
    }

    private void teachIfAPadIsNew() {
        Teaching teaching = parts.teaching();
        if (teaching == null) {
            return;
        }
        Screen screen = screen();
        if (screen instanceof ServiceScreen service) {
            teaching.listenTo(service.menu.isTeaching() ? Audience.ANYONE : Audience.NOBODY);
            return;
        }
        boolean noGame = screen instanceof AttractScreen || (screen.match == null && !isBeingPlayed());
        teaching.listenTo(noGame ? Audience.STRANGERS : Audience.NOBODY);
        if (teaching.pupil() != null && !(screen instanceof TeachScreen)) {
            dimmer.wake();
            if (dimmer.isAsleep()) {
                teaching.listenTo(Audience.NOBODY);
            } else {
                navigator.teach(teaching);
            }
        }
    }

    private void leaveForLaunch() {
        serviceChord.disarm();
        dimmer.wake();
        screen().abandon();
    }

    private void press(int seat, Button button) {
        boolean woke = dimmer.wake();
        if (woke) {
            navigator.title();
        }
        if (button == Button.COIN) {
            offered.coins.pulse();
            sound.play(Cue.COIN);
        }
        if (screen() instanceof ServiceScreen) {
            screen().take(seat, button, true);
        } else if (button == Button.SERVICE) {
            // Anyone may reach the switch of a locked cabinet, so it must not end someone else's game.
            if (!parts.adjustments().lock.isSet() || !isBeingPlayed()) {
                openService();
            }
        } else if (button == Button.COIN) {
            showCredits();
        } else if (!woke) {
            screen().take(seat, button, true);
        }
    }

    /** A visit to the drills is paid for as a whole, and goes on between its tries. */
    private boolean isBeingPlayed() {
        Screen screen = screen();
        return screen.isPlayedFrom(0)
                || screen.isPlayedFrom(1)
                || screen instanceof DrillIntroScreen
                || screen instanceof DrillDemoScreen;
    }

    /** A second panel that cannot move a piece seats no player, so its buttons are more of the first one's. */
    private int seatFor(int wiredSeat) {
        Switches switches = parts.switches();
        boolean seatsTwo = (offered.settings.players() == 2 && phones == null)
                || (switches.isWired(1, Button.LEFT) && switches.isWired(1, Button.RIGHT));
        return seatsTwo || screen() instanceof ServiceScreen ? wiredSeat : 0;
    }

    private void showCredits() {
        if (screen() instanceof AttractScreen) {
            sound.stopTune();
            navigator.title();
        }
    }

    private void openService() {
        serviceChord.disarm();
        navigator.service();
    }

    private int brightness() {
        return dimmer.brightness(parts.adjustments().brightness.number());
    }

    /** A table of times has no score to boast of. */
    private long bestScore() {
        List<Score> scores = parts.store().scores(offered.defaultTable());
        return scores.isEmpty() || offered.settings.mode().ranking() == Mode.SHORTEST_TIME
                ? 0
                : scores.get(0).score();
    }
}
