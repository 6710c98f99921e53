package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.store.StorageWorker;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Runs a cabinet in real time, a thread to each worker, until it is told to stop or any thread fails. */
public final class Appliance {
    /** How long a stop waits for the frame thread to go dark, before it takes that thread for hung. */
    private static final long DARK_PATIENCE_MILLIS = 1200;

    private static final long LAST_RESORT_MILLIS = 600;

    /** With the waits around it, this is just within the unit's {@code TimeoutStopSec}. */
    static final long SAVE_PATIENCE_MILLIS = 26_000;

    private final Cabinet cabinet;
    private final Runnable releaseHardware;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final long savePatienceMillis;
    private final CountDownLatch dark = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean stopping;
    private volatile boolean switchedOff;

    /** The cabinet is closed when the run ends, and then its hardware released. */
    public Appliance(Cabinet cabinet, Runnable releaseHardware) {
        this(cabinet, releaseHardware, SAVE_PATIENCE_MILLIS);
    }

    Appliance(Cabinet cabinet, Runnable releaseHardware, long savePatienceMillis) {
        this.savePatienceMillis = savePatienceMillis;
        this.cabinet = cabinet;
        this.releaseHardware = releaseHardware;
    }

    /** The calling thread becomes the frame thread. Returns false if an error ended the run, having logged it. */
    public boolean run() {
        try {
            cabinet.frameLoop.step();
            startWorkers();
            while (!stopping) {
                cabinet.frameLoop.sleep();
                cabinet.frameLoop.step();
                if (cabinet.wantsPowerOff()) {
                    switchedOff = true;
                    stopping = true;
                }
            }
        } catch (Throwable error) {
            fail(error);
        }
        if (failure.get() != null) {
            attempt(cabinet::keepCrashReplay);
        }
        attempt(cabinet::endPlay);
        attempt(cabinet::goDark);
        dark.countDown();
        // Before the disk is touched, since that may hang.
        boolean logged = logAnyFailure();
        saveForTheLastTime();
        attempt(releaseHardware);
        boolean failed = logged || logAnyFailure();
        finished.countDown();
        return !failed;
    }

    /** Whether the run ended because the owner chose to switch the machine off, which is the caller's to do. */
    public boolean wasSwitchedOff() {
        return switchedOff;
    }

    /** Releasing the hardware closes the storage too, so this comes first, however slow the card is. */
    private void saveForTheLastTime() {
        cabinet.heartbeat.stopWatchingFrames();
        AtomicReference<@Nullable String> unsaved = new AtomicReference<>(
                "The card did not answer within " + TimeUnit.MILLISECONDS.toSeconds(savePatienceMillis) + " s");
        attemptWithin(
                savePatienceMillis,
                () -> unsaved.set(
                        cabinet.save() ? null : String.join(" ", cabinet.store().problems())));
        if (unsaved.get() != null) {
            Logger.error("Stopping before all was saved, so the latest scores and credits may be lost. {}", unsaved);
        }
    }

    private boolean logAnyFailure() {
        Throwable error = failure.get();
        if (error != null) {
            Logger.error(error, "Stopping after an unexpected error. Any game in progress is kept as crash.wkr");
        }
        return error != null;
    }

    /** Ends the run because of an uncaught error. Any thread may call it, and only the first error is kept. */
    public void fail(Throwable error) {
        failure.compareAndSet(null, error);
        askToStop();
    }

    /** Ends the run from another thread, and waits for the last save. If frames hang, it still goes dark and saves. */
    public void stop() {
        askToStop();
        try {
            if (dark.await(DARK_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                if (!finished.await(savePatienceMillis + LAST_RESORT_MILLIS, TimeUnit.MILLISECONDS)) {
                    Logger.warn("Stopping before the hardware was released.");
                }
            } else {
                attemptWithin(LAST_RESORT_MILLIS, cabinet::goDark);
                saveForTheLastTime();
                attemptWithin(LAST_RESORT_MILLIS, releaseHardware);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void askToStop() {
        stopping = true;
        cabinet.clock.wake();
    }

    /** One step of shutting down must not keep the others from running. */
    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Throwable error) {
            fail(error);
        }
    }

    private void attemptWithin(long millis, Runnable step) {
        try {
            start("stop", step).join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void startWorkers() {
        for (Output output : cabinet.outputs) {
            start(output.name(), output.worker());
        }
        start("input", this::pollInputs);
        cabinet.inputs.start(this::start);
        start("storage", this::save);
        start("watchdog", this::feedWatchdog);
        start("start-up", cabinet::finishStartUp);
    }

    private Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, error) -> fail(error));
        thread.start();
        return thread;
    }

    private void pollInputs() {
        while (!stopping) {
            cabinet.inputs.poll();
            if (!cabinet.inputs.awaitChange()) {
                LockSupport.parkNanos(cabinet.inputs.pollNanos());
            }
        }
    }

    private void save() {
        StorageWorker worker = cabinet.store().worker();
        try {
            while (!stopping) {
                worker.awaitWork();
                worker.step();
            }
        } catch (InterruptedException e) {
            fail(e);
        }
    }

    private void feedWatchdog() {
        while (finished.getCount() > 0) {
            cabinet.heartbeat.step();
            LockSupport.parkNanos(cabinet.heartbeat.restNanos());
        }
    }
}
