package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.value.FactSink;
import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The score files of releases 1 and 2, as facts. The same files always give the same facts. */
public final class OldFiles {
    public static final List<String> NAMES = List.of("scores-a.bin", "scores-b.bin");

    /** How long the reader can wait. Only {@link #WHOLE} gives facts that are fit to keep. */
    public enum Depth {
        /** For the first frame: as {@link #TABLES}, but with no games if there are many. */
        GLANCE,
        /** No replay is played, so no game has its grade or level. */
        TABLES,
        WHOLE
    }

    private OldFiles() {}

    /** Gives the facts of whichever are sound, and returns the names of the damaged ones. Writes nothing. */
    public static List<String> read(Storage storage, Depth depth, FactSink sink) throws IOException {
        List<String> damaged = new ArrayList<>();
        List<OldFile> sound = new ArrayList<>();
        IOException unreadable = null;
        for (String name : NAMES) {
            byte[] bytes = {};
            try {
                bytes = storage.read(name);
            } catch (ForeignFileException notOurs) {
                damaged.add(name);
            } catch (IOException failure) {
                unreadable = failure;
            }
            OldFile file = OldFileReader.read(bytes, name);
            if (file != null) {
                sound.add(file);
            } else if (bytes.length > 0) {
                damaged.add(name);
            }
        }
        if (sound.size() == 2 && sound.get(0).origin() == sound.get(1).origin()) {
            // They are alike, or a power cut left them a save apart.
            sound.remove(sound.get(0).sequence() < sound.get(1).sequence() ? 0 : 1);
        }
        for (OldFile file : sound) {
            new Retelling(file, sink).tell(new OldReplays(storage, file.version(), depth), depth);
        }
        if (unreadable != null) {
            throw unreadable;
        }
        return damaged;
    }
}
