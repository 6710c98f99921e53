package dev.wallkick.sim.chip;

import java.io.IOException;

/** WS2801 LEDs. Each keeps the first 24 bits that reach it and passes on the rest. The end of a transfer latches. */
final class Ws2801Chips extends ColourChips {
    private static final int BYTES_PER_LED = 3;
    private static final int FASTEST_HERTZ = 25_000_000;

    Ws2801Chips(int leds) {
        super(leds);
    }

    @Override
    public boolean receive(byte[] data, int length, int hertz) throws IOException {
        if (length == 0 || length % BYTES_PER_LED != 0 || hertz > FASTEST_HERTZ) {
            throw new IOException("A WS2801 takes three bytes for each LED, at up to 25 MHz.");
        }
        for (int led = 0; led < Math.min(shown.length, length / BYTES_PER_LED); led++) {
            shown[led] = levelsAt(data, BYTES_PER_LED * led);
        }
        return true;
    }
}
