package dev.wallkick.firmware.engine.field;

/** A piece at a position. The engine reuses these objects, so copy what must outlast its next call. */
public class Placement {
    Piece piece = Piece.T;
    int facing;
    int x;
    int y;

    Placement() {}

    final void set(Piece piece, int facing, int x, int y) {
        this.piece = piece;
        this.facing = facing;
        this.x = x;
        this.y = y;
    }

    final void set(Placement other) {
        set(other.piece, other.facing, other.x, other.y);
    }

    public final Piece piece() {
        return piece;
    }

    public final int facing() {
        return facing;
    }

    /** The column of the box's left side. */
    public final int x() {
        return x;
    }

    /** The row of the box's bottom. */
    public final int y() {
        return y;
    }

    /** The field column of a cell, numbered 0 to 3. */
    public final int cellX(int cell) {
        return x + piece.cellX(facing, cell);
    }

    public final int cellY(int cell) {
        return y + piece.cellY(facing, cell);
    }

    /** The field row of the lowest cell. */
    public final int bottom() {
        return y + piece.bottom(facing);
    }
}
