package dev.wallkick.firmware.ui;

import dev.wallkick.hal.Buzzer;
import java.util.ArrayList;
import java.util.List;

/** Remembers the newest tones in a buffer of fixed size, so that playing allocates nothing. */
public final class RecordingBuzzer implements Buzzer {
    private static final int CAPACITY = 4096;

    private final int[] pitches = new int[CAPACITY];
    private long count;
    private int hertz;

    /** The tone that is sounding, or 0. */
    public int hertz() {
        return hertz;
    }

    /** The last 4096 changes of pitch, oldest first, with 0 for each silence. */
    public List<Integer> pitches() {
        List<Integer> newest = new ArrayList<>();
        for (long index = Math.max(0, count - CAPACITY); index < count; index++) {
            newest.add(pitches[(int) (index % CAPACITY)]);
        }
        return newest;
    }

    @Override
    public void tone(int hertz, int volume) {
        if (hertz != this.hertz) {
            pitches[(int) (count++ % CAPACITY)] = hertz;
        }
        this.hertz = hertz;
    }
}
