package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;

/**
 * Finds the fewest presses that bring a piece to a target, breadth first. A target is a resting pose, and its spin and
 * kick, where it has them, are demands. Routes without a soft drop are preferred, then those that drop to the stack.
 */
final class Router {
    /** The move that lowers the piece by one row. {@link Action#SOFT_DROP} lowers it until it lands. */
    static final int STEP_DOWN = 15;

    // A visit is a pose, the first move of the route to it and that route's presses, packed from the low bits up.
    private static final int MOVE_BITS = 4;
    private static final int PRESSES_SHIFT = Pose.BITS + MOVE_BITS;
    private static final int POSE_MASK = (1 << Pose.BITS) - 1;
    private static final int NOT_FOUND = -1;

    private enum Drops {
        NONE,
        TO_THE_STACK,
        TO_ANY_ROW
    }

    private final FitMasks masks;
    private final boolean autoShifts;
    // Kicked and unkicked arrivals are told apart, hence twice the lanes.
    private final long[] seen = new long[2 * Pose.LANES];
    private final int[] visits = new int[2 * Pose.LANES * Playfield.ROWS];
    private int visitCount;
    private int target;
    private FallSpeed fall = FallSpeed.SLOW;
    private int found;
    private int effort;

    /** With {@code autoShifts}, holding a direction until the piece stops is one press. */
    Router(int width, PieceGeometry anyShape, boolean autoShifts) {
        masks = new FitMasks(width, anyShape);
        this.autoShifts = autoShifts;
    }

    boolean find(Board board, PieceGeometry shape, int start, int target, FallSpeed fall, int mostPresses) {
        masks.measure(board, shape);
        return find(start, target, fall, mostPresses);
    }

    boolean findFromSpawn(Board board, PieceGeometry shape, Rules rules, int target, FallSpeed fall, int mostPresses) {
        masks.measure(board, shape);
        int start = masks.spawn(rules);
        return start != Pose.NONE && find(start, target, fall, mostPresses);
    }

    /** The route's first {@link Action}, or {@link #STEP_DOWN}. It is the hard drop if nothing else is left to do. */
    int firstMove() {
        return firstMoveOf(found);
    }

    /** How many poses the latest search visited. */
    int effort() {
        return effort;
    }

    /** The route's shifts and turns. */
    int presses() {
        return found >> PRESSES_SHIFT;
    }

    private boolean find(int start, int target, FallSpeed fall, int mostPresses) {
        this.target = target;
        this.fall = fall;
        effort = 0;
        if (search(start, Drops.NONE, mostPresses)) {
            return true;
        }
        return fall == FallSpeed.SLOW
                && (search(start, Drops.TO_THE_STACK, mostPresses) || search(start, Drops.TO_ANY_ROW, mostPresses));
    }

    private boolean search(int start, Drops drops, int mostPresses) {
        Arrays.fill(seen, 0);
        visitCount = 0;
        found = NOT_FOUND;
        visit(start, Action.HARD_DROP, 0);
        for (int next = 0; next < visitCount && found == NOT_FOUND; next++) {
            int from = visits[next];
            if (from >> PRESSES_SHIFT < mostPresses) {
                turn(from, Action.ROTATE_CW);
                turn(from, Action.ROTATE_CCW);
                turn(from, Action.ROTATE_HALF);
                shift(from, Action.LEFT, -1);
                shift(from, Action.RIGHT, 1);
            }
            if (drops != Drops.NONE) {
                drop(from, drops);
            }
        }
        effort += visitCount;
        return found != NOT_FOUND;
    }

    private void turn(int from, int action) {
        int quarters = Action.quarters(action);
        int facing = Facing.turned(Pose.facing(from), quarters);
        int[] kicks = masks.shape().kicks(Pose.facing(from), quarters);
        for (int kick = 0; 2 * kick < kicks.length; kick++) {
            int x = Pose.x(from) + kicks[2 * kick];
            int y = Pose.y(from) + kicks[2 * kick + 1];
            if (masks.fits(facing, x, y)) {
                int pose = Pose.of(Pose.laneOf(facing, x), y) | (kick > 0 ? Pose.KICKED : 0);
                if (Pose.spin(target) != Spin.NONE && masks.shape().coversSameCells(pose, target)) {
                    boolean upgraded = masks.shape().upgradesSpin(Pose.facing(from), quarters, kick);
                    pose = Pose.withSpin(pose, masks.spinAt(pose, upgraded));
                }
                follow(from, action, pose, 1);
                return;
            }
        }
    }

    private void shift(int from, int action, int step) {
        int pose = shifted(from, step);
        if (pose == Pose.NONE) {
            return;
        }
        follow(from, action, pose, 1);
        if (autoShifts) {
            for (int further = pose; further != Pose.NONE; further = shifted(settled(pose), step)) {
                pose = further;
            }
            follow(from, action, pose, 1);
        }
    }

    private int shifted(int pose, int step) {
        if (!masks.fits(Pose.facing(pose), Pose.x(pose) + step, Pose.y(pose))) {
            return Pose.NONE;
        }
        return Pose.of(Pose.lane(pose) + step, Pose.y(pose)) | (pose & Pose.KICKED);
    }

    private void drop(int from, Drops drops) {
        int landing = masks.landingRow(from);
        if (landing < Pose.y(from)) {
            follow(from, Action.SOFT_DROP, lowered(from, landing), 0);
        }
        if (drops == Drops.TO_ANY_ROW) {
            // A row that has been seen has had, or will have, its own turn to drop further.
            for (int y = Pose.y(from) - 1; y > landing && !isSeen(lowered(from, y)); y--) {
                follow(from, STEP_DOWN, lowered(from, y), 0);
            }
        }
    }

    private static int lowered(int pose, int y) {
        return y == Pose.y(pose) ? pose : Pose.of(Pose.lane(pose), y) | (pose & Pose.KICKED);
    }

    private int settled(int pose) {
        return fall == FallSpeed.INSTANT ? lowered(pose, masks.landingRow(pose)) : pose;
    }

    private void follow(int from, int move, int pose, int presses) {
        int firstMove = firstMoveOf(from) == Action.HARD_DROP ? move : firstMoveOf(from);
        visit(pose, firstMove, (from >> PRESSES_SHIFT) + presses);
    }

    private void visit(int arrival, int firstMove, int presses) {
        int pose = settled(arrival) & POSE_MASK;
        int visit = presses << PRESSES_SHIFT | firstMove << Pose.BITS | pose;
        if (found == NOT_FOUND && dropsOntoTarget(pose)) {
            found = visit;
        } else if (!isSeen(pose)) {
            seen[seenIndex(pose)] |= Board.bit(Pose.y(pose));
            visits[visitCount++] = visit;
        }
    }

    private boolean dropsOntoTarget(int pose) {
        if (Pose.x(pose) != Pose.x(target)) {
            return false;
        }
        int dropped = lowered(pose, masks.landingRow(pose));
        return masks.shape().coversSameCells(dropped, target)
                && (Pose.spin(target) == Spin.NONE || Pose.spin(dropped) == Pose.spin(target))
                && (target & ~dropped & Pose.KICKED) == 0;
    }

    private boolean isSeen(int pose) {
        return (seen[seenIndex(pose)] & Board.bit(Pose.y(pose))) != 0;
    }

    private int seenIndex(int pose) {
        return Pose.lane(pose) + ((pose & target & Pose.KICKED) == 0 ? 0 : Pose.LANES);
    }

    private static int firstMoveOf(int visit) {
        return visit >> Pose.BITS & ((1 << MOVE_BITS) - 1);
    }
}
