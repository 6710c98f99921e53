package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;

/**
 * Finds every place where a piece can come to rest, tucks and spins included. It is a flood fill over lanes, in which a
 * shift, a kick or a fall moves all the rows of a lane with a few operations on one long. It allocates nothing.
 *
 * <p>Kicks move rows by rotating the long. None is long enough to carry a row past the floor and back into the field.
 */
final class PlacementSearch {
    /** At most every second row of a lane is a resting place. */
    static final int MAX_PLACEMENTS = Pose.LANES * Playfield.ROWS / 2;

    private final FitMasks masks;
    private final long[] reached = new long[Pose.LANES];
    private final long[] toSpread = new long[Pose.LANES];
    private final boolean halfTurns;
    private long lanesToSpread;
    private FallSpeed fall = FallSpeed.SLOW;

    PlacementSearch(int width, PieceGeometry anyShape) {
        masks = new FitMasks(width, anyShape);
        halfTurns = anyShape.turns().has(Facing.HALF_TURN);
    }

    void explore(Board board, PieceGeometry shape, int start, FallSpeed fall) {
        masks.measure(board, shape);
        flood(board, start, fall);
    }

    /** Searches for a new piece. If it cannot enter there are no placements. */
    void exploreFromSpawn(Board board, PieceGeometry shape, Rules rules, FallSpeed fall) {
        masks.measure(board, shape);
        flood(board, masks.spawn(rules), fall);
    }

    /** Searches from the very top of the field. */
    void exploreFromSky(Board board, PieceGeometry shape) {
        masks.measure(board, shape);
        int box = shape.piece().boxSize();
        int start = shape.poseOfBox(Facing.SPAWN, (board.width() - box) / 2, Playfield.ROWS - box);
        flood(board, masks.fits(Facing.SPAWN, Pose.x(start), Pose.y(start)) ? start : Pose.NONE, FallSpeed.SLOW);
    }

    /** The number of distinct sets of cells that the latest search found. */
    int count() {
        int count = 0;
        for (int facing = 0; facing < masks.shape().outlines(); facing++) {
            for (int x = masks.lanes(facing) - 1; x >= 0; x--) {
                count += Long.bitCount(placements(facing, x));
            }
        }
        return count;
    }

    /** Writes a pose for each of those sets, with the best spin that it can earn. Returns how many there are. */
    int list(int[] poses) {
        int count = 0;
        for (int facing = 0; facing < masks.shape().outlines(); facing++) {
            for (int x = 0; x < masks.lanes(facing); x++) {
                for (long rows = placements(facing, x); rows != 0; rows &= rows - 1) {
                    int pose = Pose.of(Pose.laneOf(facing, x), Board.topRow(rows));
                    poses[count++] = Pose.withSpin(pose, bestSpin(pose));
                }
            }
        }
        return count;
    }

    private long placements(int facing, int x) {
        int lane = Pose.laneOf(facing, x);
        long halfTurned = masks.shape().hasTwins() ? reached[Pose.laneOf(facing + Facing.REVERSE, x)] : 0;
        return (reached[lane] | halfTurned) & masks.restingRows(lane);
    }

    private int bestSpin(int pose) {
        int lane = Pose.lane(pose);
        long row = Board.bit(Pose.y(pose));
        if (masks.spinAt(pose, false) == Spin.NONE || turnedInto(lane, row) == 0) {
            return Spin.NONE;
        }
        long upgraded = 0;
        for (int quarters = Facing.CLOCKWISE; quarters <= Facing.ANTICLOCKWISE; quarters++) {
            if (masks.shape()
                    .upgradesSpin(Facing.turned(Pose.facing(pose), -quarters), quarters, Spin.UPGRADING_KICK)) {
                upgraded |= kickedInto(lane, row, quarters, Spin.UPGRADING_KICK);
            }
        }
        return masks.spinAt(pose, upgraded != 0);
    }

    private void flood(Board board, int start, FallSpeed fall) {
        this.fall = fall;
        Arrays.fill(reached, 0);
        if (start == Pose.NONE) {
            return;
        }
        if (fall == FallSpeed.SLOW && movesFreely(board, start)) {
            enterFromTheSky();
        } else {
            enter(Pose.lane(start), Board.bit(Pose.y(start)));
        }
        while (lanesToSpread != 0) {
            int lane = Board.lowestBit(lanesToSpread);
            lanesToSpread &= lanesToSpread - 1;
            spread(lane);
        }
    }

    /** Whether the piece is so far above the stack that it can take any lane, and could gain nothing by being higher. */
    private boolean movesFreely(Board board, int pose) {
        PieceGeometry shape = masks.shape();
        return shape.turnsInPlace()
                && shape.boxY(pose) - shape.deepestKick() >= board.stackHeight()
                && shape.boxY(pose) + shape.piece().boxSize() <= Playfield.ROWS;
    }

    /** Plain drops reach nearly everything, so it is quicker to ask how the few sheltered places can be entered. */
    private void enterFromTheSky() {
        long shelteredLanes = 0;
        for (int facing = 0; facing < masks.shape().facings(); facing++) {
            int endLane = Pose.laneOf(facing, 0) + masks.lanes(facing);
            for (int lane = Pose.laneOf(facing, 0); lane < endLane; lane++) {
                reached[lane] = masks.openToSky(lane);
                shelteredLanes |= reached[lane] == masks.rows(lane) ? 0 : 1L << lane;
            }
        }
        // Shifts are cheap and nearly always enough, so turns are tried only when shifts lead nowhere new.
        boolean turning = false;
        while (shelteredLanes != 0) {
            boolean advanced = false;
            for (long lanes = shelteredLanes; lanes != 0; lanes &= lanes - 1) {
                int lane = Board.lowestBit(lanes);
                long sheltered = masks.rows(lane) & ~reached[lane];
                long entered = turning ? turnedInto(lane, sheltered) : shiftedInto(lane, sheltered);
                reached[lane] |= masks.fallenThrough(lane, entered);
                advanced |= entered != 0;
                shelteredLanes &= reached[lane] == masks.rows(lane) ? ~(1L << lane) : -1;
            }
            if (turning && !advanced) {
                return;
            }
            turning = !advanced;
        }
    }

    private long shiftedInto(int lane, long rows) {
        int facing = Pose.laneFacing(lane);
        return rows & (reachedRows(facing, Pose.laneX(lane) - 1) | reachedRows(facing, Pose.laneX(lane) + 1));
    }

    private long reachedRows(int facing, int x) {
        return x >= 0 && x < Playfield.MAX_WIDTH ? reached[Pose.laneOf(facing, x)] : 0;
    }

    /** Which of those rows a turn leads to, from somewhere that has been reached. */
    private long turnedInto(int lane, long rows) {
        long arrived = 0;
        for (int kick = 0; kick < masks.shape().mostKicks() && arrived != rows; kick++) {
            arrived |=
                    kickedInto(lane, rows, Facing.CLOCKWISE, kick) | kickedInto(lane, rows, Facing.ANTICLOCKWISE, kick);
            if (halfTurns) {
                arrived |= kickedInto(lane, rows, Facing.HALF_TURN, kick);
            }
        }
        return arrived;
    }

    /** Follows one kick backwards, and keeps the origins at which no earlier kick fits. */
    private long kickedInto(int lane, long rows, int quarters, int kick) {
        int facing = Pose.laneFacing(lane);
        int fromFacing = Facing.turned(facing, -quarters);
        int[] kicks = masks.shape().kicks(fromFacing, quarters);
        if (2 * kick >= kicks.length) {
            return 0;
        }
        int fromX = Pose.laneX(lane) - kicks[2 * kick];
        long origins = Long.rotateLeft(rows, kicks[2 * kick + 1]) & reachedRows(fromFacing, fromX);
        for (int earlier = 0; earlier < kick && origins != 0; earlier++) {
            origins &= ~Long.rotateLeft(masks.rows(facing, fromX + kicks[2 * earlier]), kicks[2 * earlier + 1]);
        }
        return Long.rotateRight(origins, kicks[2 * kick + 1]);
    }

    private void spread(int lane) {
        long rows = toSpread[lane];
        toSpread[lane] = 0;
        int facing = Pose.laneFacing(lane);
        int x = Pose.laneX(lane);
        enter(lane - 1, rows & masks.rows(facing, x - 1));
        enter(lane + 1, rows & masks.rows(facing, x + 1));
        turn(facing, x, rows, Facing.CLOCKWISE);
        turn(facing, x, rows, Facing.ANTICLOCKWISE);
        if (halfTurns) {
            turn(facing, x, rows, Facing.HALF_TURN);
        }
    }

    /** Each row takes the first kick that fits, and only the rest go on to the next. */
    private void turn(int facing, int x, long rows, int quarters) {
        int turned = Facing.turned(facing, quarters);
        int[] kicks = masks.shape().kicks(facing, quarters);
        long waiting = rows;
        for (int kick = 0; 2 * kick < kicks.length && waiting != 0; kick++) {
            int kickedX = x + kicks[2 * kick];
            int up = kicks[2 * kick + 1];
            long arrived = Long.rotateRight(waiting, up) & masks.rows(turned, kickedX);
            waiting &= ~Long.rotateLeft(arrived, up);
            enter(Pose.laneOf(turned, kickedX), arrived);
        }
    }

    /** With no rows the lane need not exist. */
    private void enter(int lane, long rows) {
        if (rows == 0) {
            return;
        }
        long settled = fall == FallSpeed.SLOW ? masks.fallenThrough(lane, rows) : masks.landedOn(lane, rows);
        long fresh = settled & ~reached[lane];
        if (fresh != 0) {
            reached[lane] |= fresh;
            toSpread[lane] |= fresh;
            lanesToSpread |= 1L << lane;
        }
    }
}
