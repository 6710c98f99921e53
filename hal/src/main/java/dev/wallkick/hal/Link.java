package dev.wallkick.hal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A one-way wire to a display. Only that display's thread calls it. */
public interface Link {
    /** The most that one {@link #send} can carry. */
    int maxBytes();

    /** Sends one SPI transfer or one datagram, whole or not at all. May block for its time on the wire. */
    void send(byte[] data, int length) throws IOException;

    /**
     * The cause and the fix, if the far end has turned away something sent before; each refusal is told once. It is no
     * failure of {@link #send}, since the far end may be back already.
     */
    default @Nullable String takeRefusal() {
        return null;
    }
}
