package dev.wallkick.sim.chip;

import java.io.IOException;

/**
 * APA102 and SK9822 LEDs, at their most demanding: a frame shows only after the SK9822's 32 zeros and the half clock
 * by which each LED delays the data. They see one stream, wherever the transfers end.
 */
final class Apa102Chips extends ColourChips {
    private static final int WORD_BITS = 32;
    private static final int MARKER = 0b111;
    private static final int FULL_DIMMING = 0b11111;

    private final int[] incoming;
    private int zeroBits;
    private int ledsTaken;
    private int wordBits;
    private int word;

    Apa102Chips(int leds) {
        super(leds);
        incoming = new int[leds];
    }

    @Override
    public boolean receive(byte[] data, int length, int hertz) throws IOException {
        boolean shownNow = false;
        for (int at = 0; at < length; at++) {
            int value = data[at] & 0xFF;
            if (wordBits == 0 && value == 0) {
                shownNow |= takeZeros();
            } else {
                takeLedByte(value);
            }
        }
        return shownNow;
    }

    private boolean takeZeros() {
        zeroBits += Byte.SIZE;
        if (ledsTaken == 0 || 2 * (zeroBits - WORD_BITS) < ledsTaken) {
            return false;
        }
        System.arraycopy(incoming, 0, shown, 0, Math.min(ledsTaken, shown.length));
        ledsTaken = 0;
        return true;
    }

    private void takeLedByte(int value) throws IOException {
        if (wordBits == 0) {
            boolean inOrder = ledsTaken == 0 ? zeroBits >= WORD_BITS : zeroBits == 0;
            zeroBits = 0;
            if (!inOrder || value >> 5 != MARKER) {
                ledsTaken = 0;
                throw new IOException("An LED's word lacks its three ones, or a frame the zeros around it.");
            }
        }
        word = word << Byte.SIZE | value;
        wordBits += Byte.SIZE;
        if (wordBits == WORD_BITS) {
            if (ledsTaken < incoming.length) {
                incoming[ledsTaken] = dimmed(16) | dimmed(8) | dimmed(0);
            }
            ledsTaken++;
            wordBits = 0;
        }
    }

    private int dimmed(int shift) {
        return ((word >> shift & 0xFF) * (word >> 24 & FULL_DIMMING) / FULL_DIMMING) << shift;
    }

    @Override
    public void losePower() {
        super.losePower();
        zeroBits = 0;
        ledsTaken = 0;
        wordBits = 0;
    }
}
