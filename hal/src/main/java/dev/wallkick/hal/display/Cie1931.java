package dev.wallkick.hal.display;

/** The lightness curve that a HUB75 driver applies in place of gamma. Both quantities run from 0 to 1. */
public final class Cie1931 {
    private static final double KNEE_LIGHTNESS = 0.08;
    private static final double SLOPE_BELOW_KNEE = 9.023;
    private static final double OFFSET = 0.16;

    private Cie1931() {}

    public static double dutyOf(double lightness) {
        return lightness <= KNEE_LIGHTNESS
                ? lightness / SLOPE_BELOW_KNEE
                : Math.pow((lightness + OFFSET) / (1 + OFFSET), 3);
    }

    static double lightnessOf(double duty) {
        return duty * SLOPE_BELOW_KNEE <= KNEE_LIGHTNESS
                ? duty * SLOPE_BELOW_KNEE
                : (1 + OFFSET) * Math.pow(duty, 1.0 / 3) - OFFSET;
    }
}
