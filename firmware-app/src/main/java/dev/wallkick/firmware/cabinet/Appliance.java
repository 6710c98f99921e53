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
    /** Leaves time to blank the panels of a hung cabinet within the two seconds that a stop may take. */
    private static final long STOP_PATIENCE_MILLIS = 1200;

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
        attempt(cabinet::close);
        attempt(releaseHardware);
        Throwable error = failure.get();
        if (error != null) {
            Logger.error(error, "Stopping after an unexpected error. Any game in progress is kept as crash.wkr");
        }
        finished.countDown();
        return error == null;
    }

    /** Ends the run because of an uncaught error. Any thread may call it, and only the first error is kept. */
    public void fail(Throwable error) {
        failure.compareAndSet(null, error);
        askToStop();
    }

    /** Ends the run from another thread and waits for that. If the frame thread or the disk hangs, it only blanks. */
    public void stop() {
        askToStop();
        try {
            if (!finished.await(STOP_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                cabinet.blank();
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
    }

    private void start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, error) -> fail(error));
        thread.start();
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
