package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Ending;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;

/** Draws the falling piece and its ghost. */
final class PiecePainter extends SeatPainter {
    private static final int ANIMATED_FROM = 2;
    private static final int BLINK_TICKS = 60;

    private final TurnAnimation turn;

    PiecePainter(SeatPainter owner) {
        super(owner);
        this.turn = new TurnAnimation(grid);
    }

    void observe(Report report) {
        if (report.has(Report.LOCKED | Report.HELD | Report.SPAWNED)) {
            turn.stop();
        } else if (report.has(Report.TURNED)
                // Under the older rules a piece changes shape in its box, and has no centre to swing round.
                && game.rules().isModern()
                && grid.cell() >= ANIMATED_FROM
                && palette.look().turnAnimation()) {
            turn.start(game.lastTurn());
        }
    }

    void tick() {
        turn.tick();
    }

    /** Blacks out a pixel all round the piece, so that it stands clear of text and of effects. */
    void drawMargin(Canvas canvas) {
        drawMargin(canvas, 0);
    }

    void drawGhostMargin(Canvas canvas) {
        if (showsGhost()) {
            drawMargin(canvas, game.piece().dropRoom());
        }
    }

    private boolean showsGhost() {
        return game.hasPiece() && game.hasGhost() && palette.look().ghost() > 0;
    }

    private void drawMargin(Canvas canvas, int rowsDown) {
        for (int cell = 0; cell < Piece.CELLS && game.hasPiece(); cell++) {
            int row = game.piece().cellY(cell) - rowsDown;
            clearRound(canvas, game.piece().cellX(cell), row, row);
        }
    }

    void drawGhost(Canvas canvas, int ticks) {
        if (!showsGhost()) {
            return;
        }
        ActivePiece piece = game.piece();
        int size = grid.cell();
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            int row = piece.cellY(cell) - piece.dropRoom();
            int left = grid.left(piece.cellX(cell));
            if (row >= grid.shownRows()) {
                continue;
            }
            if (!canvas.mono()) {
                canvas.outline(left, grid.top(row), size, size, palette.ghost(piece.piece()));
            } else if (size > 1 || (piece.cellY(cell) == piece.bottom() && ticks % BLINK_TICKS < BLINK_TICKS / 2)) {
                canvas.pixel(left + (size - 1) / 2, grid.top(row) + (size - 1) / 2, Colours.WHITE);
            }
        }
    }

    /** A piece that found no room to enter is drawn too, to show why the game ended. */
    void draw(Canvas canvas) {
        if (!game.hasPiece() && game.ending() != Ending.BLOCK_OUT) {
            return;
        }
        ActivePiece piece = game.piece();
        int rgb = palette.falling(piece.piece());
        if (turn.isRunning()) {
            turn.draw(canvas, piece, rgb);
            return;
        }
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            if (piece.cellY(cell) < grid.shownRows()) {
                int left = grid.left(piece.cellX(cell));
                int top = grid.top(piece.cellY(cell));
                CellPainter.drawCell(
                        canvas, theme, left, top, grid.cell(), piece.piece().index(), rgb);
            }
        }
    }
}
