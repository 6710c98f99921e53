package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.mode.Modes;

/** A place in a tune, which goes round and round. It is moved on by ticks for the buzzer, and by samples for the mixer. */
final class TuneCursor {
    private final int stepLength;
    private Tune tune = Tunes.of(Modes.MARATHON);
    private int step;
    private int progress;

    TuneCursor(int advancesPerSecond) {
        stepLength = advancesPerSecond * 60 * 100 / Tune.STEPS_PER_BEAT;
        start(tune);
    }

    /** The next advance begins the first step. */
    void start(Tune next) {
        tune = next;
        step = next.steps() - 1;
        progress = stepLength;
    }

    /** Returns whether a new step began. */
    boolean advance(int tempoPercent) {
        boolean began = progress >= stepLength;
        if (began) {
            progress -= stepLength;
            step = (step + 1) % tune.steps();
        }
        progress += tune.beatsPerMinute * tempoPercent;
        return began;
    }

    Tune tune() {
        return tune;
    }

    int step() {
        return step;
    }

    /** Whether the lead's note is about to end. Without a gap there, two notes of one pitch would sound as one. */
    boolean isBetweenLeadNotes() {
        return progress > stepLength / 4 * 3 && tune.lead[(step + 1) % tune.steps()] != Tune.HOLD;
    }
}
