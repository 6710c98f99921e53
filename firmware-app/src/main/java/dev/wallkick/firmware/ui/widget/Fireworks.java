package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Colours;
import java.util.Arrays;

/** Bursts of sparks in whatever room the page has left. Where each one is follows from the time alone. */
public final class Fireworks {
    private static final int BURST_TICKS = 70;
    private static final int SPARKS = 12;
    private static final int AREA_PER_BURST = 450;

    /** The sine of each twelfth of a turn, in sixteenths. */
    private static final int[] SINES = {0, 8, 14, 16, 14, 8, 0, -8, -14, -16, -14, -8};

    private static final int MARGIN = 4;

    private final Page page;

    /** For each row, the first and last column that a spark must keep out of. */
    private final int[] keepOutFrom;

    private final int[] keepOutTo;

    public Fireworks(Page page) {
        this.page = page;
        keepOutFrom = new int[page.height()];
        keepOutTo = new int[page.height()];
    }

    /** Call it last: sparks keep clear of all that is drawn, so that none is taken for a full stop. */
    public void draw(int ticks) {
        findWhatIsDrawn();
        int bursts = Math.min(12, 1 + page.width() * page.height() / AREA_PER_BURST);
        int reach = Math.max(6, Math.min(page.width(), page.height()) / 4);
        for (int burst = 0; burst < bursts && !page.mono(); burst++) {
            int time = ticks + burst * BURST_TICKS / bursts;
            int age = time % BURST_TICKS;
            int left = BURST_TICKS - age;
            int number = time / BURST_TICKS * bursts + burst;
            int radius = reach - reach * left * left / (BURST_TICKS * BURST_TICKS);
            int ink = Colours.scale(
                    page.theme().festive(number), Math.min(Colours.FULL, 2 * Colours.FULL * left / BURST_TICKS));
            // Steps of the golden ratio and of the root of two spread the bursts evenly.
            int x = number * 618 % 1000 * page.width() / 1000;
            int y = (number * 414 + 200) % 1000 * page.height() / 1000 + age * age * 3 / (BURST_TICKS * BURST_TICKS);
            for (int spark = 0; spark < 2 * SPARKS; spark++) {
                int distance = spark < SPARKS ? radius : radius * 5 / 8;
                int sparkX = x + SINES[spark % SPARKS] * distance / 16;
                int sparkY = y + SINES[(spark + 3) % SPARKS] * distance / 16;
                if (sparkY >= 0
                        && sparkY < page.height()
                        && (sparkX < keepOutFrom[sparkY] || sparkX > keepOutTo[sparkY])) {
                    page.fill(sparkX, sparkY, 1, 1, ink);
                }
            }
        }
    }

    private void findWhatIsDrawn() {
        Arrays.fill(keepOutFrom, Integer.MAX_VALUE);
        Arrays.fill(keepOutTo, Integer.MIN_VALUE);
        for (int y = 0; y < page.height(); y++) {
            for (int x = 0; x < page.width(); x++) {
                for (int row = Math.max(0, y - 1); row < Math.min(page.height(), y + 2) && page.isLit(x, y); row++) {
                    keepOutFrom[row] = Math.min(keepOutFrom[row], x - MARGIN);
                    keepOutTo[row] = Math.max(keepOutTo[row], x + MARGIN);
                }
            }
        }
    }
}
