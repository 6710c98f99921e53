package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Playfield;

/** Draws what stands beside a field: the held piece, the pieces to come, the figures and the rival in miniature. */
final class Dashboard {
    private static final int DIGITS_IN_GROUP = 3;
    private static final int NO_TALLY = -1;
    private static final int PIPS = 3;
    private static final int PIP_PERCENT = 25;
    private static final int SHAPE_PERCENT = 6;
    private static final int FIGURE_PERCENT = 60;
    private static final int SPENT_HOLD_PERCENT = 12;

    /** Hints inside the field keep to its top rows, and go when the stack comes this close to the top. */
    private static final int HINT_CLEARANCE = 5;

    /** Two digits, and a hundreds digit drawn as a single stroke. */
    private static final int THIN_HUNDRED_WIDTH = 2 * Font.ADVANCE + 1;

    private final Match match;
    private final int player;
    private final Game game;
    private final Seat seat;
    private final Grid grid;
    private final Palette palette;
    private final Text figure = new Text();
    private int wins = NO_TALLY;

    Dashboard(Match match, int player, Seat seat, Palette palette) {
        this.player = player;
        this.match = match;
        this.game = match.game(player);
        this.seat = seat;
        this.grid = Grid.of(seat);
        this.palette = palette;
    }

    void showWins(int count) {
        wins = count;
    }

    void draw(Canvas canvas, boolean withHeadline) {
        if (seat.next.isEmpty()) {
            drawHints(canvas);
        } else {
            drawPieces(canvas);
        }
        Theme theme = palette.theme();
        if (withHeadline) {
            drawReadout(canvas, seat.headline, Figure.headline(match), match.players() == 1 ? theme.text() : side());
        }
        if (wins == NO_TALLY) {
            drawReadout(canvas, seat.second, Figure.second(match), theme.good());
        } else {
            drawWins(canvas, seat.second);
        }
        drawReadout(canvas, seat.third, Figure.third(match), match.players() == 1 ? theme.accent() : side());
    }

    void drawRival(Canvas canvas, Game rival) {
        Box box = seat.rival;
        int wall = canvas.mono() ? Colours.WHITE : palette.theme().wall();
        canvas.fill(box.left(), box.top(), 1, box.height(), wall);
        canvas.fill(box.right() - 1, box.top(), 1, box.height(), wall);
        canvas.fill(box.left(), box.bottom() - 1, box.width(), 1, wall);
        int threat = Math.min(grid.rows(), rival.waitingGarbage());
        canvas.fill(
                box.right() - 1,
                box.bottom() - 1 - threat,
                1,
                threat,
                palette.theme().danger());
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
        if (!match.setup().scenario().hasGoal()) {
            drawLabel(canvas, seat.holdLabel, "HOLD", seat.labelScale);
        }
        if (held != null) {
            boolean spent = !game.canHold() && !canvas.mono();
            int rgb = spent ? Colours.duty(palette.falling(held), SPENT_HOLD_PERCENT) : palette.preview(held);
            drawPiece(canvas, seat.hold, held, rgb);
        }
        if (game.queue().previewCount() > 0) {
            drawLabel(canvas, seat.nextLabel, "NEXT", seat.labelScale);
        }
        for (int index = 0; index < Math.min(seat.next.size(), game.queue().previewCount()); index++) {
            Piece next = game.queue().preview(index);
            drawPiece(canvas, seat.next.get(index), next, palette.preview(next));
        }
    }

    private void drawPiece(Canvas canvas, Box box, Piece piece, int rgb) {
        CellPainter.drawPiece(canvas, palette.theme(), piece, box.left(), box.top(), box.width() / Piece.CELLS, rgb);
    }

    /** Where every pixel is field, pips in its corners give the colours, and the next shape shows faintly. */
    private void drawHints(Canvas canvas) {
        if (canvas.mono() || match.isOver() || game.field().stackHeight() > grid.rows() - HINT_CLEARANCE) {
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
            CellPainter.drawPiece(canvas, palette.theme(), next, left, seat.field.top(), grid.cell(), rgb);
        }
    }

    private void drawPip(Canvas canvas, int column, int rowFromTop, Piece piece) {
        int top = seat.field.top() + rowFromTop * grid.cell();
        canvas.fill(
                grid.left(column), top, grid.cell(), grid.cell(), Colours.duty(palette.falling(piece), PIP_PERCENT));
    }

    private void drawWins(Canvas canvas, Readout readout) {
        Box box = readout.value();
        if (box.exists()) {
            drawLabel(canvas, readout.label(), "WINS", readout.scale());
            figure.clear().compact(wins, readout.charactersPerLine());
            int rgb = Colours.duty(palette.theme().good(), FIGURE_PERCENT);
            canvas.centred(figure, box.left(), box.top(), box.width(), rgb, readout.scale());
        }
    }

    private void drawReadout(Canvas canvas, Readout readout, Figure shown, int ink) {
        Box box = readout.value();
        if (!box.exists()) {
            return;
        }
        int scale = readout.scale();
        int rgb = Colours.duty(ink, FIGURE_PERCENT);
        drawLabel(canvas, readout.label(), shown.label(box.width() / scale), scale);
        int perLine = readout.charactersPerLine();
        shown.write(figure, match, game, perLine * readout.lines());
        if (perLine == 2 && box.width() >= THIN_HUNDRED_WIDTH * scale && shown.value(match, game) / 100 == 1) {
            canvas.fill(box.right() - THIN_HUNDRED_WIDTH * scale, box.top(), scale, Font.HEIGHT * scale, rgb);
            canvas.rightAligned(figure, box.right(), box.top(), rgb, scale);
        } else if (figure.length() <= perLine) {
            canvas.centred(figure, box.left(), box.top(), box.width(), rgb, scale);
        } else {
            drawOnTwoLines(canvas, box, perLine, rgb, scale);
        }
    }

    /** The thousands go above the rest, as in 123 456. */
    private void drawOnTwoLines(Canvas canvas, Box box, int perLine, int rgb, int scale) {
        int split = Math.min(perLine, figure.length() - DIGITS_IN_GROUP);
        int width = Font.digitsWidth(Math.max(split, figure.length() - split)) * scale;
        int right = box.left() + (box.width() + width) / 2;
        canvas.rightAligned(canvas.compose().add(figure, 0, split), right, box.top(), rgb, scale);
        Text rest = canvas.compose().add(figure, split, figure.length());
        canvas.rightAligned(rest, right, box.top() + Font.LINE * scale, rgb, scale);
    }

    private void drawLabel(Canvas canvas, Box box, String label, int scale) {
        if (box.exists()) {
            int rgb = match.players() == 1 ? palette.theme().dim() : Colours.duty(side(), PIP_PERCENT);
            canvas.centred(label, box.left(), box.top(), box.width(), rgb, scale);
        }
    }

    /** Each player's text has a colour of its own, since the two sides may nearly touch. */
    private int side() {
        return player == 0 ? palette.theme().accent() : palette.theme().highlight();
    }
}
