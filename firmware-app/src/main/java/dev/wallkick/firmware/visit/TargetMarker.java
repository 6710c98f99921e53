package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.drill.Junction;
import dev.wallkick.firmware.play.drill.Junction.Move;
import dev.wallkick.firmware.render.Coaching.Mistake;
import dev.wallkick.firmware.render.MatchView;
import org.jspecify.annotations.Nullable;

/** Follows one try at a drill, and outlines where the solution puts the next piece. It allocates only when it is made. */
public final class TargetMarker {
    static final int FULL = 100;
    static final int FAINT = 45;

    private final Solution solution;
    private final int[] cells = new int[2 * Piece.CELLS];
    private Junction junction;
    private int percent;
    private int piecesSeen;
    /** After a mistake, the target is that of the piece which came back, if it has one. */
    private boolean corrected;

    TargetMarker(Solution solution, Junction start, int percent) {
        this.solution = solution;
        this.percent = percent;
        junction = start;
    }

    /** What is wrong with the lock or hold that the match has just reported, if anything. Ask before {@link #mark}. */
    @Nullable
    Mistake judge(Match match) {
        Game game = match.game(0);
        Lock lock = game.lastLock();
        Mistake mistake = null;
        if (!game.report().has(Report.LOCKED)) {
            mistake = moveOf(game.piece().piece(), null) == null ? Mistake.NEEDLESS_HOLD : null;
        } else if (!match.isCompleted()) {
            Move move = moveOf(lock.piece(), lock);
            if (move == null) {
                mistake = moveOf(lock.piece(), null) == null ? Mistake.NO_HOLD : Mistake.PLACE;
            } else if (match.isOver()
                    || (move.spin() != Spin.NONE && move.spin() != lock.spin())
                    || (move.kicked() && !lock.wasKicked())) {
                mistake = Mistake.NO_SPIN;
            }
        }
        corrected = mistake != null;
        percent = corrected ? FULL : percent;
        return mistake;
    }

    /** Call it at least once between locks. A player who has left the solution is shown no more of it. */
    public void mark(MatchView view, Game game) {
        if (game.stats().pieces() > piecesSeen) {
            piecesSeen = game.stats().pieces();
            Move made = moveOf(game.lastLock().piece(), game.lastLock());
            junction = made == null ? Junction.END : made.next();
        }
        Move next = game.hasPiece() ? moveOf(game.piece().piece(), null) : null;
        for (int index = 0; index < junction.moves().size() && game.hasPiece(); index++) {
            Move move = junction.moves().get(index);
            boolean wanted = next == null || (!corrected && move.placement() < next.placement());
            next = wanted && holdBrings(game, solution.piece(move.placement())) ? move : next;
        }
        if (next == null) {
            view.coaching().hideTarget();
            return;
        }
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            cells[2 * cell] = solution.cellX(next.placement(), cell);
            cells[2 * cell + 1] = solution.cellY(next.placement(), cell);
        }
        view.coaching()
                .showHoldCue(solution.piece(next.placement()).index()
                        != game.piece().piece().index());
        view.coaching().showTarget(cells, percent);
    }

    private static boolean holdBrings(Game game, Piece wanted) {
        if (!game.canHold()) {
            return false;
        }
        Piece held = game.heldPiece();
        return (held == null ? game.queue().preview(0) : held).index() == wanted.index();
    }

    /** Null stands for any place. */
    private @Nullable Move moveOf(Piece piece, @Nullable Placement place) {
        for (int index = 0; index < junction.moves().size(); index++) {
            Move move = junction.moves().get(index);
            if (solution.piece(move.placement()).index() == piece.index() && (place == null || fills(place, move))) {
                return move;
            }
        }
        return null;
    }

    private boolean fills(Placement place, Move move) {
        int shared = 0;
        for (int pair = 0; pair < Piece.CELLS * Piece.CELLS; pair++) {
            if (place.cellX(pair / Piece.CELLS) == solution.cellX(move.placement(), pair % Piece.CELLS)
                    && place.cellY(pair / Piece.CELLS) == solution.cellY(move.placement(), pair % Piece.CELLS)) {
                shared++;
            }
        }
        return shared == Piece.CELLS;
    }
}
