package dev.wallkick.firmware.sound;

/** Turns cues and tunes into sound on one kind of hardware. Only the frame thread calls it, and no call blocks. */
interface Performer {
    void play(Cue cue, int semitonesUp);

    /** Goes to the start of the tune of the game with this number. */
    void rewind(int game);

    /** In percent of the tune's own tempo. At 0 the tune is silent and keeps its place. */
    void setTempo(int percent);

    void setVolume(int percent);

    void stopCues();

    default void tick() {}
}
