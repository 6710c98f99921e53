package dev.wallkick.sim.picture;

import java.io.ByteArrayOutputStream;

/**
 * Packs a GIF frame's pixels. Most of them are clear, and the JDK's encoder, which hashes each one, takes longer over
 * them than all the rest of a run. Here a pixel costs one look in a table.
 */
final class Lzw {
    private static final int CODES = 4096;
    private static final int UNKNOWN = 0;

    /** The code of each string that has been learnt, at {@code lastPixel * CODES + codeOfTheRest}. */
    private final short[] longer = new short[256 * CODES];

    private final int[] placeOfCode = new int[CODES];
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private int reset;
    private int lastCode;
    private int bits;
    private int bitCount;

    /** Every pixel fits in that many bits, from 2 to 8. */
    byte[] pack(byte[] pixels, int pixelBits) {
        packed.reset();
        bits = 0;
        bitCount = 0;
        reset = 1 << pixelBits;
        lastCode = reset + 1;
        put(reset);
        int string = pixels[0] & 0xFF;
        for (int at = 1; at < pixels.length; at++) {
            int pixel = pixels[at] & 0xFF;
            int known = longer[pixel * CODES + string];
            if (known == UNKNOWN) {
                putAndLearn(string, pixel);
            }
            string = known == UNKNOWN ? pixel : known;
        }
        // A decoder learns from the last string too, which can widen the code that ends the frame.
        putAndLearn(string, 0);
        put(reset + 1);
        if (bitCount > 0) {
            packed.write(bits);
        }
        forget();
        return packed.toByteArray();
    }

    private void putAndLearn(int string, int nextPixel) {
        put(string);
        if (lastCode == CODES - 1) {
            put(reset);
            forget();
        } else {
            placeOfCode[++lastCode] = nextPixel * CODES + string;
            longer[placeOfCode[lastCode]] = (short) lastCode;
        }
    }

    private void forget() {
        for (; lastCode > reset + 1; lastCode--) {
            longer[placeOfCode[lastCode]] = UNKNOWN;
        }
    }

    private void put(int code) {
        bits |= code << bitCount;
        bitCount += Integer.SIZE - Integer.numberOfLeadingZeros(lastCode);
        for (; bitCount >= Byte.SIZE; bitCount -= Byte.SIZE) {
            packed.write(bits);
            bits >>>= Byte.SIZE;
        }
    }
}
