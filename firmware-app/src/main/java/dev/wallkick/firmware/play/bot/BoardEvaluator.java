package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;

/** Scores locks and boards by a set of {@link Weights}. */
final class BoardEvaluator implements Judge {
    private static final int MOST_COVER = 5;
    private static final int QUAD = 4;

    /** The walls count as columns of this height. */
    private static final int WALL = 64;

    private final PieceGeometry tShape;
    private final int width;
    private final int halfHeight;
    private final Board afterSpin;
    // Column x is at x + 1, between the two walls.
    private final int[] heights;
    private final Weights weights;

    BoardEvaluator(Rules rules, PieceGeometry[] shapes, Weights weights) {
        this.weights = weights;
        tShape = shapes[Piece.T.index()];
        width = rules.width();
        halfHeight = rules.height() / 2;
        afterSpin = new Board(width);
        heights = new int[width + 2];
        heights[0] = WALL;
        heights[width + 1] = WALL;
    }

    @Override
    public int reward(Plan before, Plan after, int pose, int lines) {
        int spin = lines == 0 ? Spin.NONE : Pose.spin(pose);
        int reward = before.reward + weights.landing * Pose.y(pose) + weights.attack * after.lastAttack;
        if (spin == Spin.FULL) {
            return reward + weights.spinLine * lines * lines;
        }
        reward += after.lastPiece == Piece.T ? weights.wastedT : 0;
        return reward + (lines == QUAD ? weights.quad : lines > 0 && spin == Spin.NONE ? weights.burn : 0);
    }

    @Override
    public int worth(Plan plan) {
        return score(plan.board, plan.threat);
    }

    /** A board with a T-spin slot is judged as it will be after the spin, so that the overhang is no hole. */
    int score(Board board, int waitingGarbage) {
        int score = tallness(measure(board), waitingGarbage);
        int slot = weights.slotLine == 0 ? Pose.NONE : findSlot(board);
        if (slot == Pose.NONE) {
            return score + holes(board) + surface(board);
        }
        afterSpin.copyFrom(board);
        int lines = afterSpin.lock(tShape, slot);
        score += weights.slot + weights.slotLine * lines;
        measure(afterSpin);
        return score + holes(afterSpin) + surface(afterSpin);
    }

    /** Fills in the heights and returns the greatest. */
    private int measure(Board board) {
        int tallest = 0;
        for (int x = 0; x < width; x++) {
            int height = board.height(x);
            heights[x + 1] = height;
            tallest += atLeastZero(height - tallest);
        }
        return tallest;
    }

    private int tallness(int tallest, int waitingGarbage) {
        int excess = Math.max(0, tallest + waitingGarbage - halfHeight);
        return weights.height * tallest + weights.danger * excess * excess;
    }

    /** Looks for a notch with one low shoulder and an overhang above the other, into which a T can be spun. */
    private int findSlot(Board board) {
        for (int x = 1; x < width - 1; x++) {
            int y = heights[x + 1];
            if ((overhangs(board.column(x + 1), y) && heights[x] == y + 1)
                    || (overhangs(board.column(x - 1), y) && heights[x + 2] == y + 1)) {
                return Pose.of(Pose.laneOf(Facing.REVERSE, x - 1), y);
            }
        }
        return Pose.NONE;
    }

    private static boolean overhangs(long column, int y) {
        long corners = Board.bit(y) | Board.bit(y + 2);
        return (column & (corners | Board.bit(y + 1))) == corners;
    }

    private int holes(Board board) {
        int score = 0;
        long holedRows = 0;
        for (int x = 0; x < width; x++) {
            long column = board.column(x);
            // Negating sets every bit that is clear below the highest cell.
            long holes = -column & ~column;
            if (holes != 0) {
                int cover = heights[x + 1] - Board.topRow(holes) - 1;
                score += weights.hole * Long.bitCount(holes) + weights.cover * Math.min(cover, MOST_COVER);
                holedRows |= holes;
            }
        }
        return holedRows == 0 ? 0 : score + weights.holedRow * Long.bitCount(holedRows);
    }

    /** The lowest column is the well, which is left out of the bumps so that it may grow deep. */
    private int surface(Board board) {
        int well = lowestColumn();
        int bumps = 0;
        int cliffs = 0;
        int pits = 0;
        int walls = 0;
        int previous = heights[well == 1 ? 2 : 1];
        for (int column = 1; column <= width; column++) {
            if (column != well) {
                int rise = heights[column] - previous;
                previous = heights[column];
                bumps += atLeastZero(rise) + atLeastZero(-rise);
                cliffs += rise * rise;
                pits += atLeastZero(depth(column) - 1);
                if (weights.wall != 0) {
                    walls += atLeastZero(2 * column <= width + 1 ? -rise : rise);
                }
            }
        }
        return weights.bump * bumps
                + weights.cliff * cliffs
                + weights.pit * pits
                + weights.wall * walls
                + well(board, well);
    }

    /** Of equally low columns, the rightmost. */
    private int lowestColumn() {
        int lowest = 1;
        int least = heights[1];
        for (int column = 2; column <= width; column++) {
            int height = heights[column];
            lowest = height <= least ? column : lowest;
            least -= atLeastZero(least - height);
        }
        return lowest;
    }

    private int depth(int column) {
        int left = heights[column - 1];
        return left - atLeastZero(left - heights[column + 1]) - heights[column];
    }

    /** Under the launcher's quick compiler Math.max is a branch, which a stack's outline makes hard to predict. */
    private static int atLeastZero(int value) {
        return value & ~(value >> (Integer.SIZE - 1));
    }

    private int well(Board board, int well) {
        int depth = depth(well);
        if (depth <= 0) {
            return 0;
        }
        long readyRows = Board.bit(heights[well] - 1) - 1;
        for (int x = 0; x < width; x++) {
            readyRows &= x + 1 == well ? -1 : board.column(x);
        }
        int score = weights.readyRow * Math.min(Long.bitCount(readyRows), QUAD);
        return well == 1 || well == width ? score : score + weights.innerWell * Math.min(depth, QUAD);
    }
}
