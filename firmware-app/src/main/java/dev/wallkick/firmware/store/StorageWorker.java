package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.old.OldFiles;
import dev.wallkick.firmware.store.sql.Copies;
import dev.wallkick.firmware.store.sql.Reading;
import dev.wallkick.firmware.store.value.DiskHealth;
import dev.wallkick.firmware.store.value.FolderWatch;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Does the store's disk work. Its thread alternates {@link #awaitWork} and {@link #step}; tests only step it. */
public final class StorageWorker {
    private static final long NANOS_BETWEEN_SLICES = TimeUnit.SECONDS.toNanos(1);
    private static final long NANOS_BETWEEN_SCRUBS = TimeUnit.DAYS.toNanos(1);

    /** Whose store it works for. */
    enum Role {
        CABINET,
        COMMAND,
        STAND_IN
    }

    final ReplayFiles replays;
    final AtomicReference<byte @Nullable []> latestReplay = new AtomicReference<>();
    final AtomicReference<byte @Nullable []> crashReplay = new AtomicReference<>();

    private final Storage storage;
    private final Clock clock;
    private final WallClock wallClock;
    private final Role role;
    private final DiskHealth health;
    private final Keeper keeper;
    private final FolderWatch watch;
    private final Semaphore doorbell = new Semaphore(0);
    private volatile boolean asked;
    private volatile @Nullable Score wanted;
    private volatile @Nullable Fetched fetched;
    private final AtomicReference<@Nullable Enquiry<?>> question = new AtomicReference<>();
    private boolean closedAtStart;
    private long scrubAt;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Fetched(long game, byte @Nullable [] bytes) {}

    StorageWorker(Unsaved unsaved, Storage storage, Clock clock, WallClock wallClock, Role role) {
        this.storage = storage;
        this.clock = clock;
        this.wallClock = wallClock;
        this.role = role;
        replays = new ReplayFiles(storage);
        health = new DiskHealth(clock, role == Role.CABINET ? line -> Logger.warn("{}", line) : line -> {});
        keeper = new Keeper(unsaved, replays, wallClock, health, role == Role.CABINET);
        List<String> watched = new ArrayList<>(Reading.NAMES);
        watched.addAll(OldFiles.NAMES);
        watch = new FolderWatch(storage, clock, watched);
        scrubAt = clock.nanos() + NANOS_BETWEEN_SLICES;
    }

    /** Blocks until there is something to save or read, or it is time to try again or to look at the files. */
    public void awaitWork() throws InterruptedException {
        if (doorbell.tryAcquire(Math.min(health.nanosToRetry(), FolderWatch.LOOK_EVERY_NANOS), TimeUnit.NANOSECONDS)) {
            doorbell.drainPermits();
        }
    }

    /** Does the work that is due, and returns whether there was any. With none, only the storage may allocate. */
    public synchronized boolean step() {
        wallClock.step();
        if (clock.nanos() - scrubAt >= 0) {
            scrubAt = clock.nanos() + (keeper.scrub() ? NANOS_BETWEEN_SLICES : NANOS_BETWEEN_SCRUBS);
        }
        long toRetry = health.nanosToRetry();
        boolean saving = watch.hasSettledOnAChange()
                || asked
                || toRetry == 0
                || (toRetry == Long.MAX_VALUE && keeper.isBehind());
        if (saving) {
            flush();
        }
        Enquiry<?> open = question.get();
        if (open != null && keeper.answer(open)) {
            question.compareAndSet(open, null);
        }
        Score game = wanted;
        Fetched held = fetched;
        if (game != null && (held == null || held.game() != game.id())) {
            fetched = new Fetched(game.id(), replays.load(game));
            return true;
        }
        return saving;
    }

    /** Tries now to save all that is unsaved, after any save in progress, and returns whether one copy has it all. */
    public synchronized boolean flush() {
        asked = false;
        if (role == Role.STAND_IN) {
            return true;
        }
        try {
            IOException partly;
            storage.beginSave();
            try {
                partly = saveAll();
            } finally {
                storage.endSave();
            }
            if (closedAtStart) {
                storage.requireWritable();
                closedAtStart = false;
            }
            if (partly == null) {
                health.succeeded();
            } else {
                health.failed("Only one copy is saved: ", partly);
            }
            return true;
        } catch (InterruptedIOException busy) {
            asked = true;
            health.keptWaiting(busy);
            return false;
        } catch (IOException failure) {
            health.failed(failure);
            return false;
        }
    }

    /** Checks every fact of both copies now, and mends what it finds. A running cabinet does so by itself, in slices. */
    public synchronized boolean scrub() {
        for (boolean more = true; more; ) {
            more = keeper.scrub();
        }
        return flush();
    }

    synchronized void load() {
        if (role == Role.COMMAND) {
            wallClock.step();
        }
        read();
        try {
            storage.requireWritable();
        } catch (IOException closed) {
            // The worker reports it, after the first frame and before any score is at stake.
            closedAtStart = true;
            wake();
        }
    }

    /** Has a table's scores read: by the worker for a cabinet, and at once for a command. */
    void want(TableId table) {
        if (keeper.want(table)) {
            if (role == Role.COMMAND) {
                read();
            } else {
                wake();
            }
        }
    }

    synchronized long restore(Restore restore) throws IOException, BadInputException {
        long added;
        storage.beginSave();
        try {
            keeper.save();
            try (Copies copies = keeper.openCopies()) {
                added = restore.into(copies, replays);
            }
        } finally {
            storage.endSave();
        }
        read();
        return added;
    }

    /** It takes the place of any question that still waits. */
    <T> Enquiry<T> ask(Enquiry.Query<T> query) {
        Enquiry<T> next = new Enquiry<>(query);
        question.set(role == Role.CABINET ? next : null);
        ring();
        return next;
    }

    void wake() {
        asked = true;
        ring();
    }

    List<String> problems() {
        return health.problems();
    }

    void keep(AtomicReference<byte @Nullable []> waiting, byte[] replay) {
        if (replay.length > 0 && replay.length <= Storage.MAX_BYTES) {
            waiting.set(replay);
            wake();
        }
    }

    byte @Nullable [] fetch(Score game) {
        Fetched held = fetched;
        Score before = wanted;
        if (before == null || !before.isSameGameAs(game)) {
            wanted = game;
            ring();
        }
        return held != null && held.game() == game.id() ? held.bytes() : null;
    }

    private synchronized void read() {
        try {
            keeper.read(false);
        } catch (IOException failure) {
            health.failed(failure);
        }
    }

    private void ring() {
        if (doorbell.availablePermits() == 0) {
            doorbell.release();
        }
    }

    /** Replays go first, so that a power cut leaves no score without one. */
    private @Nullable IOException saveAll() throws IOException {
        try {
            IOException partly;
            try {
                keeper.saveReplays();
            } finally {
                // A disk with no room for a replay may still have room for its score.
                partly = keeper.save();
            }
            keeper.saveReplays();
            keeper.tidyReplays();
            write("latest.wkr", latestReplay);
            return partly;
        } finally {
            write("crash.wkr", crashReplay);
            Fetched held = fetched;
            fetched = held == null || held.bytes() == null ? null : held;
        }
    }

    private void write(String name, AtomicReference<byte @Nullable []> waiting) throws IOException {
        byte[] bytes = waiting.get();
        if (bytes != null) {
            storage.write(name, bytes);
            waiting.compareAndSet(bytes, null);
        }
    }
}
