package dev.wallkick.hal.display;

import dev.wallkick.hal.Frame;
import java.util.Arrays;

/**
 * Turns a frame's colours into the levels on the wire: gamma, brightness, the current budget and colour order.
 *
 * <p>Dimming alone would round a ghost piece to black. So a lit pixel's main colours have a floor of one level, and a
 * bright pixel's a floor of two, which keeps the piece above its ghost. Lesser colours have none, to keep the hue.
 */
final class Dimmer {
    private static final int VALUES = 256;
    private static final int FULL = VALUES - 1;
    private static final int HIGHEST_FLOOR = 2;

    /** A quarter of full duty, gamma-encoded. */
    private static final int BRIGHT = 136;

    private static final int SCALE_BITS = 12;
    private static final int FULL_SCALE = 1 << SCALE_BITS;
    private static final int FRACTION_BITS = 8;
    private static final int RECENT_BITS = 10;

    /** At scale 0 only the floors remain. Below it they are one level, and go out from the faintest value up. */
    private static final int DARK = -FULL;

    /** For each colour value, its level at full brightness, with {@link #FRACTION_BITS}. */
    private final int[] response = new int[VALUES];

    private final int[] microampsOfLevel = new int[VALUES];

    /** A shade is a colour value and its floor: {@code floor * VALUES + value}. */
    private final int[] levelOfShade = new int[(HIGHEST_FLOOR + 1) * VALUES];

    private final int[] usesOfShade = new int[levelOfShade.length];
    private final boolean serverAppliesCurve;
    private final long spareMicroamps;
    private final int redShift;
    private final int greenShift;
    private final int blueShift;
    private int scale = DARK;

    /** The colours that were dimmed lately, by a hash, each above its levels. An effect repeats a few hundred. */
    private final long[] recent = new long[1 << RECENT_BITS];

    Dimmer(DisplaySettings settings, int leds) {
        serverAppliesCurve = settings.type().hasOwnCurve();
        spareMicroamps = Power.spareMicroamps(settings, leds);
        double gamma = serverAppliesCurve ? 1 : settings.light().gamma();
        int channelMicroamps = settings.type().power.channelMicroamps();
        for (int value = 0; value < VALUES; value++) {
            double share = (double) value / FULL;
            response[value] = (int) Math.round(Math.pow(share, gamma) * (FULL << FRACTION_BITS));
            double duty = serverAppliesCurve ? Cie1931.dutyOf(share) : share;
            microampsOfLevel[value] = (int) Math.ceil(duty * channelMicroamps);
        }
        String order = settings.light().order().name();
        redShift = Byte.SIZE * (2 - order.indexOf('R'));
        greenShift = Byte.SIZE * (2 - order.indexOf('G'));
        blueShift = Byte.SIZE * (2 - order.indexOf('B'));
    }

    /** Chooses the scale for a frame: its brightness, or the most that the budget allows. Returns whether it is new. */
    boolean adjustTo(Frame frame) {
        int chosen = scaleOf(frame.brightness());
        if (spareMicroamps != Long.MAX_VALUE) {
            countShades(frame);
            chosen = mostAffordable(chosen);
        }
        if (chosen == scale) {
            return false;
        }
        scale = chosen;
        Arrays.fill(recent, 0);
        for (int shade = 0; shade < levelOfShade.length; shade++) {
            levelOfShade[shade] = level(shade, chosen);
        }
        return true;
    }

    /** Returns three levels, a byte each, with the one that is sent first on top. */
    int levels(int rgb) {
        int slot = (rgb * 0x9E3779B1) >>> (Integer.SIZE - RECENT_BITS);
        if (recent[slot] >>> Integer.SIZE != rgb) {
            recent[slot] = (long) rgb << Integer.SIZE | dim(rgb);
        }
        return (int) recent[slot];
    }

    private int dim(int rgb) {
        int red = rgb >> 16 & FULL;
        int green = rgb >> 8 & FULL;
        int blue = rgb & FULL;
        int peak = Math.max(red, Math.max(green, blue));
        return levelOfShade[shade(red, peak)] << redShift
                | levelOfShade[shade(green, peak)] << greenShift
                | levelOfShade[shade(blue, peak)] << blueShift;
    }

    private int scaleOf(int percent) {
        if (percent <= 0) {
            return DARK;
        }
        double duty = Math.min(percent, 100) / 100.0;
        return (int) Math.round(FULL_SCALE * (serverAppliesCurve ? Cie1931.lightnessOf(duty) : duty));
    }

    /** A main colour has three quarters of the peak's value, which is about half of its duty. */
    private static int shade(int value, int peak) {
        if (value == 0 || 4 * value < 3 * peak) {
            return value;
        }
        return (peak >= BRIGHT ? HIGHEST_FLOOR : 1) * VALUES + value;
    }

    private int level(int shade, int atScale) {
        if (atScale < 0) {
            return shade >= VALUES && (shade & FULL) > -atScale ? 1 : 0;
        }
        int shift = SCALE_BITS + FRACTION_BITS;
        int rounded = (response[shade & FULL] * atScale + (1 << (shift - 1))) >> shift;
        return Math.max(rounded, shade / VALUES);
    }

    private void countShades(Frame frame) {
        Arrays.fill(usesOfShade, 0);
        for (int pixel = frame.width() * frame.height() - 1; pixel >= 0; pixel--) {
            int rgb = frame.get(pixel);
            if (rgb != 0) {
                int red = rgb >> 16 & FULL;
                int green = rgb >> 8 & FULL;
                int blue = rgb & FULL;
                int peak = Math.max(red, Math.max(green, blue));
                usesOfShade[shade(red, peak)]++;
                usesOfShade[shade(green, peak)]++;
                usesOfShade[shade(blue, peak)]++;
            }
        }
    }

    /** Searches rather than divides, because rounding and floors would take a divided scale over the budget. */
    private int mostAffordable(int wanted) {
        if (microampsAt(wanted) <= spareMicroamps) {
            return wanted;
        }
        int affordable = DARK;
        int tooBright = wanted;
        while (tooBright - affordable > 1) {
            int middle = (affordable + tooBright) >> 1;
            if (microampsAt(middle) <= spareMicroamps) {
                affordable = middle;
            } else {
                tooBright = middle;
            }
        }
        return affordable;
    }

    private long microampsAt(int atScale) {
        long total = 0;
        for (int shade = 0; shade < usesOfShade.length; shade++) {
            if (usesOfShade[shade] != 0) {
                total += (long) usesOfShade[shade] * microampsOfLevel[level(shade, atScale)];
            }
        }
        return total;
    }
}
