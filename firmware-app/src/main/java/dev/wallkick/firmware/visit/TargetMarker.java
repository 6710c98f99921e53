package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Ending;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.render.MatchView;
import org.jspecify.annotations.Nullable;

/** Follows one try at a drill, and outlines where the solution puts the next piece. It allocates only when it is made. */
public final class TargetMarker {
    static final int FULL = 100;
    static final int FAINT = 45;

    private static final int NONE = -1;

    private final Solution solution;
    private final int percent;
    private final boolean[] placed;
    private final int[] cells = new int[2 * Piece.CELLS];
    private int piecesSeen;

    TargetMarker(Solution solution, int percent) {
        this.solution = solution;
        this.percent = percent;
        placed = new boolean[solution.pieces()];
    }

    /** Call it after each input and tick, so that it sees every lock. */
    public void mark(MatchView view, Game game) {
        if (game.stats().pieces() > piecesSeen) {
            piecesSeen = game.stats().pieces();
            int done = firstUnplaced(game.lastLock().piece(), game.lastLock());
            done = done == NONE ? firstUnplaced(game.lastLock().piece(), null) : done;
            if (done != NONE) {
                placed[done] = true;
            }
        }
        int next = firstUnplaced(null, null);
        boolean hold = false;
        if (next != NONE
                && game.hasPiece()
                && game.piece().piece().index() != solution.piece(next).index()) {
            // A player who has gone their own way is shown the place of the piece that they have.
            hold = holdBrings(game, solution.piece(next));
            next = hold ? next : firstUnplaced(game.piece().piece(), null);
        }
        view.coaching().showHoldCue(hold && percent > 0);
        if (next == NONE || game.ending() != Ending.NONE) {
            view.coaching().hideTarget();
            return;
        }
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            cells[2 * cell] = solution.cellX(next, cell);
            cells[2 * cell + 1] = solution.cellY(next, cell);
        }
        view.coaching().showTarget(cells, percent);
    }

    private static boolean holdBrings(Game game, Piece wanted) {
        if (!game.canHold()) {
            return false;
        }
        Piece held = game.heldPiece();
        return (held == null ? game.queue().preview(0) : held).index() == wanted.index();
    }

    /** Null stands for any piece, and for any place. */
    private int firstUnplaced(@Nullable Piece piece, @Nullable Placement place) {
        for (int index = 0; index < placed.length; index++) {
            if (!placed[index]
                    && (piece == null || piece.index() == solution.piece(index).index())
                    && (place == null || centre(place) == centre(index))) {
                return index;
            }
        }
        return NONE;
    }

    /** The sum of the cells' numbers, which tells the places of one piece apart whichever way it faces. */
    private static int centre(Placement place) {
        int sum = 0;
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            sum += place.cellY(cell) * Piece.CELLS * Playfield.MAX_WIDTH + place.cellX(cell);
        }
        return sum;
    }

    private int centre(int index) {
        int sum = 0;
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            sum += solution.cellY(index, cell) * Piece.CELLS * Playfield.MAX_WIDTH + solution.cellX(index, cell);
        }
        return sum;
    }
}
