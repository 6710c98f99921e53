package dev.wallkick.sim.picture;

import dev.wallkick.firmware.render.canvas.Colours;
import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Encodes a looping animation as its frames arrive. Each holds only what was stamped since the one before. */
final class Gif {
    private static final int MILLIS_PER_DELAY = 10;
    private static final int SHORTEST_DELAY = 2;
    private static final int LONGEST_DELAY = 0xFFFF;

    private static final int LONGEST_BLOCK = 255;
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xFF;
    private static final int CONTROL = 0xF9;
    private static final int KEEP_AND_SHOW_THROUGH = 0b101;
    private static final int IMAGE = 0x2C;
    private static final int OWN_PALETTE = 0x80;
    private static final int TRAILER = 0x3B;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    /** A frame waits for the next one, since only that tells how long it lasts. */
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();

    private final Lzw lzw = new Lzw();
    private final int width;
    private final byte[] canvas;
    private long waitingSince;
    private Rectangle stamped;
    private GifPalette palette = new GifPalette();

    /** It starts black. */
    Gif(int width, int height) {
        this.width = width;
        canvas = new byte[width * height];
        stamped = new Rectangle(width, height);
        Arrays.fill(canvas, (byte) palette.entryFor(Colours.BLACK, 0));
        file.writeBytes("GIF89a".getBytes(StandardCharsets.US_ASCII));
        words(file, width, height);
        // No palette for the whole file; then the extension that asks to loop for ever.
        bytes(file, 0, 0, 0, EXTENSION, APPLICATION, 11);
        file.writeBytes("NETSCAPE2.0".getBytes(StandardCharsets.US_ASCII));
        bytes(file, 3, 1, 0, 0, 0);
    }

    /** That of the frame being drawn. */
    GifPalette palette() {
        return palette;
    }

    /** Fills those pixels of an area that the mask marks, row by row, with an entry of the palette. */
    void stamp(Rectangle area, boolean[] mask, int entry) {
        for (int row = 0; row < area.height; row++) {
            int start = (area.y + row) * width + area.x;
            for (int column = 0; column < area.width; column++) {
                if (mask[row * area.width + column]) {
                    canvas[start + column] = (byte) entry;
                }
            }
        }
        stamped.add(area);
    }

    /** Ends a frame, which is on show from that time. */
    void show(long millis) {
        if (stamped.isEmpty()) {
            return;
        }
        byte[] data = new byte[stamped.width * stamped.height];
        for (int row = 0; row < stamped.height; row++) {
            int start = (stamped.y + row) * width + stamped.x;
            System.arraycopy(canvas, start, data, row * stamped.width, stamped.width);
            Arrays.fill(canvas, start, start + stamped.width, (byte) GifPalette.CLEAR);
        }
        writeWaiting(millis);
        encode(data);
        stamped = new Rectangle(0, 0, -1, -1);
        palette = new GifPalette();
    }

    /** Ends the animation at that time and returns the file. At least one frame must have been shown. */
    byte[] finish(long millis) {
        writeWaiting(millis);
        file.write(TRAILER);
        return file.toByteArray();
    }

    private void encode(byte[] pixels) {
        int bits = palette.bits();
        bytes(waiting, IMAGE);
        words(waiting, stamped.x, stamped.y, stamped.width, stamped.height);
        bytes(waiting, OWN_PALETTE | (bits - 1));
        for (int entry = 0; entry < 1 << bits; entry++) {
            int colour = palette.colour(entry);
            bytes(waiting, Rgb.red(colour), Rgb.green(colour), Rgb.blue(colour));
        }
        bytes(waiting, bits);
        byte[] packed = lzw.pack(pixels, bits);
        for (int at = 0; at < packed.length; at += LONGEST_BLOCK) {
            int length = Math.min(LONGEST_BLOCK, packed.length - at);
            waiting.write(length);
            waiting.write(packed, at, length);
        }
        waiting.write(0);
    }

    private void writeWaiting(long untilMillis) {
        if (waiting.size() > 0) {
            long delay = untilMillis / MILLIS_PER_DELAY - waitingSince / MILLIS_PER_DELAY;
            bytes(file, EXTENSION, CONTROL, 4, KEEP_AND_SHOW_THROUGH);
            words(file, (int) Math.max(SHORTEST_DELAY, Math.min(LONGEST_DELAY, delay)));
            bytes(file, GifPalette.CLEAR, 0);
            file.writeBytes(waiting.toByteArray());
            waiting.reset();
        }
        waitingSince = untilMillis;
    }

    private static void bytes(ByteArrayOutputStream to, int... values) {
        for (int value : values) {
            to.write(value);
        }
    }

    private static void words(ByteArrayOutputStream to, int... values) {
        for (int value : values) {
            bytes(to, value, value >> Byte.SIZE);
        }
    }
}
