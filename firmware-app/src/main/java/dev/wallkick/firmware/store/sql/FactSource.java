package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.FactSink;
import java.io.IOException;

/** Facts from outside the two copies. */
public interface FactSource {
    void giveTo(FactSink sink) throws IOException;
}
