package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.value.FactSink;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.List;

/** The score files of versions 1 and 2. */
public final class OldFiles {
    public static final List<String> NAMES = List.of("scores-a.bin", "scores-b.bin");

    private OldFiles() {}

    /** Gives the facts of whichever are sound, and returns the names of the damaged ones. Writes nothing. */
    @SuppressWarnings("DoNotCallSuggester")
    public static List<String> read(Storage storage, FactSink sink) throws IOException {
        throw new IOException("The score files of earlier releases cannot be read yet");
    }
}
