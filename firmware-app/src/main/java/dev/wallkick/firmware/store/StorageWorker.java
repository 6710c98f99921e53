package dev.wallkick.firmware.store;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Does the store's disk work. Its thread alternates {@link #awaitWork} and {@link #step}; tests only step it. */
public final class StorageWorker {
    private static final String LATEST_REPLAY = "latest.wkr";
    private static final String CRASH_REPLAY = "crash.wkr";

    private final Store store;
    private final Storage storage;
    private final Mirror mirror;
    private final DiskHealth health;
    private final Semaphore doorbell = new Semaphore(0);
    private final AtomicReference<byte @Nullable []> latestReplay = new AtomicReference<>();
    private final AtomicReference<byte @Nullable []> crashReplay = new AtomicReference<>();
    private volatile boolean asked;
    private volatile @Nullable ScoreReplay wanted;
    private volatile @Nullable Fetched fetched;

    /** What the disk holds, as far as is known. */
    private Records saved = Records.EMPTY;

    private boolean replaysAwaitNaming;
    private boolean closedAtStart;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Fetched(ScoreReplay replay, byte @Nullable [] bytes) {}

    StorageWorker(Store store, Storage storage, Clock clock) {
        this.store = store;
        this.storage = storage;
        this.mirror = new Mirror(storage);
        this.health = new DiskHealth(clock);
    }

    /** Blocks until there is something to save or read, or a failed save is due another try. */
    public void awaitWork() throws InterruptedException {
        if (doorbell.tryAcquire(health.nanosToRetry(), TimeUnit.NANOSECONDS)) {
            doorbell.drainPermits();
        }
    }

    /** Does the work that is due, and returns whether there was any. With none it allocates nothing. */
    public synchronized boolean step() {
        boolean saving = asked || health.nanosToRetry() == 0;
        if (saving) {
            flush();
        }
        ScoreReplay replay = wanted;
        Fetched held = fetched;
        if (replay != null && (held == null || held.replay() != replay)) {
            fetched = new Fetched(replay, replay.load(storage));
            return true;
        }
        return saving;
    }

    /** Tries now to save all that is unsaved, after any save in progress, and returns whether it did. */
    public synchronized boolean flush() {
        asked = false;
        try {
            try {
                saveRecords();
                write(LATEST_REPLAY, latestReplay);
            } finally {
                write(CRASH_REPLAY, crashReplay);
            }
            if (closedAtStart) {
                storage.requireWritable();
                closedAtStart = false;
            }
            health.succeeded();
            return true;
        } catch (IOException failure) {
            health.failed(failure);
            return false;
        }
    }

    synchronized void load() {
        try {
            catchUpWithDisk();
        } catch (IOException failure) {
            health.failed(failure);
        }
        for (ScoreFile file : mirror.files()) {
            if (file.isDamaged() || !mirror.copiesAgree()) {
                wake();
            }
        }
        try {
            storage.requireWritable();
        } catch (IOException closed) {
            // The worker reports it, after the first frame and before any score is at stake.
            closedAtStart = true;
            wake();
        }
    }

    void wake() {
        asked = true;
        ring();
    }

    List<String> problems() {
        return health.problems();
    }

    void keepLatestReplay(byte[] replay) {
        keep(latestReplay, replay);
    }

    void keepCrashReplay(byte[] replay) {
        keep(crashReplay, replay);
    }

    byte @Nullable [] fetch(ScoreReplay replay) {
        Fetched held = fetched;
        if (wanted != replay) {
            wanted = replay;
            ring();
        }
        return held != null && held.replay() == replay ? held.bytes() : null;
    }

    private void keep(AtomicReference<byte @Nullable []> waiting, byte[] replay) {
        if (Store.isStorable(replay)) {
            waiting.set(replay);
            wake();
        }
    }

    private void ring() {
        if (doorbell.availablePermits() == 0) {
            doorbell.release();
        }
    }

    /** A copy that could not be read at start-up may hold more than play began with. */
    @SuppressWarnings("ReferenceEquality") // Each reading makes a new instance.
    private void catchUpWithDisk() throws IOException {
        Records started = mirror.newest();
        try {
            mirror.read();
        } finally {
            if (mirror.newest() != started) {
                saved = mirror.newest();
                store.rebase(started, saved);
            }
        }
    }

    private void saveRecords() throws IOException {
        catchUpWithDisk();
        for (ScoreFile file : mirror.files()) {
            String aside = file.setAside();
            if (aside != null) {
                health.foundDamage(file.name(), aside);
            }
        }
        Records records = store.records();
        try {
            saveReplays(records);
        } finally {
            // A disk with no room for a replay may still have room for its score.
            if (replaysAwaitNaming || !store.isUnchanged(saved) || !mirror.copiesAgree()) {
                mirror.write(records);
                saved = records;
                replaysAwaitNaming = false;
            }
        }
    }

    /** Each goes to a file that no table names, in memory or on the disk. */
    private void saveReplays(Records records) throws IOException {
        BitSet taken = mirror.namedReplays();
        taken.or(records.replayNumbers());
        for (ScoreReplay replay : records.replaysByPlace()) {
            byte[] bytes = replay.unsaved();
            int number = taken.nextClearBit(ScoreReplay.NO_FILE + 1);
            if (bytes != null && number <= ScoreReplay.MAX_NUMBER) {
                replay.save(storage, number, bytes);
                taken.set(number);
                replaysAwaitNaming = true;
            }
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
