package dev.wallkick.hal.input;

/** What a {@link UsbReader} does its work through: one named device, or whichever pads turn up. */
interface UsbSource extends Runnable {
    void step();

    boolean isUnplugged();

    /** Any thread may call it. */
    void stop();
}
