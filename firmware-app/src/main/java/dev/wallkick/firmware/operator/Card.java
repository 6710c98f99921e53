package dev.wallkick.firmware.operator;

import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Icon;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.firmware.render.Themes;
import dev.wallkick.hal.Frame;

/**
 * Lays out one thing at a time on a panel of any size: an icon, a label, a value and a track, from the top down. The
 * smallest panels have no room for the icon.
 */
final class Card {
    private static final int SIDE_PER_SCALE = 32;
    private static final int HEIGHT_FOR_ICON = 19;
    private static final int HEIGHT_FOR_LARGE_ICON = 28;
    private static final int WIDEST_GAP = 3;
    private static final int WIDEST_TRACK = 40;
    private static final int ARROW_WIDTH = 3;
    private static final int PIECES = 7;

    private Canvas canvas = new Canvas(new Frame(0, 0), false);
    private Theme theme = Themes.STANDARD;
    private int ticks;
    private int scale;
    private int iconScale;
    private int iconTop;
    private int labelTop;
    private int valueTop;
    private int trackTop;

    /** Starts a frame. The ticks are those since the last action, so each new label scrolls from its beginning. */
    void begin(Canvas newCanvas, Theme newTheme, int newTicks) {
        canvas = newCanvas;
        theme = newTheme;
        ticks = newTicks;
        scale = Math.max(1, Math.min(canvas.width(), canvas.height()) / SIDE_PER_SCALE);
        int height = canvas.height() / scale;
        boolean roomy = height >= HEIGHT_FOR_LARGE_ICON && canvas.width() >= 2 * Signs.SIZE;
        int iconSize = height < HEIGHT_FOR_ICON ? 0 : roomy ? 2 * Signs.SIZE : Signs.SIZE;
        int gaps = iconSize == 0 ? 2 : 3;
        int ink = iconSize + 2 * Font.HEIGHT + 1;
        int gap = Math.min((height - ink) / gaps, WIDEST_GAP);
        iconScale = iconSize / Signs.SIZE * scale;
        iconTop = (canvas.height() - (ink + gaps * gap) * scale) / 2;
        labelTop = iconTop + (iconSize == 0 ? 0 : iconSize + gap) * scale;
        valueTop = labelTop + (Font.HEIGHT + gap) * scale;
        trackTop = valueTop + (Font.HEIGHT + gap) * scale;
    }

    Canvas canvas() {
        return canvas;
    }

    Theme theme() {
        return theme;
    }

    int ticks() {
        return ticks;
    }

    /** An item's value, without a unit that would make it scroll. */
    Text valueOf(Item item) {
        Text value = canvas.compose();
        item.value().write(value);
        return Font.width(value) + Font.width(item.unit()) < canvas.width() ? value.add(item.unit()) : value;
    }

    void heading(Icon icon, CharSequence label, int colour) {
        icon(icon, iconTop, iconScale, colour);
        line(label, labelTop, iconScale == 0 ? theme.accent() : theme.dim());
    }

    /** As {@link #heading}, for an item with no value. The spare line goes to the icon or to a long label. */
    void loneHeading(Icon icon, String label, int colour) {
        int space = label.indexOf(' ');
        if (iconScale == 0) {
            icon(icon, labelTop, scale, colour);
            line(label, valueTop, theme.text());
        } else if (space > 0 && !Font.fits(label, canvas.width() / scale)) {
            icon(icon, iconTop, iconScale, colour);
            line(canvas.compose().add(label, 0, space), labelTop, theme.text());
            line(canvas.compose().add(label, space + 1, label.length()), valueTop, theme.text());
        } else {
            int lowering = (valueTop - labelTop) / 2;
            icon(icon, iconTop + lowering, iconScale, colour);
            line(label, labelTop + lowering, theme.text());
        }
    }

    void value(CharSequence value, int colour) {
        line(value, valueTop, colour);
    }

    /** A value that previous and next change. The arrows go beside it, or else where the label was. */
    void adjustable(Icon icon, CharSequence label, CharSequence value, int colour) {
        int reach = (Font.width(value) * scaleFor(value) + 1) / 2 + (2 + ARROW_WIDTH) * scale;
        int top = valueTop;
        if (2 * reach <= canvas.width()) {
            heading(icon, label, colour);
        } else {
            icon(icon, iconTop, iconScale, colour);
            reach = Math.min(2 * ARROW_WIDTH * scale, canvas.width() / 2);
            top = labelTop;
        }
        canvas.text("<", canvas.width() / 2 - reach, top, colour, scale);
        canvas.rightAligned(">", canvas.width() / 2 + reach, top, colour, scale);
        value(value, theme.text());
    }

    /** A dot for each of a few things, or a slider if they do not fit. */
    void position(int index, int count) {
        int dotsWidth = (2 * count - 1) * scale;
        if (dotsWidth > canvas.width()) {
            gauge(0, 1, theme.faint());
            int thumb = 2 * scale;
            int left = trackLeft() + (trackWidth() - thumb) * index / (count - 1);
            canvas.fill(left, trackTop, thumb, scale, theme.text());
            return;
        }
        for (int dot = 0; dot < count; dot++) {
            int left = (canvas.width() - dotsWidth) / 2 + 2 * dot * scale;
            canvas.fill(left, trackTop, scale, scale, dot == index ? theme.text() : theme.faint());
        }
    }

    void gauge(int part, int whole, int colour) {
        canvas.fill(trackLeft(), trackTop, trackWidth(), scale, theme.faint());
        canvas.fill(trackLeft(), trackTop, (trackWidth() * part + whole - 1) / whole, scale, colour);
    }

    /** The seven pieces' colours, in the track's place. */
    void swatches() {
        int width = trackWidth() / PIECES;
        for (int piece = 0; piece < PIECES; piece++) {
            int left = (canvas.width() - PIECES * width) / 2 + piece * width;
            canvas.fill(left, trackTop, width, scale, theme.festive(piece));
        }
    }

    private int trackWidth() {
        return Math.min(canvas.width() - (canvas.width() < SIDE_PER_SCALE ? 0 : 4 * scale), WIDEST_TRACK * scale);
    }

    private int trackLeft() {
        return (canvas.width() - trackWidth()) / 2;
    }

    private void icon(Icon icon, int top, int size, int colour) {
        canvas.icon(icon, (canvas.width() - Signs.SIZE * size) / 2, top, colour, size);
    }

    private void line(CharSequence text, int top, int colour) {
        int size = scaleFor(text);
        canvas.label(text, 0, top + Font.HEIGHT * (scale - size) / 2, canvas.width(), colour, size, ticks);
    }

    /** Smaller text is better than text that scrolls. */
    private int scaleFor(CharSequence text) {
        return Math.max(1, Math.min(scale, canvas.width() / Math.max(Font.width(text), 1)));
    }
}
