package dev.wallkick.hal;

import java.util.Arrays;

/** An endless stream of sound, in one channel. One thread reads it, which is not the frame thread. */
public interface SampleSource {
    int SAMPLES_PER_SECOND = 48_000;

    SampleSource SILENCE = samples -> Arrays.fill(samples, (short) 0);

    /** Overwrites the array with what comes next. Never blocks or allocates. */
    void fill(short[] samples);
}
