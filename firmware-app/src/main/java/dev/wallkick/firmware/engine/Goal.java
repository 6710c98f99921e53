package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Limits;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;

/** What one lock of a drill must achieve. */
public final class Goal {
    /** For {@code lines}: one line or more. For {@code spin}: with or without one. */
    public static final int ANY = -1;

    private final int lines;
    private final int spin;
    private final boolean needsPerfectClear;
    private final boolean needsKick;
    private final int[] shape;

    /**
     * Describes the lock.
     *
     * @param lines from 0 to 4, or {@link #ANY}
     * @param spin a {@link Spin}, or {@link #ANY}
     * @param needsKick whether the piece's last turn must have been kicked
     */
    public Goal(int lines, int spin, boolean needsPerfectClear, boolean needsKick) {
        this(lines, spin, needsPerfectClear, needsKick, new int[0]);
    }

    private Goal(int lines, int spin, boolean needsPerfectClear, boolean needsKick, int[] shape) {
        this.shape = Limits.copyOf(shape);
        this.lines = Limits.within(lines, ANY, Piece.CELLS, "a goal's lines");
        this.spin = Limits.within(spin, ANY, Spin.FULL, "a goal's spin");
        this.needsPerfectClear = needsPerfectClear;
        this.needsKick = needsKick;
    }

    /** The goal of filling these cells, given as a terrain is, with no clear. A piece outside them loses the try. */
    public static Goal building(int[] shape) {
        Limits.within(shape.length, 1, Playfield.ROWS, "a shape's rows");
        return new Goal(0, ANY, false, false, shape);
    }

    public boolean isBuilding() {
        return shape.length > 0;
    }

    /** Returns a copy, which is empty unless {@link #isBuilding}. */
    public int[] shape() {
        return Limits.copyOf(shape);
    }

    public boolean isBuiltOn(Playfield field) {
        for (int y = 0; y < shape.length; y++) {
            if ((shape[y] & ~field.row(y)) != 0) {
                return false;
            }
        }
        return true;
    }

    boolean shapeHolds(Placement piece) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            if (piece.cellY(cell) >= shape.length || (shape[piece.cellY(cell)] >> piece.cellX(cell) & 1) == 0) {
                return false;
            }
        }
        return true;
    }

    public int lines() {
        return lines;
    }

    public int spin() {
        return spin;
    }

    public boolean needsPerfectClear() {
        return needsPerfectClear;
    }

    public boolean needsKick() {
        return needsKick;
    }

    /** Never true of a shape, which only the field can meet. */
    public boolean isMetBy(int linesCleared, int spinMade, boolean perfectClear, boolean kicked) {
        return !isBuilding()
                && (lines == ANY ? linesCleared > 0 : linesCleared == lines)
                && (spin == ANY || spinMade == spin)
                && (perfectClear || !needsPerfectClear)
                && (kicked || !needsKick);
    }
}
