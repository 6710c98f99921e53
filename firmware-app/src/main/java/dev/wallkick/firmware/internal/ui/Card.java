package dev.wallkick.firmware.internal.ui;

import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.render.Theme;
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

    /** Labels are doubled on a page wide enough for the longest, so that they all look alike. */
    private static final int DOUBLE_LABELS_FROM = 96;

    private static final int ROWS_FOR_CAPTION = 23;
    private static final int ROWS_FOR_HEADING = 30;

    public Card(Picture picture, String label, String caption) {
        this(picture, label, caption, null);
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

    /** The card for a caption that matters: where there is no room for one, it follows the label. */
    public Card inFull(Page page) {
        return showsCaptions(page) || caption.isEmpty() ? this : new Card(picture, label + ": " + caption, "");
    }

    /** How long it takes to read. */
    public int readingTicks(Page page) {
        return Math.max(page.readingTicks(label), showsCaptions(page) ? page.readingTicks(caption) : 0);
    }

    /** Draws a card that stands alone. */
    public void draw(Page page, String heading, int ticks) {
        draw(page, heading, ticks, 0, 1);
    }

    /** Draws one of several cards, with arrows and dots that say so. */
    public void draw(Page page, String heading, int ticks, int index, int count) {
        Theme theme = page.theme();
        boolean captioned = value != null || showsCaptions(page);
        boolean headed = page.height() >= ROWS_FOR_HEADING && page.fits(heading);
        int labelSize = page.width() >= DOUBLE_LABELS_FROM && page.height() >= 2 * ROWS_FOR_HEADING ? 2 : 1;
        int lines = (captioned ? 1 : 0) + (headed ? 1 : 0);
        int gaps = lines + 2;
        int wordsAndDots = (lines + labelSize) * Font.HEIGHT + 1;
        int room = Math.min(page.height() - wordsAndDots - gaps, page.width() * 5 / 8);
        int cell = Math.max(1, Math.min(MAX_CELL, room / picture.cells()));
        int side = page.height() - wordsAndDots - gaps < picture.cells() && value != null ? 0 : cell * picture.cells();
        int spare = page.height() - wordsAndDots - side;
        int gap = Math.max(1, Math.min(MAX_GAP, spare / (gaps + 1)));
        int top = (spare - gap * gaps + 1) / 2;

        if (headed) {
            page.line(heading, top, theme.accent(), 0);
            top += Font.HEIGHT + gap;
        }
        int left = (page.width() - side) / 2;
        if (side > 0) {
            picture.draw(page, left, top, cell, ticks);
            drawArrows(page, side, top + side / 2, count > 1 ? cell + 1 : 0);
        }
        top += side + gap;
        page.line(label, top, theme.text(), labelSize, ticks);
        top += Font.HEIGHT * labelSize + gap;
        if (captioned) {
            page.line(
                    value == null ? caption : valueText(page),
                    top,
                    value == null ? theme.dim() : theme.highlight(),
                    ticks);
            top += Font.HEIGHT + gap;
        }
        page.dots(top, count, index);
    }

    private static void drawArrows(Page page, int side, int middle, int length) {
        int pictureLeft = (page.width() - side) / 2;
        int distance = Math.min(pictureLeft - length, side / 3);
        for (int step = 0; step < length && distance > 0; step++) {
            int reach = length - 1 - step;
            int ink = page.theme().accent();
            page.fill(pictureLeft - distance - 1 - step, middle - reach, 1, 2 * reach + 1, ink);
            page.fill(pictureLeft + side + distance + step, middle - reach, 1, 2 * reach + 1, ink);
        }
    }
}
