package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Link;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The Distributed Display Protocol, as WLED reads it. */
final class DdpDisplay extends ColourDisplay {
    static final String ADVICE =
            "In WLED's sync settings, tick \"Force max brightness\", or the game will be half as bright"
                    + " and its ghost piece may vanish.";

    private static final int HEADER_BYTES = 10;
    private static final int MAX_DATA_BYTES = 1440;
    private static final int VERSION_1 = 0x40;
    private static final int PUSH = 0x01;
    private static final int LAST_SEQUENCE = 15;
    private static final byte RGB_8_BITS = 0x0B;
    private static final byte DEFAULT_OUTPUT = 0x01;

    private final Link link;
    private final ByteBuffer packet = ByteBuffer.allocate(HEADER_BYTES + MAX_DATA_BYTES);
    private int sequence;

    DdpDisplay(DisplaySettings settings, Link link, Clock clock) {
        super(settings);
        this.link = link;
    }

    @Override
    public @Nullable String takeRefusal() {
        return link.takeRefusal();
    }

    @Override
    void send(byte[] levels) throws IOException {
        for (int offset = 0; offset < levels.length; offset += MAX_DATA_BYTES) {
            int length = Math.min(MAX_DATA_BYTES, levels.length - offset);
            boolean last = offset + length == levels.length;
            sequence = sequence % LAST_SEQUENCE + 1;
            packet.clear()
                    .put((byte) (last ? VERSION_1 | PUSH : VERSION_1))
                    .put((byte) sequence)
                    .put(RGB_8_BITS)
                    .put(DEFAULT_OUTPUT)
                    .putInt(offset)
                    .putShort((short) length)
                    .put(levels, offset, length);
            link.send(packet.array(), packet.position());
        }
    }
}
