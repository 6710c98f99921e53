package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.DiskHealth;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Both copies, open for a save, mended and holding the same facts. A copy that fails is left behind, and the other goes
 * on. Nothing that is added lasts until it is committed.
 */
public final class Copies implements Queryable, Sink<StoredFact>, AutoCloseable {
    public static final int MOST_SET_ASIDE = 100;

    private static final String JOURNAL = "-journal";
    private static final long SEQS_PER_SECOND = 1000;

    private final Storage storage;
    private final boolean examined;
    private Pair pair;
    private long cabinet;

    /**
     * The caller has the turn to save.
     *
     * @param examine whether to read both copies from end to end, and derive their tables afresh
     * @param health is told of a copy that is set aside
     * @throws DamageException here or later, if it is worth trying again with {@code examine}
     */
    public Copies(Storage storage, boolean examine, DiskHealth health) throws IOException {
        this.storage = storage;
        examined = examine;
        pair = new Pair(storage, Database.Use.WRITE);
        try {
            for (Database copy : List.copyOf(pair.open)) {
                if (examine && !copy.isSound()) {
                    pair.damaged.add(copy.name);
                } else if (examine) {
                    each(Database::deriveAfresh, List.of(copy));
                }
            }
            if (!pair.damaged.isEmpty()) {
                replaceDamaged(health);
            }
            join();
        } catch (IOException failure) {
            close();
            throw failure;
        }
    }

    private void replaceDamaged(DiskHealth health) throws IOException {
        List<String> damaged = pair.damaged;
        List<String> kept = new ArrayList<>();
        pair.close();
        for (String name : damaged) {
            List<String> files = storage.list();
            int number = 1;
            while (files.contains("damaged-" + number + ".db")) {
                number++;
            }
            if (number > MOST_SET_ASIDE) {
                throw new IOException(name + " is damaged, and " + MOST_SET_ASIDE
                        + " damaged files are already set aside. Delete damaged-*.db, and replace the card.");
            }
            String aside = "damaged-" + number + ".db";
            storage.rename(name, aside);
            if (files.contains(name + JOURNAL)) {
                storage.rename(name + JOURNAL, aside + JOURNAL);
            }
            kept.add(aside);
            health.foundDamage(name + " was damaged, and is kept as " + aside + ".");
        }
        pair = new Pair(storage, Database.Use.WRITE);
        join();
        for (String aside : kept) {
            try (Database wreck = Database.open(storage, aside, Database.Use.READ)) {
                if (wreck != null) {
                    // So that SQLite reads on in a file that is shorter than it says.
                    wreck.execute("PRAGMA writable_schema = ON");
                    wreck.give(0, Long.MAX_VALUE, this);
                }
            } catch (DamageException | ForeignFileException nothingLeft) {
                // The file stays, for whoever can make more of it.
            }
        }
        commit();
    }

    private void join() throws IOException {
        each(copy -> {
            long its = copy.number("SELECT cabinet FROM meta");
            cabinet = its == 0 ? cabinet : its;
        });
        if (differ()) {
            Database first = pair.open.get(0);
            Database second = pair.open.get(1);
            Database ahead = first.facts() >= second.facts() ? first : second;
            Database behind = ahead == first ? second : first;
            // After a power cut, all that one copy lacks is at the end of the other.
            each(copy -> ahead.give(copy.facts(), Long.MAX_VALUE, copy::add), List.of(behind));
            if (differ()) {
                each(copy -> (copy == first ? second : first).give(0, Long.MAX_VALUE, copy::add));
            }
            if (differ()) {
                throw new DamageException(behind.name, null);
            }
            // It catches up before the other is written, or a second cut could leave only the shorter one readable.
            if (pair.open.contains(behind)) {
                each(copy -> copy.commit(cabinet), List.of(behind));
            }
        }
    }

    private boolean differ() throws IOException {
        each(Database::derive);
        return pair.open.size() > 1
                && pair.open.get(0).state() != pair.open.get(1).state();
    }

    /** As {@link Reading#state}. */
    public long state() throws IOException {
        return pair.open.get(0).state();
    }

    /** Names this state folder in the facts that are made in it. It takes the name offered if it has none yet. */
    public long cabinet(long offered) {
        cabinet = cabinet == 0 ? offered : cabinet;
        return cabinet;
    }

    @Override
    public void add(StoredFact fact) throws IOException {
        each(copy -> copy.add(fact));
    }

    /** Adds a draft as the latest fact. A date, where there is one, orders it among those of other cabinets too. */
    public StoredFact addDraft(StoredFact draft, long writer) throws IOException {
        long seq = Math.max(number("SELECT seq FROM meta") + 1, draft.at().epochSeconds() * SEQS_PER_SECOND);
        StoredFact fact = draft.by(writer, cabinet(writer), seq);
        add(fact);
        return fact;
    }

    @Override
    public List<Row> rows(String sql, Object... arguments) throws IOException {
        each(Database::derive);
        return pair.open.get(0).rows(sql, arguments);
    }

    /** For a command that may add a great many facts. */
    public void enlargeCaches() throws IOException {
        each(Database::enlargeCache);
    }

    /** For temporary tables, which {@link #rows} can then read. */
    public void run(String sql, Object... arguments) throws IOException {
        each(Database::derive);
        pair.open.get(0).run(sql, arguments);
    }

    /** Commits the first copy and then the second, and fails only if neither could be. */
    public void commit() throws IOException {
        each(copy -> copy.commit(cabinet));
    }

    /** As {@link #commit}, but commits neither if one has been left behind, or if the first cannot be. */
    public void commitBoth() throws IOException {
        each(Database::derive);
        if (pair.failure != null) {
            throw pair.failure;
        }
        pair.open.get(0).commit(cabinet);
        commit();
    }

    /** Why one copy was left behind. */
    public @Nullable IOException failure() {
        return pair.failure;
    }

    @Override
    public void close() {
        pair.close();
    }

    private void each(Sink<Database> step) throws IOException {
        each(step, List.copyOf(pair.open));
    }

    private void each(Sink<Database> step, List<Database> copies) throws IOException {
        for (Database copy : copies) {
            try {
                step.add(copy);
            } catch (IOException failure) {
                if (failure instanceof DamageException && !examined) {
                    throw failure;
                }
                copy.close();
                pair.open.remove(copy);
                pair.failure = pair.failure == null ? failure : pair.failure;
            }
        }
        if (pair.open.isEmpty()) {
            throw Objects.requireNonNullElse(pair.failure, new DamageException(Pair.NAMES.get(0), null));
        }
    }
}
