package dev.wallkick.firmware.internal.ui;

import dev.wallkick.firmware.render.Box;
import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Colours;
import dev.wallkick.firmware.render.Font;

/** A word of up to four letters over a field, on a black plate. */
public final class Banner {
    private static final int WIDTH = 4 * Font.ADVANCE - 1;

    private Banner() {}

    /**
     * Draws nothing on a panel too narrow for it.
     *
     * @param halfLines how far below the middle of the field it stands, in half lines
     */
    public static void draw(Page page, Box field, String word, int halfLines, int rgb) {
        Canvas canvas = page.canvas();
        if (canvas.width() < WIDTH) {
            return;
        }
        int scale = Math.max(1, field.width() / (WIDTH + 2 * Font.ADVANCE));
        int width = Math.min(canvas.width(), (Font.width(word) + 2) * scale);
        int left = Math.max(0, Math.min(canvas.width() - width, field.left() + (field.width() - width) / 2));
        int top = field.top() + (field.height() + (halfLines * Font.LINE - Font.HEIGHT) * scale) / 2;
        canvas.fill(left, top - scale, width, (Font.HEIGHT + 2) * scale, Colours.BLACK);
        canvas.centred(word, left, top, width, rgb, scale);
    }
}
