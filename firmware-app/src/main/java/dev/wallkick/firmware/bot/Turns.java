package dev.wallkick.firmware.bot;

/** The turn buttons that a cabinet has. */
public enum Turns {
    BOTH_WAYS,
    CLOCKWISE_ONLY
}
