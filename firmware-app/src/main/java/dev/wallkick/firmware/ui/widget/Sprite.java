package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.theme.Theme;

/**
 * A picture built of the game's blocks. In its drawing a piece's letter stands for that piece's colour, {@code #} for
 * that of text, {@code *} for gold and {@code =} for rubble. Drawings side by side, a space apart, are shown in turn.
 * Rows end at a line break or a slash.
 */
public final class Sprite implements Picture {
    private static final int TICKS_PER_POSE = Match.TICKS_PER_SECOND / 2;

    private final String[] rows;
    private final int poses;

    public Sprite(String drawing) {
        rows = drawing.split("[\n/]", 0);
        poses = (rows[0].length() + 1) / (cells() + 1);
    }

    @Override
    public int cells() {
        return rows.length;
    }

    @Override
    public void draw(Page page, int left, int top, int cell, int ticks) {
        int firstColumn = Math.floorMod(ticks / TICKS_PER_POSE, poses) * (cells() + 1);
        for (int y = 0; y < cells(); y++) {
            for (int x = 0; x < cells(); x++) {
                char ink = rows[y].charAt(firstColumn + x);
                if (ink != '.') {
                    page.block(left + x * cell, top + y * cell, cell, colour(page.theme(), ink));
                }
            }
        }
    }

    private static int colour(Theme theme, char ink) {
        return switch (ink) {
            case '#' -> theme.text();
            case '*' -> theme.highlight();
            case '=' -> theme.garbage();
            default -> theme.piece(ink);
        };
    }
}
