package dev.wallkick.sim;

import dev.wallkick.hal.Frame;
import java.util.function.IntToDoubleFunction;

/**
 * Counts flashes as WCAG 2.3.1 defines them, in one signal that is sampled once a tick. A flash is a rise and a fall, each
 * of a tenth of full luminance or more.
 */
final class FlashMeter {
    static final int ALLOWED = 3;

    private static final double SWING = 0.1;
    private static final int TICKS_PER_SECOND = 60;
    private static final double[] LIGHT = new double[256];

    static {
        for (int value = 0; value < LIGHT.length; value++) {
            LIGHT[value] = Math.pow(value / 255.0, 2.2);
        }
    }

    /** One bit for each tick of the last second, set where a swing was completed. */
    private long swings;

    private boolean started;
    private int direction;
    private double latest;
    private double low;
    private double high;
    private int mostSwings;

    static double luminance(int rgb) {
        return 0.2126 * LIGHT[rgb >> 16] + 0.7152 * LIGHT[rgb >> 8 & 0xFF] + 0.0722 * LIGHT[rgb & 0xFF];
    }

    /** Saturated red counts apart, and from a change of 20 in 320 of full: this scales that to the same tenth. */
    static double redness(int rgb) {
        double red = LIGHT[rgb >> 16];
        double others = LIGHT[rgb >> 8 & 0xFF] + LIGHT[rgb & 0xFF];
        return red >= 0.8 * (red + others) ? (red - others) * SWING * 320 / 20 : 0;
    }

    static double mean(Frame frame, IntToDoubleFunction measure) {
        double sum = 0;
        int pixels = frame.width() * frame.height();
        for (int index = 0; index < pixels; index++) {
            sum += frame.get(index) == 0 ? 0 : measure.applyAsDouble(frame.get(index));
        }
        return sum / pixels;
    }

    /** Lets a tick pass with the signal as it was. */
    void hold() {
        add(latest);
    }

    void add(double value) {
        latest = value;
        low = started ? Math.min(low, value) : value;
        high = started ? Math.max(high, value) : value;
        started = true;
        swings = swings << 1 & (1L << TICKS_PER_SECOND) - 1;
        boolean rose = direction <= 0 && value - low >= SWING;
        boolean fell = direction >= 0 && high - value >= SWING;
        if (rose || fell) {
            direction = rose ? 1 : -1;
            low = value;
            high = value;
            swings |= 1;
            mostSwings = Math.max(mostSwings, Long.bitCount(swings));
        }
    }

    /** The most flashes in any second so far. A last lone swing counts as a half. */
    double worst() {
        return mostSwings / 2.0;
    }
}
