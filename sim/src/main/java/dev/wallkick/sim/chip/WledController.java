package dev.wallkick.sim.chip;

import java.io.IOException;

/** WLED with a plain strip, taking RGB over DDP. It shows what it has gathered when a packet says "push". */
final class WledController extends ColourChips {
    private static final int DATA_AT = 10;
    private static final int MOST_DATA = 480 * 3;

    private final int[] incoming;

    WledController(int leds) {
        super(leds);
        incoming = new int[leds];
    }

    @Override
    public boolean receive(byte[] data, int length, int hertz) throws IOException {
        if (length < DATA_AT || (data[0] & 0xFE) != 0x40 || (data[1] & 0xF0) != 0 || data[2] != 0x0B || data[3] != 1) {
            throw new IOException("The packet is not DDP version 1 with 8-bit RGB for the default output.");
        }
        int offset = data[4] << 24 | levelsAt(data, 5);
        int count = (data[8] & 0xFF) << 8 | (data[9] & 0xFF);
        if (count != length - DATA_AT || count > MOST_DATA || count % 3 != 0 || offset < 0 || offset % 3 != 0) {
            throw new IOException("The DDP packet's offset or length is not a whole number of its pixels.");
        }
        for (int at = DATA_AT, led = offset / 3; at < length && led < incoming.length; at += 3, led++) {
            incoming[led] = levelsAt(data, at);
        }
        boolean push = (data[0] & 1) != 0;
        if (push) {
            System.arraycopy(incoming, 0, shown, 0, shown.length);
        }
        return push;
    }
}
