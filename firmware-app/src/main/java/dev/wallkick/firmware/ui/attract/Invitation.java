package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.Coins;

/** Says over a game that no one is playing it, and how to start. */
final class Invitation {
    private static final int WIDTH_FOR_FIELD = 28;

    private Invitation() {}

    /** It stands high in a field that is wide enough, or beside it, or else across the top of the panel. */
    static void draw(Page page, Layout layout, String what, Coins coins, int ticks) {
        Box field = layout.field(0);
        Box notice = layout.notice();
        Canvas canvas = page.canvas();
        Theme theme = page.theme();
        boolean paid = coins.canPay(1);
        int ink = Colours.scale(
                paid ? theme.text() : theme.highlight(), Colours.FULL - Colours.pulse(ticks, 2 * Screen.SECOND) / 3);
        String how = paid ? "PRESS" : "INSERT COIN";
        if (field.width() >= WIDTH_FOR_FIELD) {
            int width = field.width();
            int rows = Font.heightIn(what, width, field.height() / 8);
            int howRows = Font.heightIn("TO PLAY", width, rows);
            int gap = 1 + rows / Page.BOLD;
            int top = field.top() + field.height() / 6;
            canvas.fill(field.left(), top - gap, width, rows + 2 * (howRows + gap) + 2 * gap, Colours.BLACK);
            canvas.write(what, field.left(), top, width, rows, theme.accent(), ticks);
            writeHow(canvas, paid, field, top + rows + gap, howRows, gap, ink);
        } else if (notice.width() > 0) {
            canvas.fill(notice.left(), notice.top(), notice.width(), notice.height(), Colours.BLACK);
            canvas.write(what, notice.left(), notice.top(), notice.width(), Font.HEIGHT, theme.accent(), ticks);
            writeHow(canvas, paid, notice, notice.top() + Font.LINE, Font.HEIGHT, 1, ink);
        } else if (page.fits(what)
                && page.height() > 5 * Font.LINE
                && Font.width(what) + Font.ADVANCE + Font.width(how) > page.width()) {
            page.fill(0, 0, page.width(), 2 * Font.LINE, Colours.BLACK);
            page.line(what, 0, theme.accent(), 0);
            page.line(how, Font.LINE, ink, ticks);
        } else {
            page.fill(0, 0, page.width(), Font.LINE + (page.width() < Page.WIDE ? 0 : 1), Colours.BLACK);
            page.ticker(what, theme.accent(), how, ink, 0, ticks);
        }
    }

    private static void writeHow(Canvas canvas, boolean paid, Box across, int top, int rows, int gap, int ink) {
        canvas.write(paid ? "PRESS" : "INSERT", across.left(), top, across.width(), rows, ink, 0);
        canvas.write(paid ? "TO PLAY" : "COIN", across.left(), top + rows + gap, across.width(), rows, ink, 0);
    }
}
