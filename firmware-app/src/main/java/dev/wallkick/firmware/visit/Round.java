package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Finesse;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.render.Coaching.Mistake;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.Enquiry;
import dev.wallkick.firmware.store.Placing;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One game played by people, from its countdown to its saved score. Every input reaches the match through it. */
public final class Round {
    private final OfferedGames offered;
    private final Store store;
    public final Selection selection;
    public final @Nullable Lesson lesson;
    public final boolean timesOut;
    public final Match match;
    private final Recorder recorder;
    private final @Nullable TargetMarker marker;
    public final MatchPresenter presenter;
    private final PlayerControls[] controls;
    private final Finesse[] finesse;
    private final @Nullable Bot rival;
    private final IntConsumer apply = this::apply;
    private boolean begun;
    private boolean closed;
    private int place = Store.NO_PLACE;
    private @Nullable Placing placing;
    /** The score that led its table as it began. */
    public final @Nullable Score bestBefore;

    private int winnerByDefault = Match.NOBODY;
    private boolean givenUp;
    private String verdict = "";
    private @Nullable Score saved;
    private final @Nullable Enquiry<List<Long>> earlierGames;
    private @Nullable Wins rivalryBefore;

    /** A game, or a try at a lesson's drill. One that was started from the command line does not time out. */
    public Round(
            Selection selection,
            @Nullable Lesson lesson,
            boolean timesOut,
            MatchPresenter presenter,
            OfferedGames offered) {
        this.selection = selection;
        this.lesson = lesson;
        this.timesOut = timesOut;
        this.presenter = presenter;
        this.offered = offered;
        store = offered.store;
        match = presenter.match;
        recorder = new Recorder(match, offered.tape());
        marker = lesson == null ? null : lesson.newMarker();
        controls = new PlayerControls[selection.people()];
        finesse = new Finesse[selection.people()];
        for (int player = 0; player < controls.length; player++) {
            controls[player] = offered.controls(selection, player, match, apply);
            finesse[player] = new Finesse(match.game(player), offered.turns());
        }
        rival = selection.isAgainstBot() ? new Bot(match, 1, selection.rival().pace()) : null;
        boolean bothNamed =
                !selection.nameOf(0).isEmpty() && !selection.nameOf(1).isEmpty();
        earlierGames = bothNamed ? store.rivalry(nameOf(0), nameOf(1)) : null;
        if (lesson != null && lesson.takesBack()) {
            recorder.mark();
        } else if (lesson != null && lesson.isRetry()) {
            presenter.view.coaching().explain(Mistake.MISSED_GOAL);
        }
        markTarget();
        showWins();
        showNames();
        List<Score> table = store.scores(offered.table(selection));
        bestBefore = table.isEmpty() ? null : table.get(0);
        if (selection.mode().ranking() != Mode.UNRANKED) {
            presenter.view.showRecord(
                    bestBefore == null ? 0 : bestBefore.score(), bestBefore == null ? 0 : bestBefore.ticks());
        }
    }

    public boolean hasBegun() {
        return begun;
    }

    /** A panel with no Start button needs some way to ask for a drill's solution, to leave drills, and for Pro's retry. */
    public boolean isPauseChordDown() {
        boolean down = false;
        for (int seat = 0; seat < 2; seat++) {
            boolean allowed = lesson != null || selection.profileOf(selection.playerAt(seat)) == Profile.PRO;
            down |= allowed && selection.includes(seat) && offered.buttons.isChordDown(seat);
        }
        return down;
    }

    public PlayerControls controlsAt(int seat) {
        return controls[selection.playerAt(seat)];
    }

    public int wastedPresses(int player) {
        return finesse[player].extraPresses();
    }

    /** Its place in the top ten, from 0, once it is finished; or {@link Store#NO_PLACE}. */
    public int place() {
        return place;
    }

    public boolean earnsName() {
        return placing != null && placing.earnsName();
    }

    public boolean isRecord() {
        return placing != null && placing.isRecord();
    }

    /** The tally of this visit's Versus games, this one included once it is won. */
    public Wins wins() {
        return selection.wins().after(winner());
    }

    /** One side of {@link #wins}, without allocating. */
    public int winsOf(int player) {
        return selection.wins().of(player) + (winner() == player ? 1 : 0);
    }

    /** Who has now won the match, or {@link Match#NOBODY}. At first to 1 each game is a match, and the tally runs on. */
    public int matchWinner() {
        return winner() != Match.NOBODY && winsOf(winner()) >= selection.firstTo() ? winner() : Match.NOBODY;
    }

    /** What the panel calls one side of a game for two. */
    public String sideName(int player) {
        if (!selection.nameOf(player).isEmpty()) {
            return selection.nameOf(player);
        }
        return selection.isAgainstBot() ? (player == 0 ? "YOU" : "BOT") : (player == 0 ? "1P" : "2P");
    }

    public boolean isFinished() {
        return closed;
    }

    /** Such as {@code ANN WINS MATCH}. Empty for one player, and until it is finished. */
    public String verdict() {
        return verdict;
    }

    private String judged() {
        if (winner() == Match.NOBODY) {
            return match.isOver() ? "DRAW" : "NO RESULT";
        }
        String side = sideName(winner());
        return side
                + (side.equals("YOU") && selection.isAgainstBot() ? " WIN" : " WINS")
                + (selection.firstTo() > 1 && matchWinner() != Match.NOBODY ? " MATCH" : "");
    }

    /** The choices for another game, with the tally that it starts from. */
    public Selection next() {
        return selection.with(selection.firstTo() > 1 && matchWinner() != Match.NOBODY ? Wins.NONE : wins());
    }

    /** Every game between the two names, once this one is finished. Null without two names, or if the disk fails. */
    public @Nullable Wins rivalry() {
        return rivalryBefore == null ? null : rivalryBefore.after(winner());
    }

    /** Null until it is finished, and if there was nothing to save. */
    public @Nullable Score saved() {
        return saved;
    }

    /** Names the game that has just been saved. */
    public void name(String name) {
        store.nameLatest(name);
        store.meet(name);
        saved = store.latestGame();
        askStanding(saved);
    }

    /** Null for a game with no name or no table, and until the store has answered. */
    public @Nullable Standing standing() {
        return placing == null ? null : placing.standing();
    }

    /** The game so far, or null if it has not begun or is already saved. */
    public @Nullable Replay unsavedReplay() {
        return begun && !closed ? recorder.replay() : null;
    }

    public void resume() {
        if (lesson == null && begun) {
            presenter.sound.resumeTune();
        } else if (lesson == null) {
            presenter.sound.startTune(match.setup().mode());
        }
        begun = true;
    }

    /** Lets go of every button, so that none stays down in the engine or the replay while play is interrupted. */
    public void suspend() {
        presenter.sound.stopTune();
        for (PlayerControls each : controls) {
            each.releaseAll();
        }
    }

    public void takeUpHeldButtons() {
        for (PlayerControls each : controls) {
            each.takeUpHeld(match.ticks() == 0);
        }
    }

    public void tick() {
        for (PlayerControls each : controls) {
            each.tick();
        }
        if (rival != null) {
            InputFeed.drain(rival, apply);
        }
        recorder.tick();
        observe();
        presenter.view.tick();
    }

    /** Saves the game and its replay, unless it was left before anything was scored. Only the first call counts. */
    public void finish() {
        suspend();
        if (!begun && !closed && !offered.coins.isFreePlay()) {
            // Only a game that was paid for has a countdown to be cut short.
            store.addCredits(selection.people());
        }
        Replay replay = unsavedReplay();
        closed = true;
        verdict = match.players() == 2 ? judged() : "";
        if (replay == null) {
            return;
        }
        showWins();
        byte[] bytes = ReplayFormat.write(replay);
        // A later answer could count this game too.
        List<Long> record = earlierGames == null ? null : earlierGames.answer();
        rivalryBefore = record == null
                ? null
                : new Wins(record.get(0).intValue(), record.get(1).intValue());
        Fixture fixture = selection.fixture();
        if (fixture != null && !match.isOver() && !givenUp) {
            fixture.abandoned();
            fixture = null;
        }
        if (match.isOver() || match.game(0).stats().score() > 0 || winnerByDefault != Match.NOBODY || fixture != null) {
            place = fixture == null
                    ? store.add(nameOf(0), result(), bytes)
                    : store.add(nameOf(0), result(), bytes, fixture::played);
            placing = store.latestPlacing();
            saved = store.latestGame();
            askStanding(saved);
        }
        store.keepLatestReplay(bytes);
        store.countGame(match.ticks());
    }

    /** Ends the game at one player's wish. In Versus for two, the other has won. */
    public void giveUp(int seat) {
        givenUp = true;
        winnerByDefault = selection.people() == 2 && begun ? 1 - seat : Match.NOBODY;
        finish();
    }

    public int winner() {
        return match.isOver() ? match.winner() : winnerByDefault;
    }

    private Result result() {
        int ranking = selection.mode().ranking();
        boolean wonRace = ranking == Mode.SHORTEST_TIME && match.isCompleted();
        Stats stats = match.game(0).stats();
        Result result = new Result(
                        offered.table(selection),
                        ranking == Mode.HIGHEST_SCORE
                                ? Ranking.HIGHEST_SCORE
                                : wonRace ? Ranking.SHORTEST_TIME : Ranking.UNRANKED,
                        stats.score(),
                        stats.lines(),
                        match.ticks())
                .withDetailsOf(match);
        if (match.players() == 1) {
            return result;
        }
        Stats other = match.game(1).stats();
        String bot = rival == null ? "" : selection.rival().name().toLowerCase(Locale.ROOT);
        int winner = winner() == Match.NOBODY ? 0 : winner() + 1;
        return result.against(
                new Duel(stats.attack(), nameOf(1), bot, other.score(), other.lines(), other.attack(), winner));
    }

    private String nameOf(int player) {
        return selection.nameOf(player).isEmpty() ? Score.UNNAMED : selection.nameOf(player);
    }

    private void askStanding(Score game) {
        if (!game.name().equals(Score.UNNAMED) && game.result().ranking() != Ranking.UNRANKED) {
            store.standing(game);
        }
    }

    private void apply(int input) {
        recorder.apply(input);
        observe();
    }

    /** A mistake is neither seen nor heard as a lock, and leaves no trace in the replay. */
    private void correct(Lesson taught, TargetMarker judge) {
        Mistake mistake = judge.judge(match);
        if (mistake == null) {
            recorder.mark();
            return;
        }
        presenter.view.coaching().noteWrongPlace();
        recorder.rewind();
        presenter.view.rewind();
        controls[0].releaseAll();
        presenter.view.coaching().explain(mistake);
        presenter.sound.play(Cue.REFUSE);
        taught.fail();
    }

    private void observe() {
        if (lesson != null
                && marker != null
                && lesson.takesBack()
                && match.game(0).report().has(Report.LOCKED | Report.HELD)) {
            correct(lesson, marker);
        }
        presenter.observe();

        for (Finesse each : finesse) {
            each.update();
        }
        markTarget();
    }

    private void showWins() {
        if (match.players() == 2) {
            presenter.view.showWins(0, wins().first());
            presenter.view.showWins(1, wins().second());
        }
    }

    private void showNames() {
        if (selection.people() == 2
                && !(selection.nameOf(0).isEmpty() && selection.nameOf(1).isEmpty())) {
            presenter.view.showName(0, sideName(0));
            presenter.view.showName(1, sideName(1));
        }
    }

    private void markTarget() {
        if (marker != null) {
            marker.mark(presenter.view, match.game(0));
        }
    }
}
