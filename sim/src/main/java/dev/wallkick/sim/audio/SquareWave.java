package dev.wallkick.sim.audio;

import dev.wallkick.hal.Speaker;

/** Turns the tone that is held into 16-bit little-endian samples. One thread sets tones while another takes samples. */
final class SquareWave implements Speaker {
    static final int SAMPLE_RATE = 44_100;
    static final int BYTES_PER_SAMPLE = 2;

    /** A square wave at full scale is painful, so 100% is a sixth of it. */
    private static final int LEVEL_PER_PERCENT = Short.MAX_VALUE / 6 / 100;

    private volatile long hertzAndVolume;
    /** Runs on from tone to tone, so that a change of note makes no click. */
    private int phase;

    @Override
    public void tone(int hertz, int volume) {
        hertzAndVolume = (long) hertz << Integer.SIZE | volume;
    }

    void fill(byte[] samples) {
        long tone = hertzAndVolume;
        int hertz = (int) (tone >> Integer.SIZE);
        int level = hertz == 0 ? 0 : (int) tone * LEVEL_PER_PERCENT;
        for (int at = 0; at < samples.length; at += BYTES_PER_SAMPLE) {
            int sample = phase < SAMPLE_RATE / 2 ? level : -level;
            samples[at] = (byte) sample;
            samples[at + 1] = (byte) (sample >> Byte.SIZE);
            phase = (phase + hertz) % SAMPLE_RATE;
        }
    }
}
