package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import java.util.Arrays;

/** Tells, by counting pieces and cells, when a drill can no longer be won. It never rules out a position that can. */
final class DrillPruner {
    private final Scenario scenario;
    private final int[] rowsByGap = new int[Playfield.MAX_WIDTH + 1];

    DrillPruner(Scenario scenario) {
        this.scenario = scenario;
    }

    boolean isHopeless(Board board, int piecesPlaced, int goalsMet) {
        int piecesLeft = scenario.pieceCount() - piecesPlaced;
        if (scenario.goalCount() - goalsMet > piecesLeft || lacksTs(piecesPlaced, goalsMet)) {
            return true;
        }
        int cellsLeft = piecesLeft * Piece.CELLS;
        return scenario.goal(goalsMet).needsPerfectClear()
                ? !couldBeEmptied(board, cellsLeft)
                : fewestCellsToClear(board, linesNeeded(goalsMet)) > cellsLeft;
    }

    private boolean lacksTs(int piecesPlaced, int goalsMet) {
        int spare = 0;
        for (int index = piecesPlaced; index < scenario.pieceCount(); index++) {
            spare += scenario.piece(index) == Piece.T ? 1 : 0;
        }
        for (int index = goalsMet; index < scenario.goalCount(); index++) {
            spare -= scenario.goal(index).spin() > Spin.NONE ? 1 : 0;
        }
        return spare < 0;
    }

    private int linesNeeded(int goalsMet) {
        int lines = 0;
        for (int index = goalsMet; index < scenario.goalCount(); index++) {
            Goal goal = scenario.goal(index);
            lines += goal.lines() == Goal.ANY ? 1 : goal.lines();
        }
        return lines;
    }

    private int fewestCellsToClear(Board board, int lines) {
        Arrays.fill(rowsByGap, 0);
        rowsByGap[board.width()] = lines;
        for (int y = board.stackHeight() - 1; y >= 0; y--) {
            int gap = 0;
            for (int x = 0; x < board.width(); x++) {
                gap += board.isFilled(x, y) ? 0 : 1;
            }
            rowsByGap[gap]++;
        }
        int cells = 0;
        int linesLeft = lines;
        for (int gap = 1; linesLeft > 0; gap++) {
            int rows = Math.min(linesLeft, rowsByGap[gap]);
            cells += rows * gap;
            linesLeft -= rows;
        }
        return cells;
    }

    /** A perfect clear fills some number of rows exactly. */
    private static boolean couldBeEmptied(Board board, int cellsLeft) {
        int filled = 0;
        for (int x = 0; x < board.width(); x++) {
            filled += Long.bitCount(board.column(x) & ~Board.FLOOR);
        }
        for (int rows = Math.max(1, board.stackHeight()); rows * board.width() - filled <= cellsLeft; rows++) {
            if (rows > Playfield.ROWS || splitsIntoWholePieces(board, rows)) {
                return true;
            }
        }
        return false;
    }

    /** No piece can cross between two columns that together fill every row, so each side needs whole pieces. */
    private static boolean splitsIntoWholePieces(Board board, int rows) {
        long inPlay = -Board.bit(rows - 1);
        int empty = 0;
        for (int x = 0; x < board.width(); x++) {
            long open = ~board.column(x) & inPlay;
            empty += Long.bitCount(open);
            boolean sealed = x + 1 == board.width() || (open & ~board.column(x + 1)) == 0;
            if (sealed && empty % Piece.CELLS != 0) {
                return false;
            }
        }
        return true;
    }
}
