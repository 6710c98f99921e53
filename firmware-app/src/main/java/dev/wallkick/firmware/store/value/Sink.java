package dev.wallkick.firmware.store.value;

import java.io.IOException;

/** Takes things one at a time, so that no list of them need fit in memory. */
public interface Sink<T> {
    void add(T next) throws IOException;
}
