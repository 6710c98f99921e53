package dev.wallkick.firmware.engine;

/** Something that plays in place of a person, such as a bot or a recording. */
public interface InputSource {
    /**
     * Returns the next {@link Input} that is due before the coming tick, or {@link Input#NONE}. The caller applies each
     * one before it asks again, and after {@code NONE} it ticks the match once.
     */
    int nextInput();
}
