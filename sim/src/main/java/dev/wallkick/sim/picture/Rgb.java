package dev.wallkick.sim.picture;

/** The channels of a {@code 0xRRGGBB} colour. */
final class Rgb {
    private Rgb() {}

    static int of(int red, int green, int blue) {
        return red << 16 | green << 8 | blue;
    }

    static int red(int colour) {
        return colour >> 16 & 0xFF;
    }

    static int green(int colour) {
        return colour >> 8 & 0xFF;
    }

    static int blue(int colour) {
        return colour & 0xFF;
    }

    /** The greater of each channel. */
    static int lighter(int one, int other) {
        return of(Math.max(red(one), red(other)), Math.max(green(one), green(other)), Math.max(blue(one), blue(other)));
    }
}
