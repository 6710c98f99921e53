package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;

/** Everywhere that one piece fits on one board: for each lane, a mask of rows in the bit order of {@link Board}. */
final class FitMasks {
    private static final int CORNERS_OF_A_SPIN = 3;
    private static final int FRONT_CORNERS = 2;

    private final long[] fits = new long[Pose.LANES];
    private Board board;
    private PieceGeometry shape;

    FitMasks(int width, PieceGeometry anyShape) {
        board = new Board(width);
        shape = anyShape;
    }

    /** The board must not change while this is in use. */
    void measure(Board board, PieceGeometry shape) {
        this.board = board;
        this.shape = shape;
        for (int facing = 0; facing < shape.outlines(); facing++) {
            measureFacing(facing);
        }
        if (shape.hasTwins()) {
            System.arraycopy(fits, 0, fits, Pose.LANES / 2, Pose.LANES / 2);
        }
    }

    private void measureFacing(int facing) {
        long ceiling = (1L << (shape.height(facing) - 1)) - 1;
        int firstLane = Pose.laneOf(facing, 0);
        int lanes = lanes(facing);
        int[] cellX = shape.cellXs(facing);
        int[] cellY = shape.cellYs(facing);
        for (int x = 0; x < lanes; x++) {
            long blocked = board.column(x + cellX[0]) << cellY[0]
                    | board.column(x + cellX[1]) << cellY[1]
                    | board.column(x + cellX[2]) << cellY[2]
                    | board.column(x + cellX[3]) << cellY[3];
            fits[firstLane + x] = ~(blocked | ceiling);
        }
        for (int x = lanes; x < board.width(); x++) {
            fits[firstLane + x] = 0;
        }
    }

    PieceGeometry shape() {
        return shape;
    }

    /** How many columns the piece can stand in. */
    int lanes(int facing) {
        return board.width() - shape.width(facing) + 1;
    }

    long rows(int lane) {
        return fits[lane];
    }

    /** Like {@link #rows(int)}, for any x. */
    long rows(int facing, int x) {
        return x >= 0 && x < Playfield.MAX_WIDTH ? fits[Pose.laneOf(facing, x)] : 0;
    }

    /** The rows in which the piece stands on something. */
    long restingRows(int lane) {
        return fits[lane] & ~(fits[lane] >>> 1);
    }

    /** Every row passed in falling from those rows. The carry runs down each open shaft and flips its bits. */
    long fallenThrough(int lane, long rows) {
        return (((fits[lane] + rows) ^ fits[lane]) & fits[lane]) | rows;
    }

    /** Every row passed in falling from the top of the field. */
    long openToSky(int lane) {
        return fallenThrough(lane, Long.lowestOneBit(fits[lane]));
    }

    /** The rows where falls from those rows end: just above where the carry stops. */
    long landedOn(int lane, long rows) {
        return ((fits[lane] + rows) & ~fits[lane]) >>> 1;
    }

    boolean fits(int facing, int x, int y) {
        return y >= 0 && y < Playfield.ROWS && (rows(facing, x) & Board.bit(y)) != 0;
    }

    int landingRow(int pose) {
        return Board.topRow(landedOn(Pose.lane(pose), Board.bit(Pose.y(pose))));
    }

    /** Where a new piece is after its first drop, or {@link Pose#NONE} if it cannot enter. */
    int spawn(Rules rules) {
        int pose = shape.poseOfBox(Facing.SPAWN, rules.spawnX(shape.piece()), rules.spawnY(shape.piece()));
        if (!fits(Facing.SPAWN, Pose.x(pose), Pose.y(pose))) {
            return Pose.NONE;
        }
        return Pose.of(Pose.lane(pose), Math.max(landingRow(pose), Pose.y(pose) - rules.spawnDrop()));
    }

    /** The {@link Spin} of a piece that a turn has just brought to that pose. */
    int spinAt(int pose, boolean byUpgradingKick) {
        if (shape.piece() != Piece.T) {
            return Spin.NONE;
        }
        int boxX = shape.boxX(pose);
        int boxY = shape.boxY(pose);
        int filled = 0;
        int filledInFront = 0;
        for (int corner = 0; corner < Spin.CORNERS; corner++) {
            if (board.isFilled(boxX + Spin.cornerX(corner), boxY + Spin.cornerY(corner))) {
                filled++;
                filledInFront += Spin.isFrontCorner(Pose.facing(pose), corner) ? 1 : 0;
            }
        }
        if (filled < CORNERS_OF_A_SPIN) {
            return Spin.NONE;
        }
        return byUpgradingKick || filledInFront == FRONT_CORNERS ? Spin.FULL : Spin.MINI;
    }
}
