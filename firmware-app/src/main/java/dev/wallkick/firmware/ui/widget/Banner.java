package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;

/** A word or two over a field, on a black plate. On a panel too narrow for them they pass by as one line. */
public final class Banner {
    private Banner() {}

    /** The second word may be empty. Both are set in one face, the largest that the field has room for. */
    public static void draw(Page page, Box field, String first, String second, int rgb, int ticks) {
        Canvas canvas = page.canvas();
        if (!standsStill(page, first, second)) {
            int top = (page.height() - Font.HEIGHT) / 2;
            page.fill(0, top - 1, page.width(), Font.HEIGHT + 2, Colours.BLACK);
            page.ticker(first, rgb, second, rgb, top, ticks);
            return;
        }
        int room =
                Math.min(canvas.width(), Math.max(field.width() - 2, Math.max(Font.width(first), Font.width(second))));
        int rows = Math.min(
                Font.heightIn(first, room, field.height() / 4 + 1), Font.heightIn(second, room, field.height()));
        int margin = 1 + rows / Page.BOLD;
        int width = Math.max(Font.widthIn(first, room, rows), Font.widthIn(second, room, rows));
        int height = second.isEmpty() ? rows : 2 * rows + margin;
        int left = Math.max(0, Math.min(canvas.width() - width, field.left() + (field.width() - width) / 2));
        int top = field.top() + (field.height() - height) / 2;
        canvas.fill(left - 1, top - margin, width + 2, height + 2 * margin, Colours.BLACK);
        canvas.write(first, left, top, width, rows, rgb, 0);
        canvas.write(second, left, top + rows + margin, width, rows, rgb, 0);
    }

    /** How long it has to stay for its words to pass, or 0 if they stand still. */
    public static int passingTicks(Page page, String first, String second) {
        return standsStill(page, first, second) ? 0 : page.tickerTicks(first, second);
    }

    private static boolean standsStill(Page page, String first, String second) {
        return page.fits(first) && page.fits(second) && page.height() > 2 * Font.LINE;
    }
}
