package dev.wallkick.hal;

/** A GPIO input. The input thread polls it, so it must not block. */
public interface Pin {
    /** The raw level, contact bounce included. */
    boolean isHigh();
}
