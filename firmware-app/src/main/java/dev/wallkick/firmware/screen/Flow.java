package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.operator.IdleDimmer;
import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.SideView;
import dev.wallkick.firmware.replay.Replay;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Switches;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cabinet as a visitor meets it: button edges and ticks go in, and pictures come out. It starts on the title. Only
 * the frame thread calls it. Nothing here waits, and only a change of screen or a coin allocates.
 */
public final class Flow {
    private final Stage stage;
    private final IdleDimmer dimmer;
    private final ServiceChord serviceChord;
    private @Nullable SideView sideView;

    public Flow(FlowSettings settings, FlowParts parts) {
        stage = new Stage(settings, parts);
        dimmer = parts.dimmer();
        serviceChord = new ServiceChord(settings.scheme(), parts.switches());
    }

    /** Gives the next game that a person plays this seed. */
    public void seedNextGame(long seed) {
        stage.seeds.chooseNext(seed);
    }

    /**
     * Starts a game at once, on the Normal profile, free of charge and with no time-out. Versus is for two people
     * where there are controls and room for them, and otherwise against the bot.
     *
     * @throws BadInputException if the mode does not fit the panel, naming the size that it needs
     */
    public void start(Mode mode) throws BadInputException {
        Catalogue catalogue = stage.catalogue;
        if (mode.equals(Modes.DRILL)) {
            start(catalogue.syllabus().drills());
            return;
        }
        Rival rival = catalogue.hasRoomForSecondPerson() ? Rival.PERSON : Rival.REGULAR;
        Round round = new Round(stage, new Selection(0, mode, Profile.NORMAL, rival), stage.seeds.forGame(), false);
        leaveForLaunch();
        stage.show(new PlayScreen(stage, round));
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
        Rerun rerun = new Rerun(stage, replay, stage.catalogue.layoutFor(replay.setup()), true);
        leaveForLaunch();
        stage.show(new ReplayScreen(stage, rerun));
    }

    /** Takes a press or release, packed by {@link Edge}. It acts at once. */
    public void edge(int edge) {
        int seat = Edge.player(edge);
        Button button = Edge.button(edge);
        boolean pressed = Edge.isPress(edge);
        if (!stage.held.set(seat, button, pressed)) {
            return;
        }
        serviceChord.edge(seat, button, pressed);
        if (pressed) {
            press(seat, button);
            stage.notePress();
        } else {
            stage.screen().take(seatFor(seat), button, false);
        }
    }

    /** Moves on by one sixtieth of a second. */
    public void tick() {
        if (serviceChord.tick(stage.held)) {
            openService();
        }
        if (stage.screen().keepsAwake()) {
            dimmer.wake();
        }
        dimmer.tick();
        if (dimmer.isAsleep()) {
            stage.sound.silence();
        } else {
            stage.tick();
        }
    }

    /** Paints the main display's frame and sets its brightness. It changes nothing else, so call it whenever wanted. */
    public void draw(Frame frame) {
        stage.page.begin(frame);
        frame.setBrightness(brightness());
        if (!dimmer.isAsleep()) {
            stage.screen().draw(stage.page);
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
            sideView.drawMatch(canvas, stage.page.theme(), match);
        } else {
            sideView.drawIdle(
                    canvas, stage.page.theme(), bestScore(), stage.screen().age());
        }
    }

    /** Pauses a game in progress, in any control scheme. */
    public void pause() {
        stage.screen().interrupt();
    }

    /** The match on show, or behind a pause or its results. */
    public @Nullable Match match() {
        return stage.screen().match();
    }

    /** Such as {@code title}, {@code menu-mode}, {@code play} or {@code asleep}. */
    public String screenName() {
        return dimmer.isAsleep() ? "asleep" : stage.screen().name();
    }

    /** The recording of the game in progress, if there is one. */
    public @Nullable Replay replaySoFar() {
        Round round = round();
        return round == null ? null : round.unsavedReplay();
    }

    /** Hands a game in progress to the store, which the caller then flushes, and falls silent. */
    public void shutdown() {
        stage.showTitle();
        stage.sound.silence();
    }

    @Nullable
    Round round() {
        return stage.screen().round();
    }

    private void start(List<Drill> course) throws BadInputException {
        Drill first = course.get(0);
        if (!stage.catalogue.syllabus().fits(first)) {
            throw stage.catalogue.tooSmall("the drill \"" + first.name() + "\"", first.width(), first.height());
        }
        leaveForLaunch();
        Starts.attempt(
                stage, new Lesson(new Selection(0, Modes.DRILL, Profile.NORMAL, Rival.REGULAR), course, 0, false));
    }

    private void leaveForLaunch() {
        serviceChord.disarm();
        dimmer.wake();
        stage.closeRound();
    }

    private void press(int seat, Button button) {
        boolean woke = dimmer.wake();
        if (woke) {
            stage.showTitle();
        }
        if (button == Button.COIN) {
            stage.coins.pulse();
            stage.sound.play(Cue.COIN);
        }
        if (stage.screen() instanceof ServiceScreen) {
            stage.screen().take(seat, button, true);
        } else if (button == Button.SERVICE) {
            openService();
        } else if (button == Button.COIN) {
            showCredits();
        } else if (!woke) {
            stage.screen().take(seatFor(seat), button, true);
        }
    }

    /** A second panel that cannot move a piece seats no player, so its buttons are more of the first one's. */
    private int seatFor(int wiredSeat) {
        Switches switches = stage.parts.switches();
        boolean seatsTwo = stage.settings.players() == 2
                || (switches.isWired(1, Button.LEFT) && switches.isWired(1, Button.RIGHT));
        return seatsTwo || stage.screen() instanceof ServiceScreen ? wiredSeat : 0;
    }

    private void showCredits() {
        if (stage.screen() instanceof AttractScreen) {
            stage.sound.stopTune();
            stage.showTitle();
        }
    }

    private void openService() {
        serviceChord.disarm();
        stage.closeRound();
        stage.sound.stopTune();
        stage.show(new ServiceScreen(stage));
    }

    private int brightness() {
        return dimmer.brightness(stage.parts.adjustments().brightness());
    }

    /** A table of times has no score to boast of. */
    private long bestScore() {
        List<Score> scores = stage.store.scores(stage.catalogue.defaultTable());
        return scores.isEmpty() || stage.settings.mode().ranking() == Mode.SHORTEST_TIME
                ? 0
                : scores.get(0).score();
    }
}
