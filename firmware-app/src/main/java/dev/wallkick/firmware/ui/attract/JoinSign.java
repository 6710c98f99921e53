package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.web.QrCode;
import org.jspecify.annotations.Nullable;

/** Tells phones how to join, in place of a screen: the QR code or else the address, and then the digits, held still. */
public final class JoinSign {
    private static final int TICKS = 8 * Screen.SECOND;
    private static final int PAIR_TICKS = TICKS / 6;
    private static final Sprite PHONE =
            new Sprite(".######./.#IIII#./.#IIII#./.#IIII#./.#IIII#./.######./.##..##./.######.");

    private final Page page;
    /** Null unless it is on show. */
    private @Nullable QrCode code;

    private Fact digits = new Fact("", "");
    private boolean asked;
    /** Since it came or went. */
    private int ticks = 60 * Screen.SECOND;

    public JoinSign(Page page) {
        this.page = page;
    }

    /**
     * Keeps to this code for as long as it shows, so that no digit changes under a reader's eyes. Someone who has asked
     * has the page open, and gets the digits first.
     */
    public void show(@Nullable QrCode current, boolean wasAsked) {
        if (current != null && (code == null || (isOnDigits() && !asked))) {
            code = current;
            digits = new Fact(page.fits("CODE") && page.height() >= 4 * Font.LINE ? "CODE" : "", current.code());
            asked = wasAsked;
            ticks = 0;
        }
    }

    public void hide() {
        ticks = ticksHidden();
        code = null;
    }

    public int ticksHidden() {
        return code == null ? ticks : 0;
    }

    /** Returns whether it is on show. */
    public boolean tick() {
        ticks = Math.min(ticks + 1, Integer.MAX_VALUE - 1);
        if (ticks >= addressTicks() + (asked ? 2 * TICKS : TICKS)) {
            hide();
        }
        return code != null;
    }

    /** Returns false, having drawn nothing, unless it is on show. */
    public boolean draw() {
        if (code == null) {
            return false;
        } else if (isOnDigits() && !holdsAll(code.code())) {
            drawInPairs(code.code());
        } else if (isOnDigits()) {
            // Under stacked digits, the address would read as more of them.
            int foot = page.fits(code.code()) && page.height() >= 2 * Font.LINE ? Font.LINE + 1 : 0;
            FactSheet.drawAlone(page, digits, 0, page.height() - foot, ticks);
            if (foot > 0) {
                page.line(
                        code.address(), page.height() - Font.LINE, page.theme().accent(), ticks);
            }
        } else if (QrSign.fits(page, code)) {
            QrSign.draw(page, code, "JOIN", ticks);
        } else {
            int top = FactSheet.drawOverLine(page, PHONE, 0, page.height(), ticks);
            page.ticker(
                    "JOIN AT", page.theme().text(), code.address(), page.theme().accent(), top, ticks);
        }
        return true;
    }

    /** Puts the digits in the place of a game's lesser figures, under the address where there is room for that too. */
    public void drawBeside(Box box, QrCode current, int age) {
        Canvas canvas = page.canvas();
        int rows = box.height() >= Font.LINE + Font.HEIGHT ? box.height() / 2 : box.height();
        int top = box.bottom() - rows;
        canvas.fill(box, Colours.BLACK);
        canvas.write(
                current.code(), box.left(), top, box.width(), rows, page.theme().highlight(), 0);
        if (top > box.top()) {
            int above = Math.max(top - box.top() - 1, Font.HEIGHT);
            canvas.write(
                    current.address(),
                    box.left(),
                    box.top(),
                    box.width(),
                    above,
                    page.theme().accent(),
                    age);
        }
    }

    private boolean holdsAll(String six) {
        int lines = page.fits(six) ? 1 : page.fits("000") ? 2 : 3;
        return page.height() >= lines * Font.LINE - 1;
    }

    /** Where six digits cannot stand still together, each pair does in turn, over dots that count which it is. */
    private void drawInPairs(String six) {
        int pair = (asked ? ticks : ticks - addressTicks()) / PAIR_TICKS % 3;
        int top = (page.height() - Font.LINE - 2) / 2;
        page.line(
                page.compose().add(six, 2 * pair, 2 * pair + 2),
                top,
                page.theme().text(),
                0);
        for (int dot = 0; dot <= pair; dot++) {
            page.fill(
                    (page.width() - 8) / 2 + 3 * dot,
                    top + Font.LINE + 1,
                    2,
                    1,
                    page.theme().accent());
        }
    }

    private boolean isOnDigits() {
        return asked ? ticks < 2 * TICKS : ticks >= addressTicks();
    }

    private int addressTicks() {
        return code == null ? 0 : QrSign.fits(page, code) ? 3 * TICKS / 2 : page.tickerTicks("JOIN AT", code.address());
    }
}
