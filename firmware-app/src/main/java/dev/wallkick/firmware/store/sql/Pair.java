package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.NewerFormatException;
import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The two copies, as far as they could be opened. */
final class Pair implements AutoCloseable {
    static final List<String> NAMES = List.of("scores-a.db", "scores-b.db");

    final List<Database> open = new ArrayList<>();
    final List<String> damaged = new ArrayList<>();

    /** Why a copy is neither open, nor damaged, nor missing. */
    @Nullable
    IOException failure;

    /** Copies of a later format are left as they are. One that alone says so, and only once, is damaged. */
    Pair(Storage storage, Database.Use use) throws NewerFormatException {
        int later = 0;
        for (String name : NAMES) {
            Database copy = null;
            int version = 0;
            try {
                copy = Database.open(storage, name, use);
                version = copy == null ? 0 : copy.version();
                boolean hasSchema = copy != null && copy.checkSchema();
                if (copy != null && use == Database.Use.WRITE) {
                    copy.prepareToWrite(hasSchema);
                }
                if (copy != null && (hasSchema || use == Database.Use.WRITE)) {
                    open.add(copy);
                    copy = null;
                }
            } catch (NewerFormatException newer) {
                close();
                throw newer;
            } catch (DamageException | ForeignFileException spoilt) {
                damaged.add(name);
                later = Math.max(later, version);
            } catch (IOException unreadable) {
                failure = failure == null ? unreadable : failure;
            } finally {
                if (copy != null) {
                    copy.close();
                }
            }
        }
        if (later > NewerFormatException.FORMAT && damaged.size() == NAMES.size()) {
            throw new NewerFormatException(damaged.get(0), later);
        }
    }

    @Override
    public void close() {
        for (Database copy : open) {
            copy.close();
        }
        open.clear();
    }
}
