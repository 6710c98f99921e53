package dev.wallkick.firmware.internal.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Text;
import java.util.ArrayList;
import java.util.List;

/** Writes numbers and times, and breaks them into rows for narrow panels. */
public final class FigureText {
    private static final int DIGITS_IN_A_GROUP = 3;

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

    /** A time breaks at its punctuation, and a number into groups from the right. A word stays whole, to scroll. */
    public static List<String> rows(String value, int width) {
        if (Font.fits(value, width) || !Character.isDigit(value.charAt(0))) {
            return List.of(value);
        }
        int mark = Math.max(value.lastIndexOf(':'), value.lastIndexOf('.'));
        if (mark >= 0) {
            List<String> rows = new ArrayList<>(rows(value.substring(0, mark), width));
            String tail = value.substring(mark + 1);
            String markedTail = value.substring(mark);
            int last = rows.size() - 1;
            String markedHead = rows.get(last) + value.charAt(mark);
            if (Font.fits(markedTail, width)) {
                tail = markedTail;
            } else if (Font.fits(markedHead, width)) {
                rows.set(last, markedHead);
            }
            rows.add(tail);
            return rows;
        }
        int group = Math.min(DIGITS_IN_A_GROUP, (width + 1) / Font.ADVANCE);
        List<String> rows = new ArrayList<>();
        for (int end = value.length(); end > 0; end -= group) {
            rows.add(0, value.substring(Math.max(0, end - group), end));
        }
        return rows;
    }
}
