package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import java.util.ArrayList;
import java.util.List;

/** Draws the pieces that stand beside a field: the held one, those to come and the rival's in miniature. */
final class Dashboard extends SeatPainter {
    static final int PIPS = 3;
    private static final int PIP_PERCENT = 25;
    private static final int SHAPE_PERCENT = 6;
    private static final int TRAY_PERCENT = 5;
    private static final int SPENT_HOLD_PERCENT = 12;

    /** Hints inside the field keep to its top rows, and go when the stack comes this close to the top. */
    private static final int HINT_CLEARANCE = 5;

    private final int labelColour;

    Dashboard(SeatPainter owner, int labelColour) {
        super(owner);
        this.labelColour = labelColour;
    }

    /** The seat's plates, less the room of figures, previews and a hold that this match does not have. */
    Box[] plates() {
        List<Box> plates = new ArrayList<>(seat.plates);
        if (standing.side(1) == null) {
            plates.removeIf(plate -> plate.holds(seat.second.value()) || plate.holds(seat.third.value()));
        }
        if (standing.hasHold()) {
            plates.add(seat.holdPlate);
        }
        if (game.queue().previewCount() > 0) {
            Box last = seat.next.get(Math.min(seat.next.size(), game.rules().previews()) - 1);
            int margin = (seat.nextLabel.exists() ? seat.nextLabel : seat.next.get(0)).top() - seat.nextPlate.top();
            int bottom = Math.min(seat.nextPlate.bottom(), last.bottom() + margin);
            plates.add(seat.nextPlate.rows(0, bottom - seat.nextPlate.top()));
        }
        return plates.toArray(new Box[0]);
    }

    void draw(Canvas canvas) {
        if (seat.next.isEmpty()) {
            drawHints(canvas);
        } else {
            drawPieces(canvas);
        }
    }

    /** Where no figure can hold the games won, a pip for each runs in from one side of the field, clear of any hints. */
    void drawWinPips(Canvas canvas, int wins, boolean fromLeft, int rgb) {
        for (int win = 0; win < Math.min(wins, (seat.field.width() + 1) / 4 + 1) && isTopClear(); win++) {
            int left = fromLeft ? seat.field.left() + 2 * win : seat.field.right() - 1 - 2 * win;
            // Beside a score in the field they would pass for decimal points.
            int top = seat.inField.exists() && !seat.headline.exists()
                    ? seat.field.top() + grid.cell()
                    : seat.field.top() + (PIPS + 1) * grid.cell();
            canvas.pixel(left, top, canvas.mono() ? Colours.WHITE : Colours.duty(rgb, PIP_PERCENT));
        }
    }

    void drawRival(Canvas canvas, Game rival) {
        Box box = seat.rival;
        int wall = canvas.mono() ? Colours.WHITE : Colours.duty(theme.player(1), WallPainter.SIDE_PERCENT);
        canvas.fill(box.left(), box.top(), 1, box.height(), wall);
        canvas.fill(box.right() - 1, box.top(), 1, box.height(), wall);
        canvas.fill(box.left(), box.bottom() - 1, box.width(), 1, wall);
        int threat = Math.min(grid.rows(), rival.waitingGarbage());
        canvas.fill(box.right() - 1, box.bottom() - 1 - threat, 1, threat, theme.danger());
        int floor = box.bottom() - 2;
        for (int row = 0; row < Math.min(grid.rows(), rival.field().stackHeight()); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                int kind = rival.field().cell(column, row);
                if (kind != Playfield.EMPTY) {
                    canvas.pixel(box.left() + 1 + column, floor - row, palette.stacked(kind));
                }
            }
        }
        for (int cell = 0; cell < Piece.CELLS && rival.hasPiece(); cell++) {
            int row = rival.piece().cellY(cell);
            if (row < grid.rows()) {
                int rgb = palette.falling(rival.piece().piece());
                canvas.pixel(box.left() + 1 + rival.piece().cellX(cell), floor - row, rgb);
            }
        }
    }

    private void drawPieces(Canvas canvas) {
        Piece held = game.heldPiece();
        if (standing.hasHold()) {
            drawLabel(canvas, seat.holdLabel, seat.holdFrame.exists() ? "H" : "HOLD");
            drawTray(canvas);
        }
        if (held != null) {
            boolean spent = !game.canHold() && !canvas.mono();
            int rgb = spent ? Colours.duty(palette.falling(held), SPENT_HOLD_PERCENT) : palette.preview(held);
            drawPiece(canvas, seat.hold, held, rgb);
        }
        if (game.queue().previewCount() > 0) {
            drawLabel(canvas, seat.nextLabel, "NEXT");
        }
        for (int index = 0; index < Math.min(seat.next.size(), game.queue().previewCount()); index++) {
            Piece next = game.queue().preview(index);
            drawPiece(canvas, seat.next.get(index), next, palette.preview(next));
        }
    }

    /** With no plate or word of its own, the held piece has a rim, as no piece of the queue has. */
    private void drawTray(Canvas canvas) {
        Box frame = seat.holdFrame;
        Box hold = seat.hold;
        if (frame.exists()) {
            canvas.fill(frame, canvas.mono() ? Colours.WHITE : labelColour);
            canvas.fill(frame.left() + 1, frame.top() + 1, frame.width() - 2, frame.height() - 2, Colours.BLACK);
        } else if (hold.exists() && !seat.holdLabel.exists() && !seat.holdPlate.exists() && !canvas.mono()) {
            int rgb = Colours.duty(theme.text(), TRAY_PERCENT);
            int left = Math.max(
                    hold.left() - 1, hold.left() >= seat.field.right() ? seat.rightWall.right() : seat.area.left());
            int right = Math.min(
                    hold.right() + 1, hold.right() <= seat.field.left() ? seat.leftWall.left() : seat.area.right());
            boolean onField = hold.bottom() == seat.field.top();
            canvas.fill(left, hold.top() - 1, right - left, hold.height() + (onField ? 1 : 2), rgb);
            canvas.fill(hold, Colours.BLACK);
        }
    }

    private void drawPiece(Canvas canvas, Box box, Piece piece, int rgb) {
        CellPainter.drawPiece(canvas, theme, piece, box.left(), box.top(), box.width() / Piece.CELLS, rgb);
    }

    /** Where every pixel is field, pips in its corners give the colours, and the next shape shows faintly. */
    private void drawHints(Canvas canvas) {
        if (canvas.mono() || standing.match.isOver() || !isTopClear()) {
            return;
        }
        Piece held = game.heldPiece();
        if (held != null) {
            drawPip(canvas, 0, 0, held);
        }
        for (int index = 0; index < Math.min(PIPS, game.queue().previewCount()); index++) {
            drawPip(canvas, grid.columns() - 1, index, game.queue().preview(index));
        }
        boolean pieceHasLeft = game.hasPiece() && game.piece().bottom() + Piece.CELLS <= grid.rows() - PIPS + 1;
        if (pieceHasLeft && game.queue().previewCount() > 0) {
            Piece next = game.queue().preview(0);
            int left = grid.left(grid.columns() / 2 - 2);
            int rgb = Colours.duty(palette.falling(next), SHAPE_PERCENT);
            CellPainter.drawPiece(canvas, theme, next, left, seat.field.top(), grid.cell(), rgb);
        }
    }

    private void drawPip(Canvas canvas, int column, int rowFromTop, Piece piece) {
        int top = seat.field.top() + rowFromTop * grid.cell();
        canvas.fill(
                grid.left(column), top, grid.cell(), grid.cell(), Colours.duty(palette.falling(piece), PIP_PERCENT));
    }

    private void drawLabel(Canvas canvas, Box box, String label) {
        if (box.exists()) {
            canvas.write(label, box, labelColour, 0);
        }
    }

    private boolean isTopClear() {
        return game.field().stackHeight() <= grid.rows() - HINT_CLEARANCE;
    }
}
