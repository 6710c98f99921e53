package dev.wallkick.hal.linux;

/** Something that the platform has opened. */
interface Resource {
    /** Never fails, so that one broken device cannot keep the others open. */
    void close();
}
