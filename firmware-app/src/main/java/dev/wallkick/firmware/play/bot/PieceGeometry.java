package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Playfield;

/** A piece and its kicks, restated in the coordinates of a {@link Pose}. */
final class PieceGeometry {
    private static final int[] NO_KICKS = {};

    private final Piece piece;
    private final KickTable table;
    private final Turns turns;
    private final int[] left = new int[Facing.COUNT];
    private final int[] width = new int[Facing.COUNT];
    private final int[] height = new int[Facing.COUNT];
    private final int[][] cellX = new int[Facing.COUNT][Piece.CELLS];
    private final int[][] cellY = new int[Facing.COUNT][Piece.CELLS];
    private final boolean hasTwins;
    private final int[][] kicks = new int[Facing.COUNT * Facing.COUNT][];
    private boolean turnsInPlace = true;
    private int deepestKick;
    private int mostKicks;

    private PieceGeometry(Piece piece, KickTable table, Turns turns) {
        this.piece = piece;
        this.table = table;
        this.turns = turns;
        for (int facing = 0; facing < Facing.COUNT; facing++) {
            measure(facing);
        }
        hasTwins = piece != Piece.O && outline(Facing.SPAWN) == outline(Facing.REVERSE);
        for (int facing = 0; facing < Facing.COUNT; facing++) {
            for (int quarters = Facing.CLOCKWISE; quarters <= Facing.ANTICLOCKWISE; quarters++) {
                boolean turning = piece != Piece.O && turns.has(quarters);
                kicks[facing * Facing.COUNT + quarters] = turning ? restate(facing, quarters) : NO_KICKS;
            }
        }
    }

    /** All seven, by {@link Piece#index}. */
    static PieceGeometry[] all(KickTable table, Turns turns) {
        PieceGeometry[] shapes = new PieceGeometry[Piece.COUNT];
        for (int index = 0; index < Piece.COUNT; index++) {
            shapes[index] = new PieceGeometry(Piece.of(index), table, turns);
        }
        return shapes;
    }

    private void measure(int facing) {
        left[facing] = piece.boxSize();
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            left[facing] = Math.min(left[facing], piece.cellX(facing, cell));
        }
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            cellX[facing][cell] = piece.cellX(facing, cell) - left[facing];
            cellY[facing][cell] = piece.cellY(facing, cell) - piece.bottom(facing);
            width[facing] = Math.max(width[facing], cellX[facing][cell] + 1);
            height[facing] = Math.max(height[facing], cellY[facing][cell] + 1);
        }
    }

    private int outline(int facing) {
        return piece.shape(facing) >> (piece.bottom(facing) * Piece.CELLS + left[facing]);
    }

    private int[] restate(int from, int quarters) {
        int to = Facing.turned(from, quarters);
        int[] offsets = new int[2 * table.count(piece, from, quarters)];
        for (int kick = 0; 2 * kick < offsets.length; kick++) {
            offsets[2 * kick] = table.dx(piece, from, quarters, kick) + left[to] - left[from];
            offsets[2 * kick + 1] = table.dy(piece, from, quarters, kick) + piece.bottom(to) - piece.bottom(from);
            deepestKick = Math.max(deepestKick, -table.dy(piece, from, quarters, kick));
        }
        mostKicks = Math.max(mostKicks, offsets.length / 2);
        turnsInPlace &= offsets.length == 0
                || (table.dx(piece, from, quarters, 0) == 0 && table.dy(piece, from, quarters, 0) == 0);
        return offsets;
    }

    Piece piece() {
        return piece;
    }

    Turns turns() {
        return turns;
    }

    /** O has one, since turning it changes nothing. */
    int facings() {
        return piece == Piece.O ? 1 : Facing.COUNT;
    }

    int width(int facing) {
        return width[facing];
    }

    int height(int facing) {
        return height[facing];
    }

    /** The column of each cell. The array is shared. */
    int[] cellXs(int facing) {
        return cellX[facing];
    }

    int[] cellYs(int facing) {
        return cellY[facing];
    }

    /** Whether it looks the same after a half turn, as I, S and Z do. */
    boolean hasTwins() {
        return hasTwins;
    }

    /** How many facings, from the first on, look different. */
    int outlines() {
        return hasTwins ? Facing.COUNT / 2 : facings();
    }

    /** The length of its longest list of kicks. */
    int mostKicks() {
        return mostKicks;
    }

    /** The offsets that a turn tries, flat as dx, dy, dx, dy. The array is shared. */
    int[] kicks(int facing, int quarters) {
        return kicks[facing * Facing.COUNT + quarters];
    }

    boolean upgradesSpin(int fromFacing, int quarters, int kick) {
        return table.upgradesSpin(fromFacing, quarters, kick);
    }

    /** Whether every turn first tries to leave the box where it is. */
    boolean turnsInPlace() {
        return turnsInPlace;
    }

    /** The most rows by which a kick lowers the box. */
    int deepestKick() {
        return deepestKick;
    }

    /** The pose of the engine's box at (x, y), or {@link Pose#NONE} if that is outside any field. */
    int poseOfBox(int facing, int boxX, int boxY) {
        int x = boxX + left[facing];
        int y = boxY + piece.bottom(facing);
        boolean inside = x >= 0 && x < Playfield.MAX_WIDTH && y >= 0 && y < Playfield.ROWS;
        return inside ? Pose.of(Pose.laneOf(facing % facings(), x), y) : Pose.NONE;
    }

    int poseOf(Placement placement) {
        return poseOfBox(placement.facing(), placement.x(), placement.y());
    }

    int boxX(int pose) {
        return Pose.x(pose) - left[Pose.facing(pose)];
    }

    int boxY(int pose) {
        return Pose.y(pose) - piece.bottom(Pose.facing(pose));
    }

    boolean coversSameCells(int pose, int other) {
        return Pose.y(pose) == Pose.y(other)
                && Pose.x(pose) == Pose.x(other)
                && Pose.facing(pose) % outlines() == Pose.facing(other) % outlines();
    }
}
