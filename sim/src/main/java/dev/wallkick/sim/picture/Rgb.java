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

    /** The greatest difference in any channel. */
    static int distance(int one, int other) {
        return Math.max(
                Math.abs(red(one) - red(other)),
                Math.max(Math.abs(green(one) - green(other)), Math.abs(blue(one) - blue(other))));
    }
}
