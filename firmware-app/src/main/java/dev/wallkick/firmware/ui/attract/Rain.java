package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.ui.widget.Page;

/** Dim pieces that drift down behind the title. Where each one is follows from the time alone. */
final class Rain {
    private static final int SHARE = 56;
    private static final int LANE_CELLS = 5;
    private static final int SLOWEST_TICKS_PER_ROW = 16;
    private static final int SPEEDS = 8;

    private Rain() {}

    /** Draws nothing on a mono or narrow panel, where it would only muddle the words. */
    static void draw(Page page, int ticks) {
        if (page.mono() || page.width() < Page.WIDE) {
            return;
        }
        int cell = Math.min(page.width(), page.height()) > Page.WIDE + 1 ? 2 : 1;
        int span = page.height() + 2 * Piece.CELLS * cell;
        for (int lane = 0; lane * LANE_CELLS * cell < page.width(); lane++) {
            int fallen = scramble(lane) % span + ticks / (SLOWEST_TICKS_PER_ROW - scramble(~lane) % SPEEDS);
            int choice = scramble(lane * span + fallen / span);
            Piece piece = Piece.of(choice % Piece.COUNT);
            int facing = choice / Piece.COUNT % Facing.COUNT;
            int colour = Colours.scale(page.theme().piece(piece.letter()), SHARE);
            for (int index = 0; index < Piece.CELLS; index++) {
                int x = (lane * LANE_CELLS + piece.cellX(facing, index)) * cell;
                page.fill(x, fallen % span - (piece.cellY(facing, index) + 1) * cell, cell, cell, colour);
            }
        }
    }

    /** A number that is not negative and seems unrelated to its neighbours'. */
    private static int scramble(int value) {
        int mixed = (value + 1) * 0x9E3779B9;
        return ((mixed ^ (mixed >>> 15)) * 0x85EBCA6B) >>> 8;
    }
}
