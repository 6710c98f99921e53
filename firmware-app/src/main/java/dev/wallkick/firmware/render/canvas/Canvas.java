package dev.wallkick.firmware.render.canvas;

import dev.wallkick.hal.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Draws on a frame without allocating; whatever falls outside it is dropped. On a mono canvas every pixel is white or
 * black: a theme's inks come out lit, and colours as dark as {@link Theme#faint()} do not.
 */
public class Canvas {
    /** The weakest strongest channel that lights a mono pixel. */
    public static final int MONO_THRESHOLD = 0x50;

    /** Cells of this many pixels or more have a lit and a shaded edge. */
    public static final int BEVEL_FROM = 3;

    private static final int FULL_BEVEL_FROM = 5;
    private static final int SHADE = 168;
    private static final int SHINE = 72;
    private static final int SCROLL_REST_TICKS = 30;
    private static final int SCROLL_TICKS_PER_PIXEL = 5;
    private static final int SCROLL_GAP = 8;

    private final Frame frame;
    private final boolean mono;
    private final Text scratch = new Text();
    private int clipLeft;
    private int clipRight;

    public Canvas(Frame frame, boolean mono) {
        this.frame = frame;
        this.mono = mono;
        this.clipRight = frame.width();
    }

    public Frame frame() {
        return frame;
    }

    public int width() {
        return frame.width();
    }

    public int height() {
        return frame.height();
    }

    public boolean mono() {
        return mono;
    }

    public void clear() {
        frame.clear();
    }

    /** Starts a frame from a picture, or from black if there is none of this size. */
    public void startFrom(@Nullable Frame picture) {
        if (picture == null || picture.width() != width() || picture.height() != height()) {
            clear();
            return;
        }
        int brightness = frame.brightness();
        frame.copyFrom(picture);
        frame.setBrightness(brightness);
    }

    public void pixel(int x, int y, int rgb) {
        frame.set(x, y, ink(rgb));
    }

    public void fill(int left, int top, int width, int height, int rgb) {
        frame.fill(left, top, width, height, ink(rgb));
    }

    public void fill(Box box, int rgb) {
        fill(box.left(), box.top(), box.width(), box.height(), rgb);
    }

    public void outline(int left, int top, int width, int height, int rgb) {
        fill(left, top, width, 1, rgb);
        fill(left, top + height - 1, width, 1, rgb);
        fill(left, top, 1, height, rgb);
        fill(left + width - 1, top, 1, height, rgb);
    }

    /** Darkens all that is drawn so far to a share of {@link Colours#FULL}, as a backdrop. Clears a mono canvas. */
    public void dim(int share) {
        int[] pixels = frame.pixels();
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = mono ? Colours.BLACK : Colours.scale(pixels[index], share);
        }
    }

    /** Draws one cell of a piece, bevelled from three pixels up. */
    public void block(int left, int top, int size, int rgb) {
        if (size < BEVEL_FROM) {
            fill(left, top, size, size, rgb);
            return;
        }
        int shade = mono ? Colours.BLACK : Colours.scale(rgb, SHADE);
        fill(left + size - 1, top, 1, size, shade);
        fill(left, top + size - 1, size, 1, shade);
        fill(left, top, size - 1, size - 1, rgb);
        int shine = Colours.mix(rgb, Colours.peak(rgb) * 0x010101, SHINE);
        int length = size < FULL_BEVEL_FROM ? 1 : size - 1;
        fill(left, top, length, 1, shine);
        fill(left, top, 1, length, shine);
    }

    public void icon(Icon icon, int left, int top, int rgb) {
        icon(icon, left, top, rgb, 1);
    }

    public void icon(Icon icon, int left, int top, int rgb, int scale) {
        int ink = ink(rgb);
        for (int stroke : icon.strokes) {
            int x = left + (stroke >> 24) * scale;
            int from = Math.max(x, clipLeft);
            int to = Math.min(x + (stroke >> 8 & 0xFF) * scale, clipRight);
            frame.fill(from, top + (stroke >> 16 & 0xFF) * scale, to - from, (stroke & 0xFF) * scale, ink);
        }
    }

    /**
     * Centres text in a box, on one line, in the largest {@linkplain Font face} that fits. If none does, it scrolls.
     *
     * @param ticks how long the text has been on show
     */
    public void write(CharSequence text, int left, int top, int width, int height, int rgb, int ticks) {
        write(text, left, top, width, height, rgb, ticks, 1);
    }

    /** Like {@link #write}, at the left of the box. */
    public void writeLeft(CharSequence text, int left, int top, int width, int height, int rgb, int ticks) {
        write(text, left, top, width, height, rgb, ticks, 0);
    }

    /** Like {@link #write}, at the right of the box. */
    public void writeRight(CharSequence text, int left, int top, int width, int height, int rgb, int ticks) {
        write(text, left, top, width, height, rgb, ticks, 2);
    }

    public void write(CharSequence text, Box box, int rgb, int ticks) {
        write(text, box.left(), box.top(), box.width(), box.height(), rgb, ticks);
    }

    /** Draws text in the smallest face, with each of its pixels as a square of {@code scale}. */
    public void text(CharSequence text, int left, int top, int rgb, int scale) {
        glyphs(text, left, top, rgb, Font.SMALL, scale);
    }

    /**
     * Centres text that fits in a width. Longer text rests for half a second, scrolls past and comes round again.
     *
     * @param ticks how long the label has been on show
     */
    public void label(CharSequence text, int left, int top, int width, int rgb, int scale, int ticks) {
        int round = scrollTicks(text, width / scale);
        if (round == 0) {
            Face face = Font.largest(text, width / scale, Font.HEIGHT);
            glyphs(text, left + (width - face.width(text) * scale) / 2, top, rgb, face, scale);
            return;
        }
        int moved = Math.max(0, Math.floorMod(ticks, round) - SCROLL_REST_TICKS) * scale / SCROLL_TICKS_PER_PIXEL;
        clipLeft = left;
        clipRight = left + width;
        text(text, left - moved, top, rgb, scale);
        text(text, left - moved + (Font.width(text) + SCROLL_GAP) * scale, top, rgb, scale);
        clipLeft = 0;
        clipRight = width();
    }

    /** How many ticks a label at scale 1 takes to come round once in a width, or 0 if it fits. */
    public static int scrollTicks(CharSequence text, int width) {
        return Font.fits(text, width)
                ? 0
                : SCROLL_REST_TICKS + (Font.width(text) + SCROLL_GAP) * SCROLL_TICKS_PER_PIXEL;
    }

    /** Empties and returns the canvas's one scratch text, as in {@code canvas.write(canvas.compose().number(7), …)}. */
    public Text compose() {
        return scratch.clear();
    }

    /** @param halves how much of the spare width goes before the text: none, one half or both */
    private void write(CharSequence text, int left, int top, int width, int height, int rgb, int ticks, int halves) {
        Face face = Font.largest(text, width, height);
        int spare = width - face.width(text);
        int y = top + (height - face.height()) / 2;
        if (spare < 0) {
            label(text, left, y, width, rgb, 1, ticks);
        } else {
            glyphs(text, left + spare * halves / 2, y, rgb, face, 1);
        }
    }

    public void glyphs(CharSequence text, int left, int top, int rgb, Face face, int scale) {
        int x = left;
        for (int index = 0; index < text.length(); index++) {
            Icon glyph = face.glyph(text, index);
            if (glyph != null) {
                int next = x + face.advance(glyph) * scale;
                if (next > clipLeft && x < clipRight) {
                    icon(glyph, x, top, rgb, face.scale * scale);
                }
                x = next;
            }
        }
    }

    private int ink(int rgb) {
        if (!mono) {
            return rgb;
        }
        return Colours.peak(rgb) >= MONO_THRESHOLD ? Colours.WHITE : Colours.BLACK;
    }
}
