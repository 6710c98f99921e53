package dev.wallkick.firmware.play.bot;

/** How gravity is taken to act between two presses. */
enum FallSpeed {
    /** Too slowly to matter: the piece can be moved at any height. */
    SLOW,
    /** At once: the piece lands before each press, so it can only slide and be kicked along the stack. */
    INSTANT
}
