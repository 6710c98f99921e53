package dev.wallkick.hal;

import java.io.IOException;

/** A panel of LEDs. Only its display thread calls it. */
public interface Display {
    int width();

    int height();

    /**
     * Sends a whole picture at {@link Frame#brightness()}, allocating nothing. Blocks while the link does. After a
     * failure the next call starts afresh.
     */
    void show(Frame frame) throws IOException;
}
