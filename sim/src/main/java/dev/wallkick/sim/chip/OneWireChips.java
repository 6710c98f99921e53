package dev.wallkick.sim.chip;

import java.io.IOException;

/** WS2812B and SK6812 LEDs. They time each pulse on the data line, and know nothing of SPI's bytes. */
final class OneWireChips extends ColourChips {
    /** A datasheet's limits, in nanoseconds, for how long the line is high for each bit, and low between bits and to latch. */
    private record Timing(
            int shortestZero, int longestZero, int shortestOne, int longestOne, int shortestRest, int latch) {}

    /** A longer rest between bits latches some batches of LEDs and not others. */
    private static final int LONGEST_REST_NANOS = 5_000;

    private static final int RGBW_BITS = 32;
    private static final int RGB_BITS = 24;

    private final Timing timing;
    private final int bitsPerLed;
    private final int[] incoming;
    private int ledsTaken;
    private int bitsTaken;
    private int word;

    private OneWireChips(int leds, int bitsPerLed, Timing timing) {
        super(leds);
        this.bitsPerLed = bitsPerLed;
        this.timing = timing;
        incoming = new int[leds];
    }

    static OneWireChips ws2812(int leds) {
        return new OneWireChips(leds, RGB_BITS, new Timing(220, 380, 580, 1000, 220, 280_000));
    }

    static OneWireChips ws2812bV5(int leds) {
        return new OneWireChips(leds, RGB_BITS, new Timing(220, 380, 580, 1000, 580, 280_000));
    }

    static OneWireChips sk6812(int leds, boolean hasWhite) {
        return new OneWireChips(leds, hasWhite ? RGBW_BITS : RGB_BITS, new Timing(150, 450, 450, 750, 450, 80_000));
    }

    @Override
    public boolean receive(byte[] data, int length, int hertz) throws IOException {
        if (length == 0 || data[0] < 0) {
            throw new IOException("The transfer does not start with the line low.");
        }
        double nanosPerBit = 1e9 / hertz;
        ledsTaken = 0;
        bitsTaken = 0;
        word = 0;
        int end = length * Byte.SIZE;
        int at = endOfRun(data, 0, end, false);
        while (at < end) {
            int fall = endOfRun(data, at, end, true);
            takePulse((fall - at) * nanosPerBit);
            at = endOfRun(data, fall, end, false);
            double restNanos = (at - fall) * nanosPerBit;
            if (restNanos >= timing.latch()) {
                latch();
            } else if (at == end || restNanos > LONGEST_REST_NANOS) {
                throw new IOException("The line rests for " + Math.round(restNanos) + " ns, too short for a latch.");
            } else if (restNanos < timing.shortestRest()) {
                throw new IOException("The line rests for only " + Math.round(restNanos) + " ns between two bits.");
            }
        }
        return true;
    }

    /** Returns the first bit from {@code from} on at which the line is not at this level. */
    private static int endOfRun(byte[] data, int from, int end, boolean high) {
        int at = from;
        while (at < end) {
            int flipped = high ? ~data[at >> 3] : data[at >> 3];
            int ahead = flipped << 24 << (at & 7);
            if (ahead != 0) {
                return at + Integer.numberOfLeadingZeros(ahead);
            }
            at = (at | 7) + 1;
        }
        return end;
    }

    private void takePulse(double nanos) throws IOException {
        boolean one = nanos >= timing.shortestOne() && nanos <= timing.longestOne();
        if (!one && (nanos < timing.shortestZero() || nanos > timing.longestZero())) {
            throw new IOException("A pulse of " + Math.round(nanos) + " ns is neither a 0 nor a 1.");
        }
        word = word << 1 | (one ? 1 : 0);
        if (++bitsTaken == bitsPerLed) {
            // Whatever the last LED passes on is lost.
            if (ledsTaken < incoming.length) {
                incoming[ledsTaken++] = bitsPerLed == RGBW_BITS ? Integer.rotateRight(word, Byte.SIZE) : word;
            }
            bitsTaken = 0;
            word = 0;
        }
    }

    private void latch() throws IOException {
        if (bitsTaken != 0) {
            throw new IOException("The frame ends " + bitsTaken + " bits into an LED of " + bitsPerLed + ".");
        }
        System.arraycopy(incoming, 0, shown, 0, ledsTaken);
        ledsTaken = 0;
    }
}
