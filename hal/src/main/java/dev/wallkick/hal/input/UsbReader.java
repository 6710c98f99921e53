package dev.wallkick.hal.input;

/**
 * Reads one named device, or all the pads that {@code auto} takes. While a device is unplugged its buttons are up, and
 * it is looked for four times a second. Either give this a thread of its own or call {@link #step}, but not both.
 */
public final class UsbReader implements Runnable {
    private final UsbSource source;

    UsbReader(UsbSource source) {
        this.source = source;
    }

    /**
     * Blocks in the device's own read, so a press waits for no poll. After {@link Inputs#close} it returns once that
     * read does, which for a FIFO may be never: run it on a daemon thread.
     */
    @Override
    public void run() {
        source.run();
    }

    /** Takes the records that have arrived, and never blocks on a stream that reports them as available. */
    public void step() {
        source.step();
    }

    boolean isUnplugged() {
        return source.isUnplugged();
    }

    void stop() {
        source.stop();
    }
}
