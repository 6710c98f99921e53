package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Text;

/** Writes times and rates. */
public final class FigureText {

    private FigureText() {}

    /** Such as {@code 1:05.25}. */
    public static String time(int ticks) {
        return new Text().preciseTime(ticks).toString();
    }

    /** A rate per second to two places, such as {@code 1.25}. */
    public static String perSecond(int count, int ticks) {
        long hundredths = 100L * count * Match.TICKS_PER_SECOND / Math.max(ticks, 1);
        return new Text()
                .number(hundredths / 100)
                .add('.')
                .number(hundredths % 100, 2)
                .toString();
    }
}
