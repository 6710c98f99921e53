package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.io.IOException;
import java.io.InterruptedIOException;

/** WS2801 LEDs, which take three bare bytes each, and show them once the clock has rested. */
final class Ws2801Display extends ColourDisplay {
    /** Twice the 500 microseconds that they need. A frame that came sooner would pass through them unseen. */
    private static final long LATCH_MILLIS = 1;

    private final Link link;
    private final Clock clock;
    private long latchedAt;

    Ws2801Display(DisplaySettings settings, Link link, Clock clock) throws HardwareException {
        super(settings);
        requireOneTransfer(ledCount() * COLOURS, link);
        this.link = link;
        this.clock = clock;
        latchedAt = clock.nanos();
    }

    @Override
    void send(byte[] levels) throws IOException {
        if (clock.nanos() - latchedAt < 0) {
            awaitLatch();
        }
        link.send(levels, levels.length);
        latchedAt = clock.nanos() + LATCH_MILLIS * 1_000_000;
    }

    /** Sleeps, since the offer of the next frame would cut a parked thread's wait short. */
    private static void awaitLatch() throws InterruptedIOException {
        try {
            Thread.sleep(LATCH_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The frame was not sent");
        }
    }
}
