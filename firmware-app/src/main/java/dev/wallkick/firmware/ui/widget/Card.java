package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.theme.Theme;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A picture over its label. A heading above and a caption below are added where the panel has room for them.
 *
 * @param value what a setting stands at now. It takes the caption's place on every panel, if need be the picture's too,
 *     and the caption is then its unit.
 */
public record Card(
        Picture picture,
        String label,
        String caption,
        @Nullable Consumer<Text> value) {
    private static final int MAX_CELL = 3;
    private static final int MAX_GAP = 4;
    private static final int ARROW_ROOM = 10;

    /** Labels are large only on a page wide enough for the longest, so that they all look alike. */
    private static final int WIDTH_FOR_BOLD = 56;

    private static final int NEIGHBOURS_SHARE = 110;

    private static final int ROWS_FOR_CAPTION = 23;
    private static final int ROWS_FOR_HEADING = 30;

    public Card(Picture picture, String label, String caption) {
        this(picture, label, caption, null);
    }

    public Card(Picture picture, String label) {
        this(picture, label, "");
    }

    /** Its value, without a unit that would make it scroll. Empty if it has none. */
    Text valueText(Page page) {
        Text text = page.compose();
        if (value == null) {
            return text;
        }
        value.accept(text);
        return Font.width(text) + Font.width(caption) < page.width() ? text.add(caption) : text;
    }

    public static boolean showsCaptions(Page page) {
        return page.width() >= Page.WIDE && page.height() >= ROWS_FOR_CAPTION;
    }

    public static boolean showsHeading(Page page, String heading) {
        return page.height() >= ROWS_FOR_HEADING && page.fits(heading) && !heading.isEmpty();
    }

    /** The card for a caption that matters: where there is no room for one, it follows the label. */
    public Card inFull(Page page) {
        return showsCaptions(page) || caption.isEmpty() ? this : new Card(picture, label + ": " + caption);
    }

    /** How long it takes to read. */
    public int readingTicks(Page page) {
        return Math.max(page.readingTicks(label), showsCaptions(page) ? page.readingTicks(caption) : 0);
    }

    /** Draws a card that stands alone. */
    public void draw(Page page, String heading, int ticks) {
        draw(page, heading, ticks, 0, 1);
    }

    /** Where its words would scroll, its picture stands alone. */
    public void drawStill(Page page, String heading, int ticks) {
        if (showsCaptions(page)) {
            draw(page, heading, ticks);
        } else {
            picture.drawAlone(page, page.height(), ticks);
        }
    }

    /** Draws one of several cards, with arrows and dots that say so. */
    public void draw(Page page, String heading, int ticks, int index, int count) {
        draw(page, heading, ticks, index, count, List.of(), 0);
    }

    /**
     * The same, with the pictures before and after it at its sides, if the cards are given and there is room.
     *
     * @param wordDelay how long its picture stands alone, or with its value, if its label has to scroll
     */
    void draw(Page page, String heading, int ticks, int index, int count, List<Card> all, int wordDelay) {
        Theme theme = page.theme();
        boolean waits = page.width() < Page.WIDE && page.height() > Font.LINE + picture.cells() && !page.fits(label);
        int wordTicks = waits ? ticks - wordDelay : ticks;
        boolean captioned = (value != null && wordTicks >= 0 && page.height() > 2 * Font.HEIGHT) || showsCaptions(page);
        boolean headed = showsHeading(page, heading);
        int labelRows = labelRows(page);
        int lines = (captioned ? 1 : 0) + (headed ? 1 : 0);
        int gaps = lines + 2;
        int wordsAndDots = lines * Font.HEIGHT + labelRows + 1;
        int room = Math.min(page.height() - wordsAndDots - gaps, page.width() * 5 / 8);
        int cell = Math.max(1, Math.min(MAX_CELL, room / picture.cells()));
        // The dots give way to the picture, and the picture to the words.
        int side = page.height() - wordsAndDots - lines < picture.cells() ? 0 : cell * picture.cells();
        int spare = page.height() - wordsAndDots - side;
        int gap = Math.max(1, Math.min(MAX_GAP, spare / (gaps + 1)));
        int headingTop = Math.max(side == 0 ? -gap : 0, (spare - gap * gaps + 1) / 2);
        int top = headingTop + (headed ? Font.HEIGHT + gap : 0);

        if (side > 0) {
            drawNeighbours(page, all, index, side, top + side / 2);
            picture.draw(page, (page.width() - side) / 2, top, cell, ticks);
            drawArrows(page, side, top + side / 2, count > 1 ? cell + 1 : 0);
        }
        if (headed) {
            page.heading(heading, headingTop, Font.HEIGHT, theme.accent(), 0);
        }
        top += side + gap;
        if (wordTicks < 0) {
            page.line(valueText(page), top, theme.highlight(), 0);
        } else if (value != null && !captioned) {
            page.ticker(label, theme.text(), valueText(page), theme.highlight(), top, ticks);
        } else {
            page.line(label, top, labelRows, theme.text(), wordTicks);
        }
        top += labelRows + gap;
        if (captioned) {
            page.line(
                    value == null ? caption : valueText(page),
                    top,
                    value == null ? theme.dim() : theme.highlight(),
                    ticks);
            top += Font.HEIGHT + gap;
        }
        if (top < page.height()) {
            page.dots(top, count, index);
        }
    }

    private static int labelRows(Page page) {
        if (page.width() < WIDTH_FOR_BOLD || page.height() < ROWS_FOR_HEADING) {
            return Font.HEIGHT;
        }
        return page.width() >= 2 * WIDTH_FOR_BOLD && page.isRoomy() ? 2 * Page.BOLD : Page.BOLD;
    }

    private static void drawNeighbours(Page page, List<Card> all, int index, int side, int middle) {
        int room = (page.width() - side) / 2 - ARROW_ROOM;
        int cell = Math.min(room, Math.max(Picture.CELLS, side * 2 / 3)) / Picture.CELLS;
        if (all.size() < 3 || cell <= 0) {
            return;
        }
        for (int step = -1; step <= 1; step += 2) {
            Picture picture = all.get(Math.floorMod(index + step, all.size())).picture;
            int fitting = Math.min(cell, room / picture.cells());
            int size = fitting * picture.cells();
            int left = (room - size + 1) / 2;
            picture.draw(page, step < 0 ? left : page.width() - left - size, middle - size / 2, fitting, 0);
        }
        page.canvas().dim(NEIGHBOURS_SHARE);
    }

    private static void drawArrows(Page page, int side, int middle, int length) {
        int pictureLeft = (page.width() - side) / 2;
        int distance = Math.min(pictureLeft - length, 3);
        for (int step = 0; step < length && distance > 0; step++) {
            int reach = length - 1 - step;
            int ink = page.theme().accent();
            page.fill(pictureLeft - distance - 1 - step, middle - reach, 1, 2 * reach + 1, ink);
            page.fill(pictureLeft + side + distance + step, middle - reach, 1, 2 * reach + 1, ink);
        }
    }
}
