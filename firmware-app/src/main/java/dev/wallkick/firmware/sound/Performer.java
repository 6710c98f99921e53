package dev.wallkick.firmware.sound;

/** Turns cues and tunes into sound on one kind of hardware. Only the frame thread calls it, and no call blocks. */
abstract class Performer {
    /** In percent of the tune's own tempo. At 0 the tune is silent and keeps its place. */
    volatile int tempo;
    /** In percent. */
    volatile int volume;

    abstract void play(Cue cue, int semitonesUp);

    /** Goes to the start of a tune. */
    abstract void rewind(Tune tune);

    abstract void stopCues();

    void tick() {}
}
