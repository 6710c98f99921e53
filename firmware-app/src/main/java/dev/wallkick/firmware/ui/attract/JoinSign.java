package dev.wallkick.firmware.ui.attract;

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
    private static final Sprite PHONE =
            new Sprite(".######./.#IIII#./.#IIII#./.#IIII#./.#IIII#./.######./.##..##./.######.");

    private final Page page;
    private @Nullable QrCode code;
    private Fact digits = new Fact("", "");
    private boolean shown;
    private boolean asked;
    /** Since it came or went. */
    private int ticks = 60 * Screen.SECOND;

    public JoinSign(Page page) {
        this.page = page;
    }

    /** Someone who has asked for it has the page open, and needs only the digits. */
    public void show(boolean wasAsked) {
        if (!(shown && asked)) {
            ticks = shown && !isOnDigits() ? ticks : 0;
            asked = wasAsked && (!shown || isOnDigits());
        }
        shown = true;
    }

    public void hide() {
        ticks = shown ? 0 : ticks;
        shown = false;
    }

    public int ticksHidden() {
        return shown ? 0 : ticks;
    }

    /** Returns whether it is on show. */
    public boolean tick(@Nullable QrCode current) {
        ticks = Math.min(ticks + 1, Integer.MAX_VALUE - 1);
        code = current;
        if (current == null || ticks >= firstTicks() + (asked ? 2 * TICKS : TICKS)) {
            hide();
        } else if (shown && !current.code().equals(digits.value())) {
            digits = new Fact(page.fits("CODE") && page.height() >= 4 * Font.LINE ? "CODE" : "", current.code());
        }
        return shown;
    }

    /** Returns false, having drawn nothing, unless it is on show. */
    public boolean draw() {
        if (!shown || code == null) {
            return false;
        } else if (isOnDigits()) {
            int foot = page.height() >= (page.fits(code.code()) ? 2 : 5) * Font.LINE ? Font.LINE + 1 : 0;
            FactSheet.drawAlone(page, digits, 0, page.height() - foot, ticks);
            if (foot > 0) {
                page.line(
                        code.address(), page.height() - Font.LINE, page.theme().accent(), ticks);
            }
        } else if (QrCodeScreen.fits(page, code)) {
            QrCodeScreen.draw(page, code, "JOIN", ticks);
        } else {
            int top = FactSheet.drawOverLine(page, PHONE, 0, page.height(), ticks);
            page.ticker(
                    "JOIN AT", page.theme().text(), code.address(), page.theme().accent(), top, ticks);
        }
        return true;
    }

    private boolean isOnDigits() {
        return ticks >= firstTicks();
    }

    private int firstTicks() {
        return asked || code == null
                ? 0
                : QrCodeScreen.fits(page, code) ? 3 * TICKS / 2 : page.tickerTicks("JOIN AT", code.address());
    }
}
