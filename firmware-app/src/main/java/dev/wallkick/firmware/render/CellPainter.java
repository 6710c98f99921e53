package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.theme.Theme;

/** Draws cells and whole pieces, bevelled or patterned as the theme asks. */
final class CellPainter {
    private static final int PATTERN_SHADE = 100;
    private static final int FACE_AROUND_PATTERN = 5;

    /** The shaded pixels of each piece's pattern, in the order of the pieces. */
    private static final Icon[] PATTERNS = {
        Icon.of("...", "...", "###"),
        Icon.of("...", ".#.", "..."),
        Icon.of("#.#", "...", "#.#"),
        Icon.of("..#", ".#.", "#.."),
        Icon.of("#..", ".#.", "..#"),
        Icon.of("..#", "..#", "..#"),
        Icon.of(".#.", "#.#", ".#.")
    };

    private CellPainter() {}

    /** Draws a cell of some kind, with its pattern if the theme and the size allow. */
    static void drawCell(Canvas canvas, Theme theme, int left, int top, int size, int kind, int rgb) {
        if (!theme.patterns() || canvas.mono() || size < Canvas.BEVEL_FROM || kind == Playfield.GARBAGE) {
            canvas.block(left, top, size, rgb);
            return;
        }
        Icon pattern = PATTERNS[kind];
        if (size < FACE_AROUND_PATTERN) {
            canvas.fill(left, top, size, size, rgb);
        } else {
            canvas.block(left, top, size, rgb);
        }
        int scale = Math.max(1, (size - 2) / pattern.width());
        int inset = (size - pattern.width() * scale) / 2;
        canvas.icon(pattern, left + inset, top + inset, Colours.scale(rgb, PATTERN_SHADE), scale);
    }

    /** Draws a piece as it spawns, centred in a box of four cells by two. */
    static void drawPiece(Canvas canvas, Theme theme, Piece piece, int left, int top, int size, int rgb) {
        int lowest = piece.bottom(0);
        int leftmost = Piece.CELLS;
        int rightmost = 0;
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            leftmost = Math.min(leftmost, piece.cellX(0, cell));
            rightmost = Math.max(rightmost, piece.cellX(0, cell));
        }
        int x = left + (Piece.CELLS - 1 - rightmost + leftmost) * size / 2 - leftmost * size;
        int lowestTop = top + (piece.index() == Piece.I.index() ? size / 2 : size);
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            int y = lowestTop - (piece.cellY(0, cell) - lowest) * size;
            drawCell(canvas, theme, x + piece.cellX(0, cell) * size, y, size, piece.index(), rgb);
        }
    }
}
