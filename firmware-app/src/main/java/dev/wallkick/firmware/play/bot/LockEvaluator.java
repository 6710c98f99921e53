package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import org.jspecify.annotations.Nullable;

/** Scores what a lock clears and what it leaves in hand, by a set of {@link Weights}. */
final class LockEvaluator {
    static final int QUAD = 4;

    private LockEvaluator() {}

    /** Whether the next quad or spin clear would be back to back, after a lock. */
    static boolean readiesBackToBack(boolean wasReady, int spin, int lines) {
        return lines == 0 ? wasReady : lines == QUAD || spin != Spin.NONE;
    }

    /** What a lock earns by itself. */
    static int reward(Weights weights, Piece piece, int pose, int lines, boolean backToBackReady) {
        int spin = lines == 0 ? Spin.NONE : Pose.spin(pose);
        int reward = weights.landing * Pose.y(pose) + (piece == Piece.T && spin != Spin.FULL ? weights.wastedT : 0);
        if (lines == 0) {
            return reward;
        }
        if (spin == Spin.NONE && lines < QUAD) {
            return reward + weights.burn;
        }
        reward += backToBackReady ? weights.backToBack : 0;
        if (spin == Spin.FULL) {
            return reward + weights.spinLine * lines * lines;
        }
        return lines == QUAD ? reward + weights.quad : reward;
    }

    /** The worth of what a line of play has in hand besides its board. */
    static int prospects(Weights weights, @Nullable Piece held, boolean backToBackReady) {
        return (held == Piece.T ? weights.heldT : 0) + (backToBackReady ? weights.backToBackReady : 0);
    }
}
