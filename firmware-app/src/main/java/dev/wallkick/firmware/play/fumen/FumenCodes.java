package dev.wallkick.firmware.play.fumen;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import java.util.List;

/** What the numbers in a fumen stand for. */
final class FumenCodes {
    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static final int BASE = 64;

    /** By their codes. The same codes name the piece of an action, where 0 is none. */
    static final String CELLS = ".ILOZTJSX";

    /** Added to a cell's change, so that it is never negative. */
    static final int UNCHANGED = 8;

    static final int PIECE_CODES = 8;
    static final List<Integer> FACINGS = List.of(Facing.REVERSE, Facing.RIGHT, Facing.SPAWN, Facing.LEFT);

    // The flags of an action.
    static final int RISES = 1;
    static final int MIRRORS = 2;
    static final int USUAL_COLOURS = 4;
    static final int HAS_COMMENT = 8;
    static final int STAYS_LOOSE = 16;

    // A comment is ASCII from the space on, in groups of four characters to five digits.
    static final int CHARACTERS = 96;
    static final int GROUP_CHARACTERS = 4;
    static final int GROUP_DIGITS = 5;

    private FumenCodes() {}

    /** How far the cell that names a piece's place lies from its leftmost column. */
    static int anchorX(Piece piece, int facing) {
        if (piece == Piece.I) {
            return facing == Facing.SPAWN || facing == Facing.REVERSE ? 1 : 0;
        }
        if (piece == Piece.O || (facing % 2 == 1 && piece == Piece.Z)) {
            return 0;
        }
        return facing == Facing.RIGHT && piece != Piece.S ? 0 : 1;
    }

    /** How far that cell lies above its lowest row. */
    static int anchorY(Piece piece, int facing) {
        if (piece == Piece.I) {
            return facing == Facing.SPAWN || facing == Facing.REVERSE ? 0 : 2;
        }
        return facing == Facing.SPAWN && piece != Piece.O && piece != Piece.S && piece != Piece.Z ? 0 : 1;
    }
}
