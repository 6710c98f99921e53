package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.hal.display.TestPattern;

/** Pictures that show up a dead LED, a wrong colour order and wrong wiring. Previous and next go round them. */
final class PixelTestPage extends Dialog {
    /** However fast the owner presses, the whole panel does not flash. */
    static final int SHORTEST_SHOW_TICKS = TICKS_PER_SECOND / 2;

    private static final int LETTER_TICKS = TICKS_PER_SECOND;
    private static final int SWEEP_TICKS = 4 * TICKS_PER_SECOND;
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    /** White draws no more current than one full colour. */
    private static final int WHITE = Colours.duty(Colours.WHITE, 33);

    private enum Pattern {
        WIRING,
        RED,
        GREEN,
        BLUE,
        WHITE,
        ROWS,
        COLUMNS
    }

    private static final Pattern[] PATTERNS = Pattern.values();

    private Pattern wanted = Pattern.WIRING;
    private Pattern shown = wanted;
    private int shownTicks;

    @Override
    protected void moved(int step) {
        wanted = PATTERNS[Math.floorMod(wanted.ordinal() + step, PATTERNS.length)];
    }

    @Override
    protected void tick() {
        if (++shownTicks >= SHORTEST_SHOW_TICKS && shown != wanted) {
            shown = wanted;
            shownTicks = 0;
        }
    }

    @Override
    public void draw(Page page) {
        Canvas canvas = page.canvas();
        int sweep = shownTicks % SWEEP_TICKS;
        switch (shown) {
            case WIRING -> TestPattern.draw(canvas.frame());
            case RED -> flood(canvas, RED, "R");
            case GREEN -> flood(canvas, GREEN, "G");
            case BLUE -> flood(canvas, BLUE, "B");
            case WHITE -> flood(canvas, WHITE, "W");
            case ROWS -> canvas.fill(0, sweep * canvas.height() / SWEEP_TICKS, canvas.width(), 1, Colours.WHITE);
            case COLUMNS -> canvas.fill(sweep * canvas.width() / SWEEP_TICKS, 0, 1, canvas.height(), Colours.WHITE);
        }
    }

    /** The letter says which colour this should be, and then goes, so that it hides no dead LED. */
    private void flood(Canvas canvas, int colour, String letter) {
        canvas.fill(0, 0, canvas.width(), canvas.height(), colour);
        if (canvas.mono()) {
            maskForMono(canvas);
        } else if (shownTicks < LETTER_TICKS) {
            int scale = Math.min(canvas.width(), canvas.height()) / (Font.HEIGHT + 3);
            canvas.label(
                    letter, 0, (canvas.height() - Font.HEIGHT * scale) / 2, canvas.width(), Colours.BLACK, scale, 0);
        }
    }

    /** With no colours to try, a mono panel gets chequers, which show LEDs that light along with a neighbour. */
    private void maskForMono(Canvas canvas) {
        if (shown == Pattern.GREEN || shown == Pattern.BLUE) {
            for (int y = 0; y < canvas.height(); y++) {
                for (int x = (y + shown.ordinal()) % 2; x < canvas.width(); x += 2) {
                    canvas.pixel(x, y, Colours.BLACK);
                }
            }
        }
    }
}
