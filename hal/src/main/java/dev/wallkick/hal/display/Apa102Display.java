package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Link;
import java.io.IOException;

/** APA102 and SK9822. They have a clock line, so a frame may be split to fit any SPI buffer. */
final class Apa102Display extends ColourDisplay {
    private static final int BYTES_PER_LED = 4;
    private static final int START_BYTES = 4;

    /** An SK9822 shows a frame only after these further zeros. */
    private static final int LATCH_BYTES = 4;

    /** Each LED delays the data by half a clock, so one more byte is needed for every sixteen. */
    private static final int LEDS_PER_END_BYTE = 16;

    /** The five brightness bits stay at full, because an APA102 dims by them with a slow, visible flicker. */
    private static final byte LED_HEADER = (byte) 0xFF;

    private final Link link;
    private final byte[] stream;
    private final byte[] transfer;

    Apa102Display(DisplaySettings settings, Link link, Clock clock) {
        super(settings);
        this.link = link;
        int endBytes = (ledCount() + LEDS_PER_END_BYTE - 1) / LEDS_PER_END_BYTE;
        stream = new byte[START_BYTES + ledCount() * BYTES_PER_LED + LATCH_BYTES + endBytes];
        transfer = new byte[Math.min(stream.length, link.maxBytes())];
    }

    @Override
    void send(byte[] levels) throws IOException {
        for (int from = 0, at = START_BYTES; from < levels.length; from += COLOURS, at += BYTES_PER_LED) {
            stream[at] = LED_HEADER;
            stream[at + 1] = levels[from];
            stream[at + 2] = levels[from + 1];
            stream[at + 3] = levels[from + 2];
        }
        for (int sent = 0; sent < stream.length; sent += transfer.length) {
            int length = Math.min(transfer.length, stream.length - sent);
            System.arraycopy(stream, sent, transfer, 0, length);
            link.send(transfer, length);
        }
    }
}
