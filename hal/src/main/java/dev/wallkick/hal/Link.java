package dev.wallkick.hal;

import java.io.IOException;

/** A one-way wire to a display. Only that display's thread calls it. */
public interface Link {
    /** The most that one {@link #send} can carry. */
    int maxBytes();

    /** Sends one SPI transfer or one datagram, whole or not at all. May block for its time on the wire. */
    void send(byte[] data, int length) throws IOException;
}
