package dev.wallkick.sim.audio;

import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Speaker;

/** The sound of a cabinet's buzzer and speaker together. One thread plays them while another takes samples. */
public final class CabinetSound implements Buzzer, Speaker, SampleSource {
    /** A square wave at full scale is painful, so 100% is a sixth of it. */
    private static final int LEVEL_PER_PERCENT = Short.MAX_VALUE / 6 / 100;

    private volatile SampleSource source = SILENCE;
    private volatile long hertzAndVolume;
    private volatile boolean audible = true;

    /** Runs on from tone to tone, so that a change of note makes no click. */
    private int phase;

    @Override
    public void tone(int hertz, int volume) {
        hertzAndVolume = (long) hertz << Integer.SIZE | volume;
    }

    @Override
    public void play(SampleSource next) {
        source = next;
    }

    /** A stopped clock must leave no note droning or tune running. */
    public void setAudible(boolean heard) {
        audible = heard;
    }

    @Override
    public void fill(short[] samples) {
        if (!audible) {
            SILENCE.fill(samples);
            return;
        }
        source.fill(samples);
        long tone = hertzAndVolume;
        int hertz = (int) (tone >> Integer.SIZE);
        int level = hertz == 0 ? 0 : (int) tone * LEVEL_PER_PERCENT;
        for (int at = 0; at < samples.length; at++) {
            int sum = samples[at] + (phase < SAMPLES_PER_SECOND / 2 ? level : -level);
            samples[at] = (short) Math.max(Short.MIN_VALUE, Math.min(sum, Short.MAX_VALUE));
            phase = (phase + hertz) % SAMPLES_PER_SECOND;
        }
    }
}
