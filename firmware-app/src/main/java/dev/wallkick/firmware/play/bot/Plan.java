package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.SeededRandom;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.ModernScoring;

/** A way to play the next pieces, and the position that it leads to. */
final class Plan {
    static final int FULL_BAG = (1 << Piece.COUNT) - 1;

    final Board board;

    /** The piece in hold. An empty hold offers the same choices as if the piece in play were in it. */
    Piece spare = Piece.I;

    /** Bit n is set if the piece of index n may be dealt next. */
    int bag;

    boolean backToBackReady;

    /** How many locks in a row have cleared lines. */
    int clears;

    /** The rows of garbage that still wait to rise. */
    int threat;

    Piece lastPiece = Piece.I;
    int lastAttack;
    Piece firstPiece = Piece.I;
    int firstPose;

    /** What its locks have earned. */
    int reward;

    /** The reward and the worth of the position. */
    int score;

    Plan(int width) {
        board = new Board(width);
    }

    /** Becomes that plan followed by one lock, with that piece dealt. Returns the lines cleared. */
    int follow(Plan before, Piece dealt, PieceGeometry shape, int pose) {
        board.copyFrom(before.board);
        int lines = board.lock(shape, pose);
        lastPiece = shape.piece();
        spare = lastPiece == dealt ? before.spare : dealt;
        bag = without(before.bag, dealt);
        backToBackReady = readiesBackToBack(before.backToBackReady, Pose.spin(pose), lines);
        clears = lines == 0 ? 0 : before.clears + 1;
        boolean backToBack = backToBackReady && before.backToBackReady;
        lastAttack = ModernScoring.attack(
                lines, Pose.spin(pose), backToBack, before.clears, lines > 0 && board.stackHeight() == 0);
        threat = Math.max(0, before.threat - lastAttack);
        firstPiece = before.firstPose == Pose.NONE ? lastPiece : before.firstPiece;
        firstPose = before.firstPose == Pose.NONE ? pose : before.firstPose;
        return lines;
    }

    /** Whether the next quad or spin clear would be back to back, after a lock. */
    static boolean readiesBackToBack(boolean wasReady, int spin, int lines) {
        return lines == 0 ? wasReady : lines == Piece.CELLS || spin != Spin.NONE;
    }

    /** A bag that is used up is followed by a full one. */
    static int without(int bag, Piece dealt) {
        int left = bag & ~(1 << dealt.index());
        return left == 0 ? FULL_BAG : left;
    }

    boolean beginsLike(Plan other) {
        return firstPose == other.firstPose && firstPiece == other.firstPiece;
    }

    /** A hash of the position, whatever the order of the locks that made it. */
    long position() {
        long hash = (clears * Piece.COUNT + spare.index()) * 2L + (backToBackReady ? 1 : 0);
        for (int x = 0; x < board.width(); x++) {
            hash = Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, Integer.SIZE) + board.column(x);
        }
        return SeededRandom.mix(hash, bag);
    }
}
