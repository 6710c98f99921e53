package dev.wallkick.hal;

/** One square-wave voice, which is all that a passive buzzer has. */
public interface Buzzer {
    Buzzer SILENT = (hertz, volume) -> {};

    /** Holds a tone until the next call; 0 Hz is silence and volume is in percent. Never blocks or allocates. */
    void tone(int hertz, int volume);
}
