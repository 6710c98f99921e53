package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.sql.FactSource;
import dev.wallkick.firmware.store.sql.Queryable;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The score files of releases 1 and 2, as facts. They are read once for each content, and never changed. */
public final class OldFiles implements FactSource {
    public static final List<String> NAMES = List.of("scores-a.bin", "scores-b.bin");

    /** How long the reader can wait. Only {@link #WHOLE} gives facts that are fit to keep. */
    public enum Depth {
        /** For the first frame: as {@link #TABLES}, but with no games if there are many. */
        GLANCE,
        /** No replay is played, so no game has its grade or level. */
        TABLES,
        WHOLE
    }

    /** Names that content, or is 0 if there are no such files. */
    public final long hash;
    /** Those that reading has found so. */
    public final Set<String> damaged = new TreeSet<>();

    private final Storage storage;
    private final Depth depth;
    private @Nullable IOException failure;

    public OldFiles(Storage storage, Depth depth) {
        this.storage = storage;
        this.depth = depth;
        long all = 0;
        for (String name : NAMES) {
            all = Hashes.mix(all, read(name));
        }
        hash = failure == null && damaged.isEmpty() ? all : Hashes.mix(all, "in part");
    }

    public boolean areNewTo(Queryable database) throws IOException {
        return hash != 0 && !database.hasFact(hash);
    }

    /** Why a file could not be read. It is tried again later, and keeps no other score from being read or saved. */
    public @Nullable IOException failure() {
        return failure;
    }

    /** Gives the facts of whichever are sound. The same files always give the same facts. */
    @Override
    public void giveTo(Sink<StoredFact> sink) throws IOException {
        List<OldFile> sound = new ArrayList<>();
        for (String name : NAMES) {
            byte[] bytes = read(name);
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
            new Retelling(file, sink).tell(new OldReplays(storage, file.version(), depth));
        }
    }

    private byte[] read(String name) {
        try {
            return storage.read(name);
        } catch (ForeignFileException notOurs) {
            damaged.add(name);
        } catch (IOException unreadable) {
            failure = unreadable;
        }
        return new byte[0];
    }
}
