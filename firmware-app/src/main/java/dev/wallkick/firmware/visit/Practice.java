package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import java.util.function.Function;

/**
 * One visit to practice: a game that can be taken back, and its aids. Nothing of it is saved. Play and undo allocate
 * nothing; a fresh start and a change of speed do, and replace the {@link #presenter}.
 */
public final class Practice {
    /** Each holds about 500 presses, and takes about 10 kB. */
    public static final int UNDO_CHAPTERS = 128;

    /** From this level on, a piece lands as it enters. */
    public static final int FASTEST = 19;

    public final Selection selection;
    public final boolean timesOut;
    public final PanelActions panel;

    private final OfferedGames offered;
    private final Function<Match, MatchPresenter> present;
    private final History history;

    private MatchPresenter presenter;
    private PlayerControls controls;
    private Coach coach;
    private long seed;
    private int ticksPlayed;

    /** Whether a piece that took more presses than it needed is sent back. */
    public boolean finesse;

    /** Whether every piece gets a hint. */
    public boolean alwaysHints;

    /** The label of the card on which the menu opens. */
    public String menuCard = "";

    /** A visit that was started from the command line does not time out. */
    public Practice(
            Selection selection,
            boolean timesOut,
            int undoChapters,
            OfferedGames offered,
            Function<Match, MatchPresenter> present) {
        this.selection = selection;
        this.timesOut = timesOut;
        this.offered = offered;
        this.present = present;
        panel = new PanelActions(offered, selection);
        seed = offered.seeds.forGame();
        history = new History(setup(true), setup(false), slowest(), undoChapters);
        presentMatch();
        presenter.sound.startTune(selection.mode());
    }

    /**
     * At least a tick passes between pieces, so that there is a moment to go back to at which the next is untouched,
     * and none locks in the tick that it enters. Without gravity nothing locks by itself, unless no button would lock it.
     */
    private MatchSetup setup(boolean gravity) {
        Rules rules = offered.setup(selection, offered.solo(), seed).rules();
        Handling usual = rules.handling();
        Handling handling = new Handling(
                        usual.das(),
                        usual.arr(),
                        usual.softDropFactor(),
                        gravity || !panel.canLock() ? Math.max(2, usual.lockDelay()) : Handling.NO_LOCK_TIMER,
                        Math.max(1, usual.entryDelay()),
                        usual.clearDelay())
                .withInitialActions(usual.hasInitialActions())
                .withGravity(gravity);
        return new MatchSetup(selection.mode(), rules.withStartLevel(1).withHandling(handling), seed);
    }

    private void presentMatch() {
        presenter = present.apply(history.match());
        controls = offered.controls(selection, 0, presenter.match, this::apply);
        coach = new Coach(presenter, panel);
    }

    public MatchPresenter presenter() {
        return presenter;
    }

    public PlayerControls controls() {
        return controls;
    }

    /** A piece may hang only where a button can bring it down. */
    public int slowest() {
        return panel.canDrop() ? 0 : 1;
    }

    /** The level whose gravity it has, or 0 for none. */
    public int speed() {
        return history.speed();
    }

    public void setSpeed(int level) {
        Coach before = coach;
        history.setSpeed(level);
        presentMatch();
        presenter.view.rewind();
        coach.follow(before);
    }

    /** Empties the field, and deals the same pieces again or new ones. */
    public void restart(boolean samePieces) {
        seed = samePieces ? seed : offered.seeds.forGame();
        history.begin(setup(true), setup(false));
        presentMatch();
    }

    public void hint() {
        coach.hint();
    }

    /** The pieces that have locked. */
    public int pieces() {
        return game().stats().pieces();
    }

    /** The fewest pieces that {@link #seek} can leave. */
    public int earliest() {
        return history.earliest();
    }

    /** Shows the game as it was with so many pieces locked. {@link #playOn} must follow before play does. */
    public void seek(int pieces) {
        history.seek(pieces);
        presenter.view.rewind();
        coach.beginPiece();
    }

    /** Forgets the pieces that were taken back. */
    public void playOn() {
        history.playOn();
    }

    public void tick() {
        controls.tick();
        if (!presenter.match.isOver()) {
            ticksPlayed++;
            history.tick();
            observe();
        }
        if (alwaysHints && !coach.isGuiding()) {
            coach.hint();
        }
        coach.tick();
        presenter.view.tick();
    }

    /** The audits count the visit as one game. */
    public void finish() {
        offered.store.countGame(ticksPlayed);
    }

    private void apply(int input) {
        if (presenter.match.accepts(input)) {
            panel.used(Input.action(input));
            history.apply(input);
            observe();
        }
    }

    private void observe() {
        if (!game().report().has(Report.LOCKED)) {
            presenter.observe();
            coach.observe();
        } else if (finesse && pieces() > earliest() && coach.findsShorterWay()) {
            sendBack();
        } else {
            presenter.observe();
            history.noteLock();
            coach.beginPiece();
        }
    }

    /** The lock is neither seen nor heard. */
    private void sendBack() {
        history.seek(pieces() - 1);
        presenter.view.rewind();
        history.playOn();
        controls.releaseAll();
        if (coach.hasHeld()) {
            history.apply(Input.of(0, Action.HOLD, true));
            history.apply(Input.of(0, Action.HOLD, false));
        }
        coach.showShorterWay();
        presenter.sound.play(Cue.REFUSE);
    }

    private Game game() {
        return presenter.match.game(0);
    }
}
