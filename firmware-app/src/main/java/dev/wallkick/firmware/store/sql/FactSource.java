package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import java.io.IOException;

/** Facts from outside the two copies. */
public interface FactSource {
    void giveTo(Sink<StoredFact> sink) throws IOException;
}
