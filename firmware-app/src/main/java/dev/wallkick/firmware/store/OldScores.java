package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.old.OldFiles;
import dev.wallkick.firmware.store.sql.FactSource;
import dev.wallkick.firmware.store.sql.Queryable;
import dev.wallkick.firmware.store.value.FactSink;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.NewerFormatException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The score files of earlier releases in a folder. They are read once for each content, and never changed. */
final class OldScores implements FactSource {
    /** Names that content, or is 0 if there are no such files. */
    final long hash;

    /** What reading them found. */
    List<String> damaged = List.of();

    @Nullable
    IOException failure;

    private final Storage storage;
    private final OldFiles.Depth depth;

    OldScores(Storage storage, OldFiles.Depth depth) {
        this.storage = storage;
        this.depth = depth;
        long all = 0;
        for (String name : OldFiles.NAMES) {
            try {
                all = Hashes.mix(all, storage.read(name));
            } catch (IOException unreadable) {
                all = Hashes.mix(all, name);
            }
        }
        hash = all;
    }

    boolean areNewTo(Queryable database) throws IOException {
        return hash != 0 && !database.hasFact(hash);
    }

    /** Files that cannot be read are tried again later, and keep no other score from being read or saved. */
    @Override
    public void giveTo(FactSink sink) throws IOException {
        boolean[] inSink = {false};
        try {
            damaged = OldFiles.read(storage, depth, fact -> {
                inSink[0] = true;
                sink.add(fact);
                inSink[0] = false;
            });
        } catch (IOException unreadable) {
            if (inSink[0] || unreadable instanceof NewerFormatException) {
                throw unreadable;
            }
            failure = unreadable;
        }
    }

    /** Comes after all their facts and replays. */
    void markAsRead(FactSink sink) throws IOException {
        if (failure == null) {
            sink.add(Facts.imported(hash));
        }
    }
}
