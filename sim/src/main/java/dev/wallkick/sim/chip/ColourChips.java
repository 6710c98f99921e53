package dev.wallkick.sim.chip;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Colour LEDs, each of which holds its levels until it is sent new ones. */
abstract class ColourChips implements Chips {
    private static final double IDLE_MILLIAMPS = 1;
    private static final double DIE_MILLIAMPS = 20;

    final int[] shown;

    ColourChips(int leds) {
        shown = new int[leds];
    }

    /** Reads three bytes as {@link #levels} holds them. */
    static int levelsAt(byte[] data, int at) {
        return (data[at] & 0xFF) << 16 | (data[at + 1] & 0xFF) << 8 | (data[at + 2] & 0xFF);
    }

    @Override
    public final int levels(int led) {
        return shown[led];
    }

    @Override
    public double milliamps() {
        return shown.length * IDLE_MILLIAMPS + totalDuty() * DIE_MILLIAMPS;
    }

    final double totalDuty() {
        double total = 0;
        for (int levels : shown) {
            for (int rest = levels; rest != 0; rest >>>= Byte.SIZE) {
                total += dutyOf(rest & 0xFF);
            }
        }
        return total;
    }

    @Override
    public void losePower() {
        Arrays.fill(shown, 0);
    }

    @Override
    public final void corrupt(SplittableRandom noise) {
        Arrays.setAll(shown, led -> noise.nextInt(1 << 24));
    }
}
