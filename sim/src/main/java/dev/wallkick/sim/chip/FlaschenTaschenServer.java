package dev.wallkick.sim.chip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A HUB75 panel and its server, which draws each PPM datagram at its offset and applies the CIE 1931 curve. */
final class FlaschenTaschenServer extends ColourChips {
    private static final double DIE_MILLIAMPS = 0.33;
    private static final int MOST_DIGITS = 4;
    private static final double[] DUTY =
            IntStream.range(0, 256).mapToDouble(FlaschenTaschenServer::curve).toArray();

    private final int width;
    private final int height;

    /** The latest datagram to start at each row. */
    private final byte[][] strips;

    private int cursor;

    FlaschenTaschenServer(int width, int leds) {
        super(leds);
        this.width = width;
        this.height = leds / width;
        strips = new byte[height][0];
    }

    @Override
    public boolean receive(byte[] data, int length, int hertz) throws IOException {
        if (length < 2 || data[0] != 'P' || data[1] != '6') {
            throw new IOException("The datagram does not start with P6.");
        }
        cursor = 2;
        int columns = number(data, length);
        int rows = number(data, length);
        int range = number(data, length);
        int pixelsAt = cursor + 1;
        cursor = pixelsAt + 3 * columns * rows;
        if (range != 255 || cursor > length) {
            throw new IOException("The datagram does not hold the 8-bit pixels that its header promises.");
        }
        int left = 0;
        int top = 0;
        if (cursor < length) {
            left = number(data, length);
            top = number(data, length);
            if (number(data, length) != 0) {
                throw new IOException("Above layer 0, black is transparent and the picture expires.");
            }
        }
        for (int y = 0; y < rows && top + y < height; y++) {
            for (int x = 0; x < columns && left + x < width; x++) {
                shown[(top + y) * width + left + x] = levelsAt(data, pixelsAt + 3 * (y * columns + x));
            }
        }
        if (top < height) {
            strips[top] = strips[top].length == length ? strips[top] : new byte[length];
            System.arraycopy(data, 0, strips[top], 0, length);
        }
        return top + rows >= height;
    }

    List<ByteBuffer> datagrams() {
        return Stream.of(strips)
                .filter(strip -> strip.length > 0)
                .map(strip -> ByteBuffer.wrap(strip.clone()))
                .toList();
    }

    private int number(byte[] data, int length) throws IOException {
        while (cursor < length && Character.isWhitespace((char) data[cursor])) {
            cursor++;
        }
        int first = cursor;
        int value = 0;
        while (cursor < length && data[cursor] >= '0' && data[cursor] <= '9') {
            value = 10 * value + data[cursor++] - '0';
        }
        if (cursor == first || cursor - first > MOST_DIGITS) {
            throw new IOException("The datagram has no usable number at byte " + first + ".");
        }
        return value;
    }

    @Override
    public double dutyOf(int level) {
        return DUTY[level];
    }

    private static double curve(int level) {
        double lightness = 100.0 * level / 255;
        double root = (lightness + 16) / 116;
        return lightness <= 8 ? lightness / 902.3 : root * root * root;
    }

    @Override
    public double milliamps() {
        return totalDuty() * DIE_MILLIAMPS;
    }
}
