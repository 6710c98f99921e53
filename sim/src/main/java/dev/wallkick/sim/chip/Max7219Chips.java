package dev.wallkick.sim.chip;

import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A chain of MAX7219s with red LEDs: one long shift register, whose words the chips obey when chip select rises. */
final class Max7219Chips implements Chips {
    private static final int LEDS_PER_CHIP = 64;
    private static final int REGISTERS = 16;
    private static final int LAST_DIGIT = 8;
    private static final int DECODE = 9;
    private static final int INTENSITY = 10;
    private static final int SCAN_LIMIT = 11;
    private static final int RUNNING = 12;
    private static final int TEST = 15;
    private static final int FASTEST_HERTZ = 10_000_000;
    private static final double IDLE_MILLIAMPS = 8;
    private static final double LED_MILLIAMPS = 40.0 / 8;

    /** The segments that a decoded digit lights for 0 to 9, minus, E, H, L, P and blank. */
    private static final int[] SEVEN_SEGMENT_FONT = {
        0x7E, 0x30, 0x6D, 0x79, 0x33, 0x5B, 0x5F, 0x70, 0x7F, 0x7B, 0x01, 0x4F, 0x37, 0x0E, 0x67, 0x00
    };

    private final int[] shifting;
    private final int[][] registers;

    Max7219Chips(int leds) {
        shifting = new int[leds / LEDS_PER_CHIP];
        registers = new int[shifting.length][REGISTERS];
    }

    @Override
    public boolean receive(byte[] data, int length, int hertz) throws IOException {
        if (length == 0 || length % 2 != 0 || hertz > FASTEST_HERTZ) {
            throw new IOException("A MAX7219 takes whole pairs of bytes, at up to 10 MHz.");
        }
        for (int at = 0; at < length; at += 2) {
            System.arraycopy(shifting, 0, shifting, 1, shifting.length - 1);
            shifting[0] = (data[at] & 0x0F) << Byte.SIZE | (data[at + 1] & 0xFF);
        }
        for (int chip = 0; chip < shifting.length; chip++) {
            registers[chip][shifting[chip] >> Byte.SIZE] = shifting[chip] & 0xFF;
        }
        return shifting[0] >> Byte.SIZE == LAST_DIGIT;
    }

    @Override
    public int levels(int led) {
        int[] chip = registers[led / LEDS_PER_CHIP];
        if ((chip[TEST] & 1) != 0) {
            return red(0x0F);
        }
        int digit = led % LEDS_PER_CHIP / Byte.SIZE;
        if ((chip[RUNNING] & 1) == 0 || digit > (chip[SCAN_LIMIT] & 7)) {
            return 0;
        }
        int segments = chip[1 + digit];
        if ((chip[DECODE] >> digit & 1) != 0) {
            segments = (segments & 0x80) | SEVEN_SEGMENT_FONT[segments & 0x0F];
        }
        return (segments << (led % Byte.SIZE) & 0x80) == 0 ? 0 : red(chip[INTENSITY] & 0x0F);
    }

    /** The sixteen intensities light an LED for 1, 3 and so on to 31 thirty-seconds of its turn. */
    private static int red(int intensity) {
        return (255 * (2 * intensity + 1) / 32) << 16;
    }

    @Override
    public double milliamps() {
        double total = shifting.length * IDLE_MILLIAMPS;
        for (int led = 0; led < shifting.length * LEDS_PER_CHIP; led++) {
            total += dutyOf(levels(led) >> 16) * LED_MILLIAMPS;
        }
        return total;
    }

    @Override
    public void losePower() {
        Arrays.fill(shifting, 0);
        for (int[] chip : registers) {
            Arrays.fill(chip, 0);
        }
    }

    @Override
    public void corrupt(SplittableRandom noise) {
        for (int[] chip : registers) {
            Arrays.setAll(chip, register -> noise.nextInt(256));
        }
    }
}
