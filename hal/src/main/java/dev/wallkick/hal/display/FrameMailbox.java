package dev.wallkick.hal.display;

import dev.wallkick.hal.Frame;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Hands the newest frame from one thread to another without a lock. Of three frames, the writer owns one and the reader
 * one, and each swaps its own for the third.
 */
final class FrameMailbox {
    private static final int INDEX = 0b011;
    private static final int UNREAD = 0b100;

    private final Frame[] frames;
    private final AtomicInteger spare = new AtomicInteger(0);
    private int writing = 1;
    private int reading = 2;

    /** The reader may hold this one, but never changes it. */
    private @Nullable Frame lastPut;

    FrameMailbox(int width, int height) {
        frames = new Frame[] {new Frame(width, height), new Frame(width, height), new Frame(width, height)};
    }

    /** Returns false, having done nothing, if the frame looks like the one before. */
    boolean put(Frame frame) {
        if (lastPut != null && lastPut.looksLike(frame)) {
            return false;
        }
        lastPut = frames[writing];
        lastPut.copyFrom(frame);
        writing = spare.getAndSet(writing | UNREAD) & INDEX;
        return true;
    }

    boolean hasNews() {
        return (spare.get() & UNREAD) != 0;
    }

    /** The frame stays as it is until the reader's next call. */
    Frame newest() {
        if (hasNews()) {
            reading = spare.getAndSet(reading) & INDEX;
        }
        return frames[reading];
    }
}
