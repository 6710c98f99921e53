package dev.wallkick.firmware.bot;

import dev.wallkick.firmware.engine.Facing;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Playfield;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.Spin;
import java.util.Arrays;

/**
 * Finds every place where a piece can come to rest, tucks and spins included. It is a flood fill over lanes, in which a
 * shift, a kick or a fall moves all the rows of a lane with a few operations on one long. It allocates nothing.
 */
final class PlacementSearch {
    /** At most every second row of a lane is a resting place. */
    static final int MAX_PLACEMENTS = Pose.LANES * Playfield.ROWS / 2;

    private final Room room;
    private final long[] reached = new long[Pose.LANES];
    private final long[] spreadFrom = new long[Pose.LANES];
    private final long[] turnedInto = new long[Pose.LANES];
    private final long[] upgradedInto = new long[Pose.LANES];
    private long lanesToSpread;
    private Fall fall = Fall.SLOW;
    private boolean judgesSpins;

    PlacementSearch(int width, Shape anyShape) {
        room = new Room(width, anyShape);
    }

    /** Searches from a pose, for T-spins as well. */
    void explore(Board board, Shape shape, int start, Fall fall) {
        room.measure(board, shape);
        flood(board, start, fall, shape.piece() == Piece.T);
    }

    /** Searches for a new piece. If it cannot enter there are no placements. */
    void exploreFromSpawn(Board board, Shape shape, Rules rules, Fall fall) {
        room.measure(board, shape);
        flood(board, room.spawn(rules), fall, shape.piece() == Piece.T);
    }

    /** Searches from the top of the field, for cells alone. */
    void exploreFromSky(Board board, Shape shape) {
        room.measure(board, shape);
        int box = shape.piece().boxSize();
        int start = shape.poseOfBox(Facing.SPAWN, (board.width() - box) / 2, Playfield.ROWS - box);
        flood(board, room.fits(Facing.SPAWN, Pose.x(start), Pose.y(start)) ? start : Pose.NONE, Fall.SLOW, false);
    }

    /** The number of distinct sets of cells that the latest search found. */
    int count() {
        Shape shape = room.shape();
        int count = 0;
        for (int facing = 0; facing < shape.facings() && shape.twin(facing) == facing; facing++) {
            for (int x = room.lanes(facing) - 1; x >= 0; x--) {
                for (long rows = placements(facing, x); rows != 0; rows &= rows - 1) {
                    count++;
                }
            }
        }
        return count;
    }

    /** Writes a pose for each of those sets, with the best spin that it can earn. Returns how many there are. */
    int list(int[] poses) {
        Shape shape = room.shape();
        int count = 0;
        for (int facing = 0; facing < shape.facings() && shape.twin(facing) == facing; facing++) {
            for (int x = 0; x < room.lanes(facing); x++) {
                for (long rows = placements(facing, x); rows != 0; rows &= rows - 1) {
                    poses[count++] = withBestSpin(Pose.of(Pose.laneOf(facing, x), Board.topRow(rows)));
                }
            }
        }
        return count;
    }

    private long placements(int facing, int x) {
        int lane = Pose.laneOf(facing, x);
        int halfTurned = (facing + Facing.REVERSE) % Facing.COUNT;
        long asTwin = room.shape().twin(halfTurned) == facing ? reached[Pose.laneOf(halfTurned, x)] : 0;
        return (reached[lane] | asTwin) & room.restingRows(lane);
    }

    private int withBestSpin(int pose) {
        int lane = Pose.lane(pose);
        long row = Board.bit(Pose.y(pose));
        if (!judgesSpins || (turnedInto[lane] & row) == 0) {
            return pose;
        }
        return Pose.withSpin(pose, room.spinAt(pose, (upgradedInto[lane] & row) != 0));
    }

    private void flood(Board board, int start, Fall fall, boolean judgesSpins) {
        this.fall = fall;
        this.judgesSpins = judgesSpins;
        Arrays.fill(reached, 0);
        lanesToSpread = 0;
        if (start == Pose.NONE) {
            return;
        }
        Shape shape = room.shape();
        if (fall == Fall.SLOW && shape.turnsInPlace() && isInOpenAir(board, start)) {
            boolean foundAll = dropInEveryLane(shape.boxY(start));
            if (foundAll && !judgesSpins) {
                return;
            }
        } else {
            enter(Pose.lane(start), Board.bit(Pose.y(start)));
        }
        spreadUntilStill();
    }

    private boolean isInOpenAir(Board board, int pose) {
        int boxY = room.shape().boxY(pose);
        return boxY >= board.stackHeight() && boxY + room.shape().piece().boxSize() <= Playfield.ROWS;
    }

    /** In open air every lane is within reach. Returns whether plain drops already reach every resting place. */
    private boolean dropInEveryLane(int boxY) {
        Shape shape = room.shape();
        long missed = 0;
        for (int facing = 0; facing < shape.facings(); facing++) {
            long row = Board.bit(boxY + shape.piece().bottom(facing));
            int firstLane = Pose.laneOf(facing, 0);
            int lanes = room.lanes(facing);
            for (int lane = firstLane; lane < firstLane + lanes; lane++) {
                reached[lane] = room.fallenThrough(lane, row);
                missed |= room.restingRows(lane) & ~reached[lane];
            }
            lanesToSpread |= ((1L << lanes) - 1) << firstLane;
        }
        return missed == 0;
    }

    private void spreadUntilStill() {
        Arrays.fill(spreadFrom, 0);
        if (judgesSpins) {
            Arrays.fill(turnedInto, 0);
            Arrays.fill(upgradedInto, 0);
        }
        while (lanesToSpread != 0) {
            int lane = Board.lowestBit(lanesToSpread);
            lanesToSpread &= lanesToSpread - 1;
            long rows = reached[lane] & ~spreadFrom[lane];
            spreadFrom[lane] = reached[lane];
            int facing = Pose.laneFacing(lane);
            int x = Pose.laneX(lane);
            enter(lane - 1, rows & room.rows(facing, x - 1));
            enter(lane + 1, rows & room.rows(facing, x + 1));
            turn(facing, x, rows, true);
            turn(facing, x, rows, false);
        }
    }

    /** Each row takes the first kick that fits, and only the rest go on to the next. */
    private void turn(int facing, int x, long rows, boolean clockwise) {
        int turned = Facing.turned(facing, clockwise);
        int[] kicks = room.shape().kicks(facing, clockwise);
        long waiting = rows;
        for (int kick = 0; 2 * kick < kicks.length && waiting != 0; kick++) {
            int kickedX = x + kicks[2 * kick];
            int up = kicks[2 * kick + 1];
            // No kick is long enough to rotate a row past the floor's bits and back into the field.
            long arrived = Long.rotateRight(waiting, up) & room.rows(turned, kickedX);
            if (arrived != 0) {
                int lane = Pose.laneOf(turned, kickedX);
                waiting &= ~Long.rotateLeft(arrived, up);
                turnedInto[lane] |= arrived;
                if (kick == Spin.UPGRADING_KICK) {
                    upgradedInto[lane] |= arrived;
                }
                enter(lane, arrived);
            }
        }
    }

    private void enter(int lane, long rows) {
        if (rows == 0 || (rows & ~reached[lane]) == 0) {
            return;
        }
        long settled = fall == Fall.SLOW ? room.fallenThrough(lane, rows) : room.landedOn(lane, rows);
        if ((settled & ~reached[lane]) != 0) {
            reached[lane] |= settled;
            lanesToSpread |= 1L << lane;
        }
    }
}
