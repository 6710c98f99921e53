package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.DiskHealth;
import dev.wallkick.firmware.store.value.FolderWatch;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private final ReplayFiles replays;
    private final FolderWatch watch;
    private final WallClock wallClock;
    private final DiskHealth health;
    private final boolean visiting;
    private final Semaphore doorbell = new Semaphore(0);
    private final AtomicReference<byte @Nullable []> latestReplay = new AtomicReference<>();
    private final AtomicReference<byte @Nullable []> crashReplay = new AtomicReference<>();
    private volatile boolean asked;
    private volatile @Nullable ScoreReplay wanted;
    private volatile @Nullable Fetched fetched;

    private boolean closedAtStart;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Fetched(ScoreReplay replay, byte @Nullable [] bytes) {}

    StorageWorker(Store store, Storage storage, Clock clock, WallClock wallClock, boolean visiting) {
        this.store = store;
        this.storage = storage;
        this.mirror = new Mirror(storage, new Joiner());
        this.replays = new ReplayFiles(storage);
        this.watch = new FolderWatch(storage, clock, Mirror.FIRST, Mirror.SECOND);
        this.wallClock = wallClock;
        this.visiting = visiting;
        this.health = visiting ? new DiskHealth(clock, line -> {}) : new DiskHealth(clock);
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
        boolean saving = watch.hasSettledOnAChange() || asked || health.nanosToRetry() == 0;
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
            storage.beginSave();
            try {
                saveAll();
            } finally {
                storage.endSave();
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
            mirror.read();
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

    /** Takes in a backup's records. Its replays are copied at the next save, so it must stay open until then. */
    synchronized void takeIn(Records backup, Storage source) {
        Map<Long, Score> withoutFiles = new HashMap<>();
        for (Score game : backup.games().values()) {
            withoutFiles.put(game.id(), game.withReplay(new ScoreReplay(ScoreReplay.NO_FILE, 0)));
        }
        store.join(Records.EMPTY, backup.replacing(withoutFiles));
        replays.offer(backup, source);
        replays.doubt();
        wake();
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
        if (ScoreReplay.isStorable(replay)) {
            waiting.set(replay);
            wake();
        }
    }

    private void ring() {
        if (doorbell.availablePermits() == 0) {
            doorbell.release();
        }
    }

    private void saveAll() throws IOException {
        try {
            saveRecords();
            write(LATEST_REPLAY, latestReplay);
        } finally {
            write(CRASH_REPLAY, crashReplay);
        }
    }

    /** Reads first, every time, so that nothing is written over that memory does not hold. */
    @SuppressWarnings("ReferenceEquality") // Every change makes a new instance.
    private void saveRecords() throws IOException {
        mirror.read();
        for (ScoreFile file : mirror.files()) {
            if (file.takeChanged()) {
                replays.doubt();
            }
            String aside = file.setAside();
            if (aside != null) {
                health.foundDamage(file.name(), aside);
            }
        }
        Records records = store.records();
        try {
            replays.save(records, mirror.namedReplays());
        } finally {
            // A disk with no room for a replay may still have room for its score.
            if (replays.awaitNaming() || records != mirror.newest() || !mirror.copiesAgree()) {
                mirror.write(records, visiting);
                replays.wereNamed();
                store.countChange();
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

    /** Not a lambda, which would slow the start. */
    private final class Joiner implements Mirror.Memory {
        @Override
        @SuppressWarnings("ReferenceEquality") // Only a store that is still loading has this instance.
        public Records join(Records base, Records found) {
            if (store.records() != Records.EMPTY) {
                replays.offer(found, storage);
                replays.doubt();
                if (base == Records.EMPTY) {
                    health.foundOtherScores();
                }
            }
            return store.join(base, found);
        }
    }
}
