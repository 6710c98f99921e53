package dev.wallkick.firmware.store.value;

import java.io.IOException;

/** Takes facts one at a time, so that no list of them need fit in memory. */
public interface FactSink {
    void add(StoredFact fact) throws IOException;
}
