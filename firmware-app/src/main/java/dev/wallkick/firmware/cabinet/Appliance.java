package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.store.StorageWorker;
import dev.wallkick.hal.input.UsbReader;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Runs a cabinet in real time, a thread to each worker, until it is told to stop or any thread fails. */
public final class Appliance {
    // Together, these two stay within the two seconds that a stop may take.
    private static final long STOP_PATIENCE_MILLIS = 1200;
    private static final long LAST_RESORT_MILLIS = 600;

    /** After an error, a hung disk must not put off the restart for longer. */
    private static final long SAVE_PATIENCE_MILLIS = 5000;

    private final Cabinet cabinet;
    private final Runnable releaseHardware;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean stopping;

    /** The cabinet is closed when the run ends, and then its hardware released. */
    public Appliance(Cabinet cabinet, Runnable releaseHardware) {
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
            }
        } catch (Throwable error) {
            fail(error);
        }
        if (failure.get() != null) {
            attempt(cabinet::keepCrashReplay);
        }
        attempt(cabinet::endPlay);
        attempt(cabinet::goDark);
        // Before the disk is touched, since that may hang.
        boolean logged = logAnyFailure();
        attemptWithin(SAVE_PATIENCE_MILLIS, cabinet::save);
        attempt(releaseHardware);
        boolean failed = logged || logAnyFailure();
        finished.countDown();
        return !failed;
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

    /** Ends the run from another thread and waits for that. If anything hangs, it still goes dark in time. */
    public void stop() {
        askToStop();
        try {
            if (!finished.await(STOP_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                attemptWithin(LAST_RESORT_MILLIS, () -> {
                    attempt(cabinet::goDark);
                    releaseHardware.run();
                });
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
        for (UsbReader reader : cabinet.usbReaders) {
            start("usb", reader);
        }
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
            cabinet.inputs.step();
            LockSupport.parkNanos(cabinet.inputs.pollNanos());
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
        while (!stopping) {
            cabinet.heartbeat.step();
            LockSupport.parkNanos(cabinet.heartbeat.restNanos());
        }
    }
}
