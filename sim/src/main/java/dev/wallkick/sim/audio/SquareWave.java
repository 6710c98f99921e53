package dev.wallkick.sim.audio;

import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.SampleSource;

/** Turns the tone that a buzzer holds into samples. One thread sets tones while another takes samples. */
final class SquareWave implements Buzzer, SampleSource {
    /** A square wave at full scale is painful, so 100% is a sixth of it. */
    private static final int LEVEL_PER_PERCENT = Short.MAX_VALUE / 6 / 100;

    private volatile long hertzAndVolume;
    /** Runs on from tone to tone, so that a change of note makes no click. */
    private int phase;

    @Override
    public void tone(int hertz, int volume) {
        hertzAndVolume = (long) hertz << Integer.SIZE | volume;
    }

    @Override
    public void fill(short[] samples) {
        long tone = hertzAndVolume;
        int hertz = (int) (tone >> Integer.SIZE);
        int level = hertz == 0 ? 0 : (int) tone * LEVEL_PER_PERCENT;
        for (int at = 0; at < samples.length; at++) {
            samples[at] = (short) (phase < SAMPLES_PER_SECOND / 2 ? level : -level);
            phase = (phase + hertz) % SAMPLES_PER_SECOND;
        }
    }
}
