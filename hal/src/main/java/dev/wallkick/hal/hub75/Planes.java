package dev.wallkick.hal.hub75;

import dev.wallkick.hal.display.Cie1931;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A picture as the words that go to the data lines: for each row address, each plane, each column. One thread draws
 * and publishes, another takes, and neither ever waits.
 */
final class Planes {
    /** Plane n is lit for 2^n units. */
    static final int COUNT = 8;

    private static final int COLOURS = 3;
    private static final int FULL = 255;
    private static final int MOST_UNITS = (1 << COUNT) - 1;

    /** One published picture. */
    static final class Sheet {
        final int[] words;
        boolean lit;
        private long serial;

        private Sheet(int length) {
            words = new int[length];
        }
    }

    private final int length;
    private final int addresses;
    private final int[] unitsOfValue = new int[FULL + 1];
    /** Red, green and blue's data line for the upper half of the first chain, then its lower half, and so on. */
    private final int[] lines;

    private final int[] drawn;
    private final AtomicReference<Sheet> between;
    private Sheet spare;
    private Sheet shown;
    private long published;
    private volatile long latest;

    Planes(Panels panels, Pinout pins) {
        length = panels.length();
        addresses = panels.rows() / 2;
        for (int value = 0; value <= FULL; value++) {
            unitsOfValue[value] = (int) Math.round(MOST_UNITS * Cie1931.dutyOf((double) value / FULL));
        }
        lines = new int[2 * COLOURS * panels.parallel()];
        for (int index = 0; index < lines.length; index++) {
            int colour = index % COLOURS;
            lines[index] = pins.line(index - colour + panels.order().name().indexOf("RGB".charAt(colour)));
        }
        drawn = new int[addresses * COUNT * length];
        between = new AtomicReference<>(new Sheet(drawn.length));
        spare = new Sheet(drawn.length);
        shown = new Sheet(drawn.length);
    }

    /** The LED is a {@link Mapping#place}. */
    void draw(int led, int red, int green, int blue) {
        int row = led / length;
        int first = row / addresses * COLOURS;
        int redLine = lines[first];
        int greenLine = lines[first + 1];
        int blueLine = lines[first + 2];
        int peak = Math.max(red, Math.max(green, blue));
        int reds = units(red, peak);
        int greens = units(green, peak);
        int blues = units(blue, peak);
        int at = row % addresses * COUNT * length + led % length;
        for (int plane = 0; plane < COUNT; plane++, at += length) {
            drawn[at] = (drawn[at] & ~(redLine | greenLine | blueLine))
                    | (reds >> plane & 1) * redLine
                    | (greens >> plane & 1) * greenLine
                    | (blues >> plane & 1) * blueLine;
        }
    }

    /** A pixel's main colours never round to black, or a dim ghost would vanish. Lesser ones may, to keep the hue. */
    private int units(int value, int peak) {
        return Math.max(unitsOfValue[value], value > 0 && 4 * value >= 3 * peak ? 1 : 0);
    }

    void publish() {
        int any = 0;
        for (int at = 0; at < drawn.length; at++) {
            spare.words[at] = drawn[at];
            any |= drawn[at];
        }
        spare.lit = any != 0;
        spare.serial = ++published;
        spare = between.getAndSet(spare);
        latest = published;
    }

    /** It stays as it is until the next call. */
    Sheet newest() {
        if (latest > shown.serial) {
            shown = between.getAndSet(shown);
        }
        return shown;
    }
}
