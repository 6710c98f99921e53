package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;

/**
 * Sets a whole figure still on a narrow page, in lines that read downwards, without allocating. Digits are grouped from
 * the right, in thousands where three fit, and a time breaks at its colon and its point.
 */
final class StackedFigure {
    private final Text text = new Text();
    private String figure = "";
    /** Bit n is set if a line ends before character n. */
    private long ends;

    private int width;
    /** Whether the first digit stands hard against the second line, told from it by its colour. */
    private boolean squeezed;

    /** For so many rows, in which a time may lose its hundredths. It comes out higher if nothing helps. */
    StackedFigure set(Page page, String whole, int rows) {
        figure = whole;
        squeezed = false;
        breakUp(page, Math.min(whole.length(), Long.SIZE - 2));
        if (height() > rows && whole.indexOf(':') > 0 && whole.indexOf('.') > whole.indexOf(':')) {
            breakUp(page, whole.indexOf('.'));
        }
        squeezed = height() > rows && !page.mono() && lineEnd(0) == 1 && width + Font.digitsWidth(1) <= page.width();
        return this;
    }

    int lines() {
        return Long.bitCount(ends) - (squeezed ? 1 : 0);
    }

    /** In small type, with one row between lines. */
    int height() {
        int height = -1;
        for (int start = squeezed ? 1 : 0; hasLine(start); start = lineEnd(start)) {
            height += rowsOf(start, lineEnd(start)) + 1;
        }
        return height;
    }

    /** Centres it in so many rows. A single line takes the largest type that fits. */
    void draw(Page page, int top, int rows, int rgb) {
        if (lines() == 1 && !squeezed) {
            page.line(part(0, lineEnd(0)), top, rows, rgb, 0);
            return;
        }
        int wide = widthInWideDigits();
        int left = squeezed ? page.width() - width : (page.width() - width) / 2;
        // Lines that lie further apart than their digits are not read as columns.
        int spread = height() + lines() - 1 <= rows ? 1 : 0;
        int y = top + (rows - height() - spread * (lines() - 1) + 1) / 2;
        if (squeezed && figure.charAt(0) == '1') {
            // A million, the commonest case, can spare a column.
            page.fill(left - 2, y, 1, Font.HEIGHT, page.theme().accent());
            page.fill(left - 3, y + 1, 1, 1, page.theme().accent());
        } else if (squeezed) {
            page.writeLeft(part(0, 1), 0, y, left, Font.HEIGHT, page.theme().accent());
        }
        for (int start = squeezed ? 1 : 0; hasLine(start); start = lineEnd(start)) {
            int high = rowsOf(start, lineEnd(start));
            if (!squeezed && wide <= page.width()) {
                page.writeRight(part(start, lineEnd(start)), Font.WIDE_DIGITS, (page.width() + wide) / 2, y, rgb);
            } else if (high == Font.HEIGHT) {
                page.writeRight(part(start, lineEnd(start)), left, y, width, high, rgb);
            } else {
                int above = figure.charAt(start) == '.' ? Font.HEIGHT - 1 : (Font.HEIGHT - high) / 2;
                page.write(part(start, start + 1), left, y - above, width, Font.HEIGHT, rgb, 0);
            }
            y += high + 1 + spread;
        }
    }

    /** More than any page has, unless the figure is all digits. */
    private int widthInWideDigits() {
        int widest = 0;
        for (int start = 0; hasLine(start); start = lineEnd(start)) {
            widest = Math.max(widest, Font.WIDE_DIGITS.width(part(start, lineEnd(start))));
        }
        return widest;
    }

    private void breakUp(Page page, int length) {
        int group = page.fits("000") ? 3 : 2;
        ends = 1L << length;
        width = 0;
        for (int start = 0, at = 0; at < length; ) {
            int end = groupEnd(at, group);
            if (figure.charAt(at) == '.' && end < length && fits(page, at, groupEnd(end, group))) {
                end = groupEnd(end, group);
            }
            if (at > start && (!fits(page, start, end) || rowsOf(start, at) < Font.HEIGHT)) {
                ends |= 1L << at;
                start = at;
            }
            width = Math.max(width, Font.widthIn(part(start, end), page.width(), Font.HEIGHT));
            at = end;
        }
    }

    /** Not with a 1 as a bare stroke, which is lost at the panel's edge. */
    private boolean fits(Page page, int start, int end) {
        return Font.fitsClearly(part(start, end), page.width());
    }

    /** Anything but a digit is a group by itself. */
    private int groupEnd(int start, int group) {
        int digits = 0;
        while (start + digits < figure.length() && Character.isDigit(figure.charAt(start + digits))) {
            digits++;
        }
        return start + 1 + Math.max(0, digits - 1) % group;
    }

    private boolean hasLine(int start) {
        return ends >> start > 1;
    }

    private int lineEnd(int start) {
        return start + 1 + Long.numberOfTrailingZeros(ends >> (start + 1));
    }

    /** A mark with no room beside its digits has a low line to itself. */
    private int rowsOf(int start, int end) {
        char mark = end == start + 1 ? figure.charAt(start) : '0';
        return mark == ':' ? 3 : mark == '.' || mark == '-' ? 1 : Font.HEIGHT;
    }

    private Text part(int start, int end) {
        return text.clear().add(figure, start, end);
    }
}
