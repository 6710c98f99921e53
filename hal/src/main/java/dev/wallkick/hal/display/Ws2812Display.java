package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.io.IOException;

/** WS2812 and SK6812 on the SPI data line. Four SPI bits draw the pulse of one LED bit. */
final class Ws2812Display extends ColourDisplay {
    private static final int ZERO_PULSE = 0b1000;
    private static final int LONG_ONE_PULSE = 0b1110;
    private static final int SHORT_ONE_PULSE = 0b1100;
    private static final int BYTES_PER_LEVEL = 4;

    /** The line may idle high before a transfer, which the first LED would take for a bit. */
    private static final int LEAD_MICROS = 50;

    /** Newer WS2812Bs latch only after 280 microseconds. */
    private static final int LATCH_MICROS = 300;

    private final Link link;
    private final boolean hasWhite;
    private final int leadBytes;
    private final byte[] transfer;

    /** The SPI byte for each pair of LED bits. */
    private final byte[] pulses = new byte[4];

    Ws2812Display(DisplaySettings settings, Link link, Clock clock) throws HardwareException {
        super(settings);
        this.link = link;
        hasWhite = settings.type() == DisplayType.SK6812;
        leadBytes = bytesLasting(LEAD_MICROS, settings);
        transfer = new byte[frameBytes(settings, ledCount())];
        requireOneTransfer(transfer.length, link);
        int onePulse = settings.type() == DisplayType.WS2812 ? LONG_ONE_PULSE : SHORT_ONE_PULSE;
        for (int bits = 0; bits < pulses.length; bits++) {
            int first = (bits & 2) == 0 ? ZERO_PULSE : onePulse;
            int second = (bits & 1) == 0 ? ZERO_PULSE : onePulse;
            pulses[bits] = (byte) (first << 4 | second);
        }
    }

    static int frameBytes(DisplaySettings settings, int leds) {
        int levelsPerLed = settings.type() == DisplayType.SK6812 ? COLOURS + 1 : COLOURS;
        return bytesLasting(LEAD_MICROS, settings)
                + leds * levelsPerLed * BYTES_PER_LEVEL
                + bytesLasting(LATCH_MICROS, settings);
    }

    private static int bytesLasting(int micros, DisplaySettings settings) {
        return (int) Math.ceil((double) micros * settings.connection().spiHertz() / (Byte.SIZE * 1e6));
    }

    @Override
    void send(byte[] levels) throws IOException {
        int at = leadBytes;
        for (int from = 0; from < levels.length; from += COLOURS) {
            int first = levels[from] & 0xFF;
            int second = levels[from + 1] & 0xFF;
            int third = levels[from + 2] & 0xFF;
            int white = hasWhite ? Math.min(first, Math.min(second, third)) : 0;
            at = put(first - white, at);
            at = put(second - white, at);
            at = put(third - white, at);
            if (hasWhite) {
                at = put(white, at);
            }
        }
        link.send(transfer, transfer.length);
    }

    private int put(int level, int at) {
        transfer[at] = pulses[level >> 6];
        transfer[at + 1] = pulses[level >> 4 & 3];
        transfer[at + 2] = pulses[level >> 2 & 3];
        transfer[at + 3] = pulses[level & 3];
        return at + BYTES_PER_LEVEL;
    }
}
