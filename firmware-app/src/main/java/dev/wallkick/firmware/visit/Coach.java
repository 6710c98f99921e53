package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.play.bot.Guide;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.hal.Button;

/** Outlines a place for the piece in play, and lists the presses that are still to make. It allocates only when made. */
final class Coach {
    /** The bot's choice stands alone for this long, so that the player can find the way first. */
    static final int TICKS_BEFORE_PRESSES = 3 * Match.TICKS_PER_SECOND / 2;

    private static final int MOVES = Report.SHIFTED | Report.TURNED | Report.FELL;

    private final Match match;
    private final Game game;
    private final MatchView view;
    private final PanelActions panel;
    private final Guide guide;

    /** The match before the piece in play had entered, or before it had been moved. */
    private final Match pieceStart;

    private final int[] cells = new int[2 * Piece.CELLS];
    private final Icon[] signs = new Icon[Guide.MOST_STEPS + 2];

    private boolean hintWanted;
    private boolean thinking;
    private boolean hasRoute;
    private boolean moved;
    private boolean held;
    private int ticksToPresses;

    Coach(MatchPresenter presenter, PanelActions panel) {
        match = presenter.match;
        game = match.game(0);
        view = presenter.view;
        this.panel = panel;
        guide = new Guide(match, Turns.of(panel.has(Action.ROTATE_CCW), false));
        pieceStart = match.copy();
    }

    /** Forgets the last piece. Call it at each lock, and after going back. */
    void beginPiece() {
        pieceStart.copyFrom(match);
        held = false;
        hintWanted = false;
        clear();
    }

    /** Takes over from the coach of the same game under other gravity. */
    void follow(Coach other) {
        pieceStart.copyFrom(other.pieceStart);
        held = other.held;
    }

    /** Asks for the bot's choice for the piece in play, or the next to enter. */
    void hint() {
        if (!hintWanted) {
            hintWanted = true;
            clear();
        }
    }

    /** Whether there is an outline, or soon will be. */
    boolean isGuiding() {
        return hintWanted || guide.isAimed();
    }

    /** Whether the piece that has just locked could have got there in fewer presses. If so, that place is the target. */
    boolean findsShorterWay() {
        guide.allow(panel.mask());
        guide.aimAtLastLock();
        return guide.trace(pieceStart, held)
                && guide.presses() < game.lastLock().presses();
    }

    /** Whether the piece in play came out of hold. */
    boolean hasHeld() {
        return held;
    }

    /** Shows the shorter way, once the piece is back at the top. */
    void showShorterWay() {
        hintWanted = false;
        thinking = false;
        ticksToPresses = 0;
        showTarget();
    }

    /** Call it after each input and tick that locks nothing. */
    void observe() {
        Report report = game.report();
        moved |= report.has(MOVES);
        if (report.has(Report.HELD)) {
            held = true;
            if (guide.wantsHold()) {
                guide.held();
                showTarget();
            } else {
                clear();
            }
        }
    }

    void tick() {
        if (!game.hasPiece()) {
            return;
        }
        if (hintWanted && !guide.isAimed()) {
            think();
        } else if (guide.isAimed()) {
            boolean due = ticksToPresses > 0 && --ticksToPresses == 0;
            // A button that must be kept down stays first in the list until it is let go.
            if (due || (moved && !isSliding())) {
                followPiece();
            }
        }
    }

    private void think() {
        if (!thinking) {
            guide.allow(panel.mask());
            guide.beginChoosing();
        }
        thinking = !guide.choose();
        if (!thinking && guide.isAimed()) {
            ticksToPresses = TICKS_BEFORE_PRESSES;
            showTarget();
        } else if (!thinking) {
            hintWanted = false;
        }
    }

    private boolean isSliding() {
        return hasRoute
                && guide.steps() > 0
                && guide.step(0) >= Guide.KEPT_DOWN
                && game.controls().isHeld(guide.step(0) - Guide.KEPT_DOWN)
                && canStillMove(guide.step(0) - Guide.KEPT_DOWN);
    }

    private boolean canStillMove(int action) {
        int step = action == Action.LEFT ? -1 : action == Action.RIGHT ? 1 : 0;
        return game.field()
                .fits(
                        game.piece().piece(),
                        game.piece().facing(),
                        game.piece().x() + step,
                        game.piece().y() - (step == 0 ? 1 : 0));
    }

    private void showTarget() {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            cells[2 * cell] = guide.cellX(cell);
            cells[2 * cell + 1] = guide.cellY(cell);
        }
        view.coaching().showTarget(cells, 100);
        hasRoute = false;
        followPiece();
    }

    private void followPiece() {
        boolean hadRoute = hasRoute;
        moved = false;
        guide.allow(panel.mask());
        hasRoute = guide.trace(match, guide.wantsHold());
        boolean listed = hasRoute && ticksToPresses == 0;
        view.coaching().showHoldCue(guide.wantsHold() && !listed);
        view.coaching().showPresses(signs, listed ? listSigns() : 0);
        if (hintWanted && hadRoute && !hasRoute) {
            // The piece can no longer get there, so the bot chooses again.
            clear();
        }
    }

    private int listSigns() {
        int count = 0;
        for (; count < guide.steps(); count++) {
            signs[count] = signOf(guide.step(count));
        }
        if (panel.has(Action.HARD_DROP)) {
            signs[count++] = Icon.of(Button.HARD_DROP);
        } else if (panel.has(Action.SOFT_DROP)) {
            if (guide.endsInTheAir()) {
                signs[count++] = Icon.keptDown(Button.SOFT_DROP);
            }
            if (panel.canLock()) {
                signs[count++] = Icon.of(Button.SOFT_DROP);
            }
        }
        return count;
    }

    private static Icon signOf(int step) {
        Button button = PlayerControls.buttonOf(step & ~Guide.KEPT_DOWN);
        return step >= Guide.KEPT_DOWN ? Icon.keptDown(button) : Icon.of(button);
    }

    private void clear() {
        thinking = false;
        hasRoute = false;
        guide.forget();
        view.coaching().hideTarget();
        view.coaching().showPresses(signs, 0);
    }
}
