package dev.wallkick.hal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A panel of LEDs. Only its display thread calls it. */
public interface Display {
    int width();

    int height();

    /**
     * Sends a whole picture at {@link Frame#brightness()}, allocating nothing. Blocks while the link does. After a
     * failure the next call starts afresh.
     */
    void show(Frame frame) throws IOException;

    /** Passes on {@link Link#takeRefusal}. */
    default @Nullable String takeRefusal() {
        return null;
    }
}
