package dev.wallkick.firmware.render.canvas;

/** Arithmetic on gamma-encoded {@code 0xRRGGBB} colours. */
public final class Colours {
    public static final int BLACK = 0x000000;
    public static final int WHITE = 0xFFFFFF;

    /** The whole of a share, in {@link #scale} and {@link #mix}. */
    public static final int FULL = 256;

    public static final double GAMMA = 2.2;

    /** A flash is a rise and fall of a tenth of white's luminance. */
    private static final int GLOW_LUMINANCE = 900;

    private static final int WHITE_LUMINANCE = 10_000;
    private static final int CALM_BELOW = (GLOW_LUMINANCE + GLOW_LUMINANCE / 20 + 1) * WHITE_LUMINANCE;

    /** Keeps a glow of a dark hue, such as blue, well under the stack. */
    private static final int GLOW_PERCENT = 25;

    private static final int[] SHARE_FOR_DUTY = new int[101];
    private static final int[] LIGHT = new int[256];

    static {
        for (int percent = 0; percent <= 100; percent++) {
            SHARE_FOR_DUTY[percent] = (int) Math.round(FULL * Math.pow(percent / 100.0, 1 / GAMMA));
        }
        for (int value = 0; value < LIGHT.length; value++) {
            LIGHT[value] = (int) Math.round(WHITE_LUMINANCE * Math.pow(value / 255.0, GAMMA));
        }
    }

    private Colours() {}

    /** Darkens a colour as the eye sees it, to a share from 0 to {@link #FULL}. */
    public static int scale(int rgb, int share) {
        return mix(BLACK, rgb, share);
    }

    /** The colour that drives the LEDs at a percentage, from 0 to 100, of this colour's duty. */
    public static int duty(int rgb, int percent) {
        return scale(rgb, SHARE_FOR_DUTY[percent]);
    }

    /** Goes from one colour at share 0 to another at {@link #FULL}, and no further either way. */
    public static int mix(int from, int to, int share) {
        int taken = Math.max(0, Math.min(FULL, share));
        int kept = FULL - taken;
        int redAndBlue = ((from & 0xFF00FF) * kept + (to & 0xFF00FF) * taken) >>> 8;
        int green = ((from & 0x00FF00) * kept + (to & 0x00FF00) * taken) >>> 8;
        return (redAndBlue & 0xFF00FF) | (green & 0x00FF00);
    }

    /** A share that rises from 0 to {@link #FULL} and falls again once in every period. */
    public static int pulse(int ticks, int period) {
        return FULL - Math.abs(Math.floorMod(ticks, period) * 2 * FULL / period - FULL);
    }

    /** The brightest shade of a colour whose coming and going is not a flash. */
    public static int glow(int rgb) {
        return duty(rgb, Math.min(GLOW_PERCENT, 100 * GLOW_LUMINANCE / Math.max(1, luminance(rgb))));
    }

    /** The colour itself, or as much of it as makes no flash. */
    public static int calmed(int rgb) {
        int luminance = fineLuminance(rgb);
        return luminance < CALM_BELOW ? rgb : duty(rgb, 100 * GLOW_LUMINANCE / (luminance / WHITE_LUMINANCE));
    }

    /** In ten-thousandths of white's. */
    static int luminance(int rgb) {
        return fineLuminance(rgb) / WHITE_LUMINANCE;
    }

    /** Before the division, which the quick compiler does slowly. */
    private static int fineLuminance(int rgb) {
        return 2126 * LIGHT[rgb >> 16] + 7152 * LIGHT[rgb >> 8 & 0xFF] + 722 * LIGHT[rgb & 0xFF];
    }

    /** The stronger of each channel. A borrow from the bit above a channel picks it, since a branch would often miss. */
    public static int lighter(int one, int other) {
        int redAndBlue = ((one | 0x100_0100) - (other & 0xFF00FF)) & 0x100_0100;
        int green = ((one | 0x1_0000) - (other & 0xFF00)) & 0x1_0000;
        int fromOne = (redAndBlue - (redAndBlue >> 8)) | (green - (green >> 8));
        return (one & fromOne) | (other & ~fromOne);
    }

    /** The value, from 0 to 255, of a colour's strongest channel. */
    public static int peak(int rgb) {
        return Math.max(rgb >> 16, Math.max(rgb >> 8 & 0xFF, rgb & 0xFF));
    }
}
