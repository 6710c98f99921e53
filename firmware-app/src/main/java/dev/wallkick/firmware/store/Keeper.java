package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.old.OldFiles;
import dev.wallkick.firmware.store.old.OldFiles.Depth;
import dev.wallkick.firmware.store.sql.Copies;
import dev.wallkick.firmware.store.sql.DamageException;
import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Reading;
import dev.wallkick.firmware.store.sql.Reserve;
import dev.wallkick.firmware.store.value.DiskHealth;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the databases and the view in step with each other. Only the storage worker calls it, but for {@link #want}. */
final class Keeper {
    private static final int MOST_WANTED = 32;
    private static final int MOST_TRIES = 3;
    private static final int FACTS_PER_SLICE = 1000;

    /** A view needs no database to show what these kinds of fact do. */
    private static final Set<String> SHOWN_EXACTLY = Set.of("game", "name", "note", "count", "move");

    private final Unsaved unsaved;
    private final ReplayFiles replays;
    private final Storage storage;
    private final WallClock wallClock;
    private final DiskHealth health;
    private final boolean running;
    private final Reserve reserve = new Reserve();
    private volatile List<TableId> wanted = List.of();

    /** The state of the copies, the old files and the day when the view was last right. */
    private long state;

    private long oldHash;
    private long day = -1;

    private volatile boolean viewIsStale = true;
    private boolean reserveIsStale;
    private boolean reserveIsOwed;
    private boolean replaysAreDoubted;
    private boolean oldReplaysAreOwed;
    private boolean untidy;
    private boolean doubted;
    private long scrubbed;

    /** A command's store is not {@code running}: it loads no table unasked, and keeps no reserve. */
    Keeper(Unsaved unsaved, ReplayFiles replays, WallClock wallClock, DiskHealth health, boolean running) {
        this.unsaved = unsaved;
        this.replays = replays;
        this.storage = replays.storage;
        this.wallClock = wallClock;
        this.health = health;
        this.running = running;
    }

    /** Asks for a table's scores, and returns false if they have been asked for already. */
    synchronized boolean want(TableId table) {
        if (table.isAmong(wanted)) {
            return false;
        }
        List<TableId> more =
                new ArrayList<>(wanted.subList(Math.max(wanted.size() + 1 - MOST_WANTED, 0), wanted.size()));
        more.add(table);
        wanted = more;
        viewIsStale = true;
        return true;
    }

    /** Whether a save has work to do, even if there is no new fact. */
    boolean isBehind() {
        return untidy || reserveIsStale || (state != 0 && day != wallClock.day());
    }

    /** Reads the view again if the disk or the day has changed. The reserve can wait until after the first frame. */
    void read(boolean withReserve) throws IOException {
        try (Reading reading = new Reading(storage)) {
            boolean glancing = running && !withReserve;
            OldFiles old = new OldFiles(storage, glancing ? Depth.GLANCE : Depth.TABLES);
            boolean changed = reading.state() != state || old.hash != oldHash;
            replaysAreDoubted |= changed;
            reserveIsOwed |= changed && withReserve && !reserve.isAllIn(reading);
            boolean migrating = old.areNewTo(reading);
            if (migrating) {
                reading.include(old);
            }
            if (reserveIsOwed) {
                reading.include(reserve);
            }
            if (changed || viewIsStale || day != wallClock.day()) {
                readView(reading);
            }
            state = reading.state();
            oldHash = old.hash;
            viewIsStale |= migrating && glancing;
            if (withReserve && reserveIsStale && !migrating) {
                reserve.refill(reading, List.copyOf(unsaved.view().places().keySet()));
                reserveIsStale = false;
            }
            doubted |= reading.isDoubted();
            untidy = doubted || !reading.isTidy() || reading.failure() != null;
        } catch (IOException failure) {
            untidy = true;
            viewIsStale = true;
            throw failure;
        }
    }

    private void readView(Reading reading) throws IOException {
        viewIsStale = false;
        day = wallClock.day();
        View view = View.read(reading, unsaved.writer(), day, running ? View.LOADED_AT_FIRST : 0, wanted);
        // A save that failed may have reached the disk all the same.
        Set<Long> there = new HashSet<>();
        for (StoredFact draft : unsaved.drafts()) {
            if (reading.hasFact(draft.id())) {
                there.add(draft.id());
            }
        }
        unsaved.rebase(view, reading.state(), there);
        reserveIsStale = running && (reading.hasCopy() || view.hasGames);
    }

    /**
     * Saves the unsaved facts, after joining and mending whatever is on the disk.
     *
     * @return why one copy could not be saved, or null if both were
     */
    @Nullable
    IOException save() throws IOException {
        boolean hasNews = !unsaved.drafts().isEmpty();
        if (!hasNews || reserveIsStale) {
            read(true);
        }
        for (int tries = 0; hasNews || untidy; tries++) {
            if (tries == MOST_TRIES) {
                throw new IOException("the two copies of the scores cannot be made to agree");
            }
            try {
                IOException partly = write();
                hasNews = false;
                if (viewIsStale || day != wallClock.day()) {
                    read(true);
                }
                if (partly != null) {
                    return partly;
                }
            } catch (DamageException damage) {
                doubted = true;
                untidy = true;
            } catch (IOException failure) {
                // What can still be read should be shown.
                read(true);
                throw failure;
            }
        }
        return null;
    }

    private @Nullable IOException write() throws IOException {
        List<String> copied = new ArrayList<>();
        try (Copies copies = openCopies()) {
            if (copies.state() != state || reserveIsOwed) {
                viewIsStale = true;
                replaysAreDoubted = true;
                if (!reserve.isAllIn(copies)) {
                    reserve.giveTo(copies);
                    health.log.accept(
                            "Other score files turned up in the state folder, and were joined with the scores in memory.");
                }
            }
            OldFiles old = new OldFiles(storage, Depth.WHOLE);
            if (old.areNewTo(copies)) {
                viewIsStale = true;
                migrate(old, copies, copied);
            }
            commitDrafts(copies);
            if (copies.failure() == null) {
                // Otherwise they may have taken the room that the second copy needs.
                copied.clear();
            }
            state = copies.state();
            oldHash = old.hash;
            viewIsStale |= doubted || reserveIsStale;
            reserveIsOwed = false;
            doubted = false;
            IOException partly = copies.failure() == null ? old.failure() : copies.failure();
            untidy = partly != null;
            return partly;
        } finally {
            replays.deleteIfPossible(copied);
        }
    }

    /** It can take minutes, so new games are saved as they come. After a cut it is told again, which adds no fact twice. */
    private void migrate(OldFiles old, Copies copies, List<String> copied) throws IOException {
        old.giveTo(fact -> {
            copies.cabinet(fact.cabinet());
            saveMeanwhile(copies);
            copies.add(fact);
        });
        old.damaged.forEach(
                file -> health.foundDamage(file + " of an earlier release is damaged, and is left as it is."));
        // They go first, so that no cut skips them. If that failed, the scores go first.
        if (!oldReplaysAreOwed) {
            oldReplaysAreOwed = true;
            replays.copyFrom(replays, new Queries(copies), copied, game -> saveMeanwhile(copies));
        }
        if (old.failure() == null) {
            copies.add(Facts.imported(old.hash));
        }
    }

    private void saveMeanwhile(Copies copies) throws IOException {
        if (!unsaved.drafts().isEmpty()) {
            try {
                saveReplays();
            } catch (IOException noRoom) {
                // It is tried again, and reported, when this save ends.
            }
            commitDrafts(copies);
        }
    }

    private void commitDrafts(Copies copies) throws IOException {
        List<StoredFact> added = new ArrayList<>();
        Set<Long> ids = new HashSet<>();
        for (StoredFact draft : unsaved.drafts()) {
            if (!copies.hasFact(draft.id())) {
                added.add(copies.addDraft(draft, unsaved.writer()));
            }
            ids.add(draft.id());
            // In an event a name can hide a game or uncover one.
            viewIsStale |= !SHOWN_EXACTLY.contains(draft.kind())
                    || (draft.kind().equals("name") && unsaved.view().event() != 0);
        }
        copies.commit();
        unsaved.wereSaved(ids);
        reserveIsStale |= running && !reserve.keep(added);
    }

    /** Returns false while the disk lacks something that the answer might depend on. */
    boolean answer(Enquiry<?> question) {
        if (unsaved.hasUnsavedGames()) {
            return false;
        }
        try (Reading reading = new Reading(storage)) {
            question.putTo(new Queries(reading));
        } catch (IOException unreadable) {
            untidy = true;
        }
        return true;
    }

    Copies openCopies() throws IOException {
        return new Copies(storage, doubted, health);
    }

    /** Writes the replays that wait, and any that went with a folder that has been replaced. */
    void saveReplays() throws IOException {
        boolean check = replaysAreDoubted;
        replaysAreDoubted = false;
        replays.save(check);
    }

    /** Copies the replays of old score files to their new names, and deletes those that are over the budget. */
    void tidyReplays() throws IOException {
        boolean copying = oldReplaysAreOwed && !untidy;
        if (copying || replays.wantTidying()) {
            List<String> written = new ArrayList<>();
            try (Reading reading = new Reading(storage)) {
                if (copying) {
                    oldReplaysAreOwed = false;
                    replays.copyFrom(replays, new Queries(reading), written, game -> {});
                    written.clear();
                }
                replays.tidy(new Queries(reading), wallClock.day());
            } catch (IOException noRoom) {
                // The old files go on serving.
                replays.deleteIfPossible(written);
            }
        }
    }

    /** Checks the next slice of both copies, and returns whether the pass has more. The next save mends any damage. */
    boolean scrub() {
        if (state == 0) {
            return false;
        }
        boolean more = false;
        try (Reading reading = new Reading(storage)) {
            more = reading.scrub(scrubbed, FACTS_PER_SLICE);
            doubted |= reading.isDoubted();
            untidy |= doubted || !reading.isTidy();
        } catch (IOException unreadable) {
            untidy = true;
        }
        scrubbed = more ? scrubbed + FACTS_PER_SLICE : 0;
        return more;
    }
}
