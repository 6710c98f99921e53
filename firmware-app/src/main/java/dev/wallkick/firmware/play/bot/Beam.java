package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Piece;
import org.jspecify.annotations.Nullable;

/** The best few lines of play of one length, best first. Its lines are reused. */
final class Beam {
    /** A way to play the next pieces, and where it leads. */
    static final class Line {
        final Board board;

        @Nullable
        Piece held;
        /** How many pieces it has taken from the queue, the one in play included. */
        int taken;

        boolean backToBackReady;
        int firstTarget;
        boolean holdsFirst;
        /** What its locks have earned. */
        int reward;
        /** The reward and the worth of the board. */
        int score;

        Line(int width) {
            board = new Board(width);
        }
    }

    private final Line[] lines;
    private int width;
    private int size;

    Beam(int capacity, int boardWidth) {
        lines = new Line[capacity];
        for (int index = 0; index < capacity; index++) {
            lines[index] = new Line(boardWidth);
        }
    }

    int size() {
        return size;
    }

    Line line(int index) {
        return lines[index];
    }

    /** Empties it, to keep at most that many lines from now on. */
    void clear(int width) {
        this.width = width;
        size = 0;
    }

    /**
     * Makes room for a line and returns it to be filled in, or returns null if it is not worth keeping. An equal score
     * with the same piece in hold is taken for the same board reached in another order.
     */
    @Nullable
    Line admit(int score, @Nullable Piece held) {
        int rank = size;
        while (rank > 0 && lines[rank - 1].score <= score) {
            rank--;
            if (lines[rank].score == score && lines[rank].held == held) {
                return null;
            }
        }
        if (rank == width) {
            return null;
        }
        size = Math.min(size + 1, width);
        Line line = lines[size - 1];
        System.arraycopy(lines, rank, lines, rank + 1, size - 1 - rank);
        lines[rank] = line;
        line.score = score;
        line.held = held;
        return line;
    }
}
