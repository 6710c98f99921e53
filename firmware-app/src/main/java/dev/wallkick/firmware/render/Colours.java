package dev.wallkick.firmware.render;

/** Arithmetic on gamma-encoded {@code 0xRRGGBB} colours. */
public final class Colours {
    public static final int BLACK = 0x000000;
    public static final int WHITE = 0xFFFFFF;

    /** The whole of a share, in {@link #scale} and {@link #mix}. */
    public static final int FULL = 256;

    static final double GAMMA = 2.2;

    private static final int HUE_STEPS = 6 * FULL;
    private static final int[] SHARE_FOR_DUTY = new int[101];

    static {
        for (int percent = 0; percent <= 100; percent++) {
            SHARE_FOR_DUTY[percent] = (int) Math.round(FULL * Math.pow(percent / 100.0, 1 / GAMMA));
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

    /** A pure colour from round the wheel, which starts at red and closes after {@link #FULL} steps. */
    public static int hue(int step) {
        int angle = Math.floorMod(step * 6, HUE_STEPS);
        int rising = angle % FULL;
        int falling = 255 - rising;
        return switch (angle / FULL) {
            case 0 -> rgb(255, rising, 0);
            case 1 -> rgb(falling, 255, 0);
            case 2 -> rgb(0, 255, rising);
            case 3 -> rgb(0, falling, 255);
            case 4 -> rgb(rising, 0, 255);
            default -> rgb(255, 0, falling);
        };
    }

    /** A share that rises from 0 to {@link #FULL} and falls again once in every period. */
    public static int pulse(int ticks, int period) {
        return FULL - Math.abs(Math.floorMod(ticks, period) * 2 * FULL / period - FULL);
    }

    /** The value, from 0 to 255, of a colour's strongest channel. */
    static int peak(int rgb) {
        return Math.max(rgb >> 16, Math.max(rgb >> 8 & 0xFF, rgb & 0xFF));
    }

    private static int rgb(int red, int green, int blue) {
        return red << 16 | green << 8 | blue;
    }
}
