package dev.wallkick.hal.hub75;

import java.nio.ByteBuffer;

/** Draws Flaschen-Taschen datagrams: a PPM picture, and then perhaps its x, y and layer. It allocates nothing. */
final class FrameReader {
    private static final int COLOURS = 3;
    private static final int FULL = 255;
    private static final int MOST_DIGITS = 4;
    private static final int NO_NUMBER = -1;
    private static final int MOST_PIXELS_IN_A_DATAGRAM = 21_800;

    private final Planes planes;
    private final int width;
    private final int height;
    private final int[] ledOfPixel;
    /** Most of a picture is as it was, and is not drawn again. */
    private final int[] colourOfPixel;

    FrameReader(Mapping mapping, Planes planes) {
        this.planes = planes;
        width = mapping.width();
        height = mapping.height();
        ledOfPixel = new int[width * height];
        colourOfPixel = new int[width * height];
        for (int pixel = 0; pixel < ledOfPixel.length; pixel++) {
            ledOfPixel[pixel] = mapping.place().applyAsInt(pixel % width, pixel / width);
        }
    }

    /** Returns false, and draws nothing, unless it is a whole picture for layer 0. */
    boolean read(ByteBuffer datagram) {
        if (datagram.remaining() < 2 || datagram.get() != 'P' || datagram.get() != '6') {
            return false;
        }
        int columns = number(datagram);
        int rows = number(datagram);
        if (columns < 1 || rows < 1 || number(datagram) != FULL || datagram.remaining() <= COLOURS * columns * rows) {
            return false;
        }
        int pixels = datagram.position() + 1;
        datagram.position(pixels + COLOURS * columns * rows);
        int left = Math.max(0, number(datagram));
        int top = Math.max(0, number(datagram));
        int layer = number(datagram);
        skipSpace(datagram);
        if (layer > 0 || datagram.hasRemaining()) {
            return false;
        }
        for (int y = 0; y < Math.min(rows, height - top); y++) {
            for (int x = 0; x < Math.min(columns, width - left); x++) {
                draw((top + y) * width + left + x, datagram, pixels + COLOURS * (y * columns + x));
            }
        }
        // A large picture comes in strips from the top, and is shown only when it is whole.
        if (width * height <= MOST_PIXELS_IN_A_DATAGRAM || top + rows >= height) {
            planes.publish();
        }
        return true;
    }

    private void draw(int pixel, ByteBuffer datagram, int at) {
        int red = datagram.get(at) & FULL;
        int green = datagram.get(at + 1) & FULL;
        int blue = datagram.get(at + 2) & FULL;
        int colour = red << 16 | green << 8 | blue;
        if (colour != colourOfPixel[pixel]) {
            colourOfPixel[pixel] = colour;
            planes.draw(ledOfPixel[pixel], red, green, blue);
        }
    }

    private static int number(ByteBuffer text) {
        skipSpace(text);
        int value = NO_NUMBER;
        for (int digits = 0; digits < MOST_DIGITS && next(text) >= '0' && next(text) <= '9'; digits++) {
            value = 10 * Math.max(0, value) + text.get() - '0';
        }
        return value;
    }

    private static void skipSpace(ByteBuffer text) {
        while (Character.isWhitespace(next(text))) {
            text.get();
        }
    }

    private static int next(ByteBuffer text) {
        return text.hasRemaining() ? text.get(text.position()) & FULL : 0;
    }
}
