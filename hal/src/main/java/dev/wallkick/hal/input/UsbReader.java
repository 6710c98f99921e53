package dev.wallkick.hal.input;

import dev.wallkick.hal.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads one USB device. While the device is unplugged its buttons are up, and it is looked for four times a second.
 * Either give this a thread of its own or call {@link #step}, but not both.
 */
public final class UsbReader implements Runnable {
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final String device;
    private final Platform platform;
    private final UsbBinding[] bindings;
    private final EvdevDecoder decoder;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private @Nullable InputStream stream;
    private long retryAt;
    private volatile boolean unplugged;

    UsbReader(String device, UsbBinding[] bindings, Switchboard board, Platform platform) {
        this.device = device;
        this.platform = platform;
        this.bindings = bindings;
        this.decoder = new EvdevDecoder(bindings, board);
        this.retryAt = platform.clock().nanos();
    }

    /**
     * Blocks in the device's own read, so a press waits for no poll. After {@link Inputs#close} it returns once that
     * read does, which may be never: run it on a daemon thread.
     */
    @Override
    public void run() {
        try {
            while (stopped.getCount() > 0) {
                connect();
                if (!readToEnd()) {
                    disconnect();
                    if (stopped.await(RETRY_NANOS, TimeUnit.NANOSECONDS)) {
                        return;
                    }
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            disconnect();
        }
    }

    /** Takes the records that have arrived, and never blocks on a stream that reports them as available. */
    public void step() {
        long now = platform.clock().nanos();
        if (stream == null && now - retryAt >= 0 && stopped.getCount() > 0) {
            retryAt = now + RETRY_NANOS;
            connect();
        }
        try {
            while (stream != null && stream.available() > 0) {
                if (!decoder.readFrom(stream)) {
                    disconnect();
                }
            }
        } catch (IOException gone) {
            disconnect();
        }
    }

    boolean isUnplugged() {
        return unplugged;
    }

    void stop() {
        stopped.countDown();
    }

    /** Opens the new stream before closing the old, because a FIFO with no reader drops what it holds. */
    private void connect() {
        try {
            InputStream fresh = platform.events(device);
            closeStream();
            stream = fresh;
            unplugged = false;
            for (UsbBinding binding : bindings) {
                if (binding.needsRange()) {
                    binding.declareRange(platform.axisRange(device, binding.code()));
                }
            }
        } catch (IOException absent) {
            disconnect();
        }
    }

    /** Returns whether the stream gave records and then simply ended, as a FIFO does between writers. */
    private boolean readToEnd() {
        boolean heard = false;
        try {
            while (stream != null && stopped.getCount() > 0 && decoder.readFrom(stream)) {
                heard = true;
            }
        } catch (IOException gone) {
            return false;
        }
        decoder.reset();
        return heard;
    }

    private void disconnect() {
        decoder.reset();
        closeStream();
        unplugged = true;
    }

    private void closeStream() {
        InputStream old = stream;
        stream = null;
        try {
            if (old != null) {
                old.close();
            }
        } catch (IOException ignored) {
            // Closing fails only when the device has gone, and then nothing is left to free.
        }
    }
}
