package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Font;

/** Sets names so that they stand still on any panel: across where three letters fit, and otherwise downwards. */
public final class NameSigns {
    private static final int WIDTH_FOR_ACROSS = 12;

    private static final int ROWS_FOR_DOWNWARDS = 3 * Font.LINE - 1;

    private static final int LEFT = 0;
    private static final int CENTRE = 1;
    private static final int RIGHT = 2;

    private NameSigns() {}

    private static boolean runDownwards(Page page) {
        return page.width() < WIDTH_FOR_ACROSS && page.height() >= ROWS_FOR_DOWNWARDS;
    }

    /** The rows above a booklet's dots. */
    public static int room(Page page) {
        return page.height() - (page.height() > 2 * Font.LINE ? Booklet.DOT_ROWS : 1);
    }

    /** Wide letters that have no room lose the gaps between them. */
    public static void across(Page page, String name, int left, int top, int width, int rows, int ink) {
        if (page.heightOf(name, width, rows) > 0) {
            page.write(name, left, top, width, rows, ink, 0);
            return;
        }
        int gaps = name.length() - 1;
        int missing = Font.width(name) - width;
        for (int index = 0, x = left; index <= gaps; index++) {
            CharSequence letter = page.compose().add(name.charAt(index));
            page.write(letter, x - missing * index / Math.max(1, gaps), top, Font.width(letter), rows, ink, 0);
            x += Font.width(letter) + 1;
        }
    }

    /** Two names and no more, the first towards the first seat's side. */
    public static void pair(Page page, String first, int firstInk, String second, int secondInk, int ticks) {
        int room = room(page);
        int width = page.width();
        int rule = page.theme().faint();
        if (runDownwards(page)) {
            downwards(page, first, LEFT, firstInk);
            downwards(page, second, RIGHT, secondInk);
        } else if (room <= 2 * Font.HEIGHT) {
            page.ticker(first, firstInk, second, secondInk, (room - Font.HEIGHT) / 2, ticks);
        } else {
            int rows = Math.max(Font.HEIGHT, page.heightOf("AAA", width - 2, (room - 3) / 2));
            int gap = Math.min(Page.BOLD, room - 2 * rows);
            int top = (room - 2 * rows - gap + 1) / 2;
            int span = Math.max(Math.min(width, 3 * Font.LINE - 1), width * 7 / 8);
            across(page, first, 0, top, span, rows, firstInk);
            across(page, second, width - span, top + rows + gap, span, rows, secondInk);
            if (gap >= Page.BOLD) {
                page.line("V", top + rows + 1, page.theme().dim(), 0);
            } else if (gap >= 3) {
                page.fill(0, top + rows + gap / 2, width, 1, rule);
            }
        }
    }

    /** A name with a sign of one or two characters: beside it if it runs downwards, and otherwise over it. */
    public static void signed(Page page, String sign, int signInk, String name, int ink, int ticks) {
        int room = room(page);
        if (runDownwards(page)) {
            downwards(page, sign, LEFT, signInk);
            downwards(page, name, RIGHT, ink);
        } else if (room <= 2 * Font.HEIGHT) {
            page.ticker(sign, signInk, name, ink, (room - Font.HEIGHT) / 2, ticks);
        } else {
            int rows = Math.max(Font.HEIGHT, page.heightOf(name, page.width(), room - Font.LINE));
            int top = (room - rows - Font.LINE) / 2;
            page.line(sign, top, signInk, 0);
            across(page, name, 0, top + Font.LINE + (room > rows + Font.LINE ? 1 : 0), page.width(), rows, ink);
        }
    }

    /** One name, in the middle. */
    public static void alone(Page page, String name, int ink) {
        if (runDownwards(page)) {
            downwards(page, name, CENTRE, ink);
        } else {
            across(page, name, 0, 0, page.width(), room(page), ink);
        }
    }

    /** A short word or a figure, broken over lines where it must be. More than one word passes by. */
    public static void word(Page page, String word, int ink, int ticks) {
        StackedFigure lines = page.stacked.set(page, word, room(page));
        int half = word.length() / 2;
        if (page.fits(word) || word.indexOf(' ') >= 0 || lines.height() > room(page)) {
            page.line(word, (room(page) - Font.HEIGHT + 1) / 2, ink, ticks);
        } else if (lines.lines() == 2 && Character.isLetter(word.charAt(0))) {
            // A figure breaks at its thousands, but a word reads best in halves.
            page.line(page.compose().add(word, 0, half), room(page) / 2 - Font.HEIGHT, ink, 0);
            page.line(page.compose().add(word, half, word.length()), room(page) / 2 + 1, ink, 0);
        } else {
            lines.draw(page, 0, room(page), ink);
        }
    }

    /** Two names stand against the panel's edges, to keep as far apart as they can. */
    private static void downwards(Page page, String name, int side, int ink) {
        int width = 0;
        for (int index = 0; index < name.length(); index++) {
            width = Math.max(width, Font.width(page.compose().add(name.charAt(index))));
        }
        int left = (page.width() - width) * side / RIGHT;
        int top = (room(page) - name.length() * Font.LINE + 2) / 2;
        for (int index = 0; index < name.length(); index++, top += Font.LINE) {
            page.write(page.compose().add(name.charAt(index)), left, top, width, Font.HEIGHT, ink, 0);
        }
    }
}
