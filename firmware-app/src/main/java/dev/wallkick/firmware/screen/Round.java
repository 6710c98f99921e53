package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.bot.Bot;
import dev.wallkick.firmware.bot.Finesse;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.replay.Recorder;
import dev.wallkick.firmware.replay.Replay;
import dev.wallkick.firmware.replay.ReplayFormat;
import dev.wallkick.firmware.store.Ranking;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** One game played by people, from its countdown to its saved score. Every input reaches the match through it. */
final class Round {
    private final Stage stage;
    private final Selection selection;
    private final @Nullable Lesson lesson;
    private final boolean timesOut;
    private final Match match;
    private final Recorder recorder;
    private final Showing showing;
    private final PlayerControls[] controls;
    private final Finesse[] finesse;
    private final @Nullable Bot rival;
    private boolean begun;
    private boolean closed;
    private int place = Store.NO_PLACE;
    private int winnerByDefault = Match.NOBODY;

    /** A game with a seed. One that was started from the command line does not time out. */
    Round(Stage stage, Selection selection, long seed, boolean timesOut) {
        this(stage, selection, stage.catalogue.layout(selection), seed, null, timesOut);
    }

    /** A try at a drill. */
    Round(Stage stage, Lesson lesson) {
        this(stage, lesson.selection, stage.catalogue.solo(), 0, lesson, lesson.timesOut);
    }

    private Round(
            Stage stage, Selection selection, Layout layout, long seed, @Nullable Lesson lesson, boolean timesOut) {
        this.stage = stage;
        this.selection = selection;
        this.lesson = lesson;
        this.timesOut = timesOut;
        Catalogue catalogue = stage.catalogue;
        match = new Match(
                lesson == null
                        ? new MatchSetup(selection.mode(), catalogue.rules(layout, selection.profile()), seed)
                        : catalogue.syllabus().setup(lesson.drill()));
        recorder = new Recorder(match);
        showing = new Showing(stage, match, layout, selection.people());
        controls = new PlayerControls[selection.people()];
        finesse = new Finesse[selection.people()];
        FlowSettings settings = stage.settings;
        for (int player = 0; player < controls.length; player++) {
            controls[player] = new PlayerControls(
                    settings.scheme(),
                    selection.profile(),
                    settings.holdChord(),
                    match.game(player),
                    player,
                    this::apply);
            finesse[player] = new Finesse(match.game(player), catalogue.turns());
        }
        rival = selection.isAgainstBot() ? new Bot(match, 1, selection.rival().pace()) : null;
        markTarget();
        showWins();
    }

    Selection selection() {
        return selection;
    }

    @Nullable
    Lesson lesson() {
        return lesson;
    }

    Match match() {
        return match;
    }

    Showing showing() {
        return showing;
    }

    boolean timesOut() {
        return timesOut;
    }

    boolean hasBegun() {
        return begun;
    }

    /** A panel with no Start button needs some way to ask for a drill's solution, to leave drills, and for Pro's retry. */
    boolean isPauseChordDown() {
        boolean down = false;
        for (int seat = 0; seat < 2; seat++) {
            down |= selection.includes(seat) && stage.held.isChordDown(seat, stage.settings.scheme());
        }
        return down && (lesson != null || selection.profile() == Profile.PRO);
    }

    PlayerControls controlsAt(int seat) {
        return controls[selection.playerAt(seat)];
    }

    int wastedPresses(int player) {
        return finesse[player].extraPresses();
    }

    /** Its place in the top ten, from 0, once it is finished; or {@link Store#NO_PLACE}. */
    int place() {
        return place;
    }

    /** The tally of this visit's Versus games, this one included once it is won. */
    Wins wins() {
        return selection.wins().after(winner());
    }

    /** The game so far, or null if it has not begun or is already saved. */
    @Nullable
    Replay unsavedReplay() {
        return begun && !closed ? recorder.replay() : null;
    }

    void resume() {
        if (lesson == null && begun) {
            stage.sound.resumeTune();
        } else if (lesson == null) {
            stage.sound.startTune();
        }
        begun = true;
    }

    /** Lets go of every button, so that none stays down in the engine or the replay while play is interrupted. */
    void suspend() {
        stage.sound.stopTune();
        for (PlayerControls each : controls) {
            each.releaseAll();
        }
    }

    void takeUpHeldDirections() {
        for (int seat = 0; seat < 2; seat++) {
            boolean left = stage.held.isDown(seat, Button.LEFT);
            if (selection.includes(seat) && left != stage.held.isDown(seat, Button.RIGHT)) {
                controlsAt(seat).pressCharged(left ? Button.LEFT : Button.RIGHT);
            }
        }
    }

    void tick() {
        for (PlayerControls each : controls) {
            each.tick();
        }
        if (rival != null) {
            for (int input = rival.nextInput(); input != Input.NONE; input = rival.nextInput()) {
                apply(input);
            }
        }
        recorder.tick();
        observe();
        showing.view.tick();
    }

    /** Saves the replay, and the score if it earns a place. Only the first call counts. */
    void finish() {
        suspend();
        if (!begun && !closed && !stage.coins.isFreePlay()) {
            // Only a game that was paid for has a countdown to be cut short.
            stage.store.addCredits(selection.people());
        }
        Replay replay = unsavedReplay();
        closed = true;
        if (replay == null) {
            return;
        }
        showWins();
        byte[] bytes = ReplayFormat.write(replay);
        Stats stats = match.game(0).stats();
        boolean race = selection.mode().ranking() == Mode.SHORTEST_TIME;
        boolean hasResult = race ? match.isCompleted() : (match.isOver() || stats.score() > 0);
        if (hasResult && selection.mode().ranking() != Mode.UNRANKED) {
            Ranking ranking = race ? Ranking.SHORTEST_TIME : Ranking.HIGHEST_SCORE;
            place = stage.store.add(
                    stage.catalogue.table(selection), ranking, stats.score(), stats.lines(), match.ticks(), bytes);
        }
        stage.store.keepLatestReplay(bytes);
        stage.store.countGame(match.ticks());
    }

    /** Ends the game at one player's wish. In Versus for two, the other has won. */
    void giveUp(int seat) {
        winnerByDefault = selection.people() == 2 && begun ? 1 - seat : Match.NOBODY;
        finish();
    }

    int winner() {
        return match.isOver() ? match.winner() : winnerByDefault;
    }

    private void apply(int input) {
        recorder.apply(input);
        observe();
    }

    private void observe() {
        showing.observe();
        for (Finesse each : finesse) {
            each.update();
        }
        markTarget();
    }

    private void showWins() {
        if (match.players() == 2) {
            showing.view.showWins(0, wins().first());
            showing.view.showWins(1, wins().second());
        }
    }

    private void markTarget() {
        if (lesson != null) {
            lesson.markTarget(showing.view, match.game(0).stats().pieces());
        }
    }
}
