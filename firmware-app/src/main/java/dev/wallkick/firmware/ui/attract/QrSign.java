package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.web.QrCode;

/** The scoreboard's address, for a phone's camera. */
public final class QrSign {
    private static final int TICKS = 12 * Screen.SECOND;

    /** The standard asks for four light modules all round. Cameras manage with two, which lets 32 LEDs hold a code. */
    private static final int LEAST_MARGIN = 2;

    private static final int FULL_MARGIN = 4;

    /** Grey, since most of the panel is lit. */
    private static final int LIGHT = 0x909090;

    private QrSign() {}

    public static Booklet leaf(Page page, QrCode code) {
        Booklet leaf = new Booklet(page);
        leaf.add(TICKS, ticks -> draw(page, code, "SCORES", ticks));
        return leaf;
    }

    public static boolean fits(Page page, QrCode code) {
        return Math.min(page.width(), page.height()) >= code.size() + 2 * LEAST_MARGIN;
    }

    /** The words go beside the code or under it, in whatever room it leaves. */
    static void draw(Page page, QrCode code, String title, int ticks) {
        Canvas canvas = page.canvas();
        int room = Math.min(canvas.width(), canvas.height());
        int module = room / (code.size() + 2 * LEAST_MARGIN);
        boolean beside = canvas.width() >= room + Page.WIDE;
        int side = Math.min(room, module * (code.size() + 2 * FULL_MARGIN));
        if (!beside && canvas.height() - module * (code.size() + 2 * LEAST_MARGIN) >= Font.LINE) {
            side = Math.min(side, canvas.height() - Font.LINE);
        }
        int left = ((beside ? room : canvas.width()) - side) / 2;
        int wordRows = beside ? 0 : Math.min(canvas.height() - side, 3 * Font.LINE) / Font.LINE * Font.LINE;
        int top = (canvas.height() - side - wordRows) / 2;
        drawCode(canvas, code, left, top, side, module);
        if (beside) {
            drawWords(page, code, title, room + 1, canvas.height() / 4, canvas.height() / 2, ticks);
        } else if (wordRows > 0) {
            drawWords(page, code, title, 0, top + side + 1, wordRows - 1, ticks);
        }
    }

    private static void drawCode(Canvas canvas, QrCode code, int left, int top, int side, int module) {
        canvas.fill(left, top, side, side, LIGHT);
        int margin = (side - module * code.size()) / 2;
        for (int y = 0; y < code.size(); y++) {
            for (int x = 0; x < code.size(); x++) {
                if (code.isDark(x, y)) {
                    canvas.fill(left + margin + x * module, top + margin + y * module, module, module, Colours.BLACK);
                }
            }
        }
    }

    private static void drawWords(Page page, QrCode code, String title, int left, int top, int height, int ticks) {
        Canvas canvas = page.canvas();
        int width = canvas.width() - left;
        int addressRows = height >= Font.LINE + Font.HEIGHT ? Math.max(Font.HEIGHT, height / 3) : 0;
        int titleRows = addressRows == 0 ? height : height - addressRows - 1;
        canvas.write(title, left, top, width, titleRows, page.theme().accent(), ticks);
        if (addressRows > 0) {
            canvas.write(
                    code.address(),
                    left,
                    top + titleRows + 1,
                    width,
                    addressRows,
                    page.theme().text(),
                    ticks);
        }
    }
}
