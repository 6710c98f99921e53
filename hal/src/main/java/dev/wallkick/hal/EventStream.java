package dev.wallkick.hal;

import java.io.FilterInputStream;
import java.io.InputStream;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A stream of evdev records. A real device can also be asked how it stands; this class, for a FIFO, cannot. */
public class EventStream extends FilterInputStream {
    public EventStream(InputStream records) {
        super(records);
    }

    /** The codes of the keys that are down now, or null if the stream cannot say. */
    public @Nullable BitSet heldKeys() {
        return null;
    }

    /** Where an axis stands now, or null if the stream cannot say or has no such axis. */
    public @Nullable Integer position(int axis) {
        return null;
    }
}
