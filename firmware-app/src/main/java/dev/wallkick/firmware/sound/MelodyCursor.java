package dev.wallkick.firmware.sound;

import org.jspecify.annotations.Nullable;

/** A place in an effect's melody, which moves on a tick at a time. */
final class MelodyCursor {
    private @Nullable Melody melody;
    private int semitonesUp;
    private int note;
    private int ticksPlayed;

    void start(Melody next, int raisedBy) {
        melody = next;
        semitonesUp = raisedBy;
        note = 0;
        ticksPlayed = 0;
    }

    void stop() {
        melody = null;
    }

    boolean isPlaying() {
        return melody != null;
    }

    int pitch() {
        int written = melody == null ? Melody.REST : melody.pitches[note];
        return written == Melody.REST ? written : written + semitonesUp;
    }

    /** Begins a tick, and returns whether the note changed. The first call begins the first note's first tick. */
    boolean tick() {
        if (melody == null || ticksPlayed++ < melody.lengths[note]) {
            return false;
        }
        ticksPlayed = 1;
        if (++note == melody.pitches.length) {
            melody = null;
        }
        return true;
    }
}
