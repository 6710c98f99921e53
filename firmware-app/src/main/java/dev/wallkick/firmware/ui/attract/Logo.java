package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;

/** The name in blocks, and its emblem: a T that falls beside a wall, turns and is kicked off it. */
final class Logo {
    static final int NAME_ROWS = 11;

    /** WALL over KICK. A digit is a cell of the letter with that number. */
    private static final String[] NAME = {
        "0...0..1..2...3..",
        "0...0.1.1.2...3..",
        "0.0.0.111.2...3..",
        "0.0.0.1.1.2...3..",
        ".0.0..1.1.222.333",
        ".................",
        ".4.4.555..66.7.7.",
        ".4.4..5..6...7.7.",
        ".44...5..6...77..",
        ".4.4..5..6...7.7.",
        ".4.4.555..66.7.7.",
    };

    /** The same for panels 16 or 32 wide. */
    private static final String[] NARROW_NAME = {
        "0...0..1..2..3.",
        "0...0.1.1.2..3.",
        "0.0.0.111.2..3.",
        "0.0.0.1.1.2..3.",
        ".0.0..1.1.22.33",
        "...............",
        "4.4.555..66.7.7",
        "4.4..5..6...7.7",
        "44...5..6...77.",
        "4.4..5..6...7.7",
        "4.4.555..66.7.7",
    };

    static final int FEWEST_NAME_COLUMNS = NARROW_NAME[0].length();

    private static final int EMBLEM_BLOCKS = 4;

    /** The T's facing and the corner of its box, in blocks from the emblem's top left, for each beat. */
    private static final int[][] POSES = {
        {Facing.RIGHT, 0, 0}, {Facing.RIGHT, 0, 1}, {Facing.SPAWN, 1, 1}, {Facing.SPAWN, 1, 2}, {Facing.SPAWN, 1, 2},
    };

    private static final int TICKS_PER_POSE = 36;

    /** The pieces whose colours the letters wear. Blue is too dark for a letter. */
    private static final String LETTER_PIECES = "ZLOSITLO";

    private static final int GLINT_PERIOD = 3 * Screen.SECOND;
    private static final int GLINT_TICKS_PER_CELL = 2;
    private static final int GLINT_SHARE_PER_CELL = 40;
    private static final int GLINT_CELLS = 3;

    private Logo() {}

    /** Draws the emblem, which is a {@link Picture}. */
    static void drawEmblem(Page page, int left, int top, int cell, int ticks) {
        int block = cell * Picture.CELLS / EMBLEM_BLOCKS;
        if (page.mono()) {
            // Only a gap tells the wall from the piece.
            page.fill(left, top, cell, EMBLEM_BLOCKS * block, page.theme().text());
        } else {
            for (int y = 0; y < EMBLEM_BLOCKS; y++) {
                page.block(left, top + y * block, block, page.theme().garbage());
            }
        }
        int[] pose = POSES[ticks / TICKS_PER_POSE % POSES.length];
        for (int index = 0; index < Piece.CELLS; index++) {
            int x = pose[1] + Piece.T.cellX(pose[0], index);
            int y = pose[2] + Piece.T.boxSize() - 1 - Piece.T.cellY(pose[0], index);
            page.block(left + x * block, top + y * block, block, page.theme().piece('T'));
        }
    }

    static int nameWidth(Page page, int cell) {
        return name(page, cell)[0].length() * cell;
    }

    private static String[] name(Page page, int cell) {
        return NAME[0].length() * cell <= page.width() ? NAME : NARROW_NAME;
    }

    /** Draws the name, with a glint that crosses it now and then. */
    static void drawName(Page page, int left, int top, int cell, int ticks) {
        Theme theme = page.theme();
        String[] name = name(page, cell);
        int glint = ticks % GLINT_PERIOD / GLINT_TICKS_PER_CELL - NAME_ROWS;
        for (int y = 0; y < NAME_ROWS; y++) {
            for (int x = 0; x < name[y].length(); x++) {
                char letter = name[y].charAt(x);
                if (letter != '.') {
                    int colour = theme.piece(LETTER_PIECES.charAt(letter - '0'));
                    int shine = (GLINT_CELLS - Math.abs(x + y - glint)) * GLINT_SHARE_PER_CELL;
                    page.block(left + x * cell, top + y * cell, cell, Colours.mix(colour, theme.text(), shine));
                }
            }
        }
    }
}
