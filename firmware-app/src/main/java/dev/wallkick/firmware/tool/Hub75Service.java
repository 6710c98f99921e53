package dev.wallkick.firmware.tool;

import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Watchdog;
import dev.wallkick.hal.hub75.Figures;
import dev.wallkick.hal.hub75.Refresher;
import dev.wallkick.hal.hub75.StallGuard;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.MappedRegisters;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads of our HUB75 driver: one receives, one refreshes, and the caller's stands guard. Once it is ready none
 * allocates, so no collection can stop the process with a row lit.
 */
final class Hub75Service {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    /** The game sends even a still picture twice a second. */
    private static final long SILENCE_NANOS = 3 * SECOND;

    private static final long PATIENCE_MILLIS = 200;
    private static final int LONGEST_DATAGRAM = 65_536;

    private final Refresher refresher;
    private final StallGuard stalls;
    private final DatagramChannel socket;
    private final LinuxHost host;
    private final Thread refreshing = new Thread(this::refresh, "refresh");
    private final Thread receiving = new Thread(this::receive, "receive");

    private volatile @Nullable Figures atStart;
    private volatile @Nullable Throwable failure;
    private volatile long lastFrameAt = System.nanoTime() - SILENCE_NANOS;
    private volatile boolean lit;
    private volatile boolean stopped;
    private volatile long hertz;

    Hub75Service(Refresher refresher, DatagramChannel socket, LinuxHost host) {
        this.refresher = refresher;
        this.stalls = new StallGuard(refresher);
        this.socket = socket;
        this.host = host;
    }

    /** Runs until {@link #stop} or a failure, and ends dark. The announcement is made when frames can be shown. */
    void run(Watchdog watchdog, Runnable announcement) throws IOException {
        try {
            start(refreshing);
            while (atStart == null && refreshing.isAlive()) {
                LockSupport.parkNanos(StallGuard.PERIOD_NANOS);
            }
            Figures figures = atStart;
            if (figures != null) {
                try (RandomAccessFile file = openFigures()) {
                    byte[] text = figures.text().getBytes(StandardCharsets.US_ASCII);
                    report(file, text);
                    announcement.run();
                    // The little that first uses allocate then finds room.
                    System.gc();
                    start(receiving);
                    watchdog.ready();
                    guard(watchdog, file, text);
                }
            }
        } finally {
            stop();
        }
        Throwable cause = failure;
        if (cause != null) {
            throw new HardwareException("The panel is dark, because its driver failed: " + cause + ".", cause);
        }
    }

    /** Leaves the panel dark for good. Any thread may call this. */
    void stop() {
        stopped = true;
        refresher.halt();
        LockSupport.unpark(refreshing);
        try {
            refreshing.join(PATIENCE_MILLIS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
        refresher.darken();
        host.path(Figures.FILE).toFile().delete();
    }

    private void start(Thread thread) {
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((dead, error) -> fail(error));
        thread.start();
    }

    private void fail(Throwable error) {
        if (!stopped) {
            failure = error;
            stopped = true;
        }
        refresher.darken();
    }

    private void guard(Watchdog watchdog, @Nullable RandomAccessFile file, byte[] text) throws IOException {
        while (!stopped) {
            if (!stalls.look(lit)) {
                throw new HardwareException("The panel is dark, because its refresh hung. Start the driver again.");
            }
            watchdog.feed();
            report(file, text);
            LockSupport.parkNanos(StallGuard.PERIOD_NANOS);
        }
    }

    /** Only the unit has the folder. */
    private @Nullable RandomAccessFile openFigures() throws IOException {
        Path file = host.path(Figures.FILE);
        return Files.isWritable(file.resolveSibling(".")) ? new RandomAccessFile(file.toFile(), "rw") : null;
    }

    private void report(@Nullable RandomAccessFile file, byte[] text) throws IOException {
        if (file != null) {
            Figures.update(text, hertz, TimeUnit.NANOSECONDS.toMicros(refresher.longestOverrunNanos()));
            file.seek(0);
            file.write(text);
            file.setLength(text.length);
        }
    }

    private void receive() {
        ByteBuffer datagram = ByteBuffer.allocateDirect(LONGEST_DATAGRAM);
        try {
            while (!stopped) {
                socket.receive(datagram.clear());
                if (refresher.receive(datagram.flip())) {
                    lastFrameAt = System.nanoTime();
                    LockSupport.unpark(refreshing);
                }
            }
        } catch (IOException broken) {
            fail(broken);
        }
    }

    private void refresh() {
        int core = MappedRegisters.takeLastCore(host);
        refresher.prepare();
        atStart = new Figures(0, 0, MappedRegisters.takeRealTime(), core);
        while (!stopped) {
            if (isWanted() && refresher.hasLight()) {
                lit = true;
                // A panel that was switched on after the Pi has missed any earlier one.
                refresher.startUp();
                refreshUntilDark();
                lit = false;
            } else {
                LockSupport.park();
            }
        }
    }

    private void refreshUntilDark() {
        long since = System.nanoTime();
        long refreshes = 0;
        while (isWanted() && refresher.refresh()) {
            refreshes++;
            long passed = System.nanoTime() - since;
            if (passed >= SECOND) {
                hertz = Math.max(1, (refreshes * SECOND + passed / 2) / passed);
                since += passed;
                refreshes = 0;
            }
        }
    }

    private boolean isWanted() {
        return !stopped && System.nanoTime() - lastFrameAt < SILENCE_NANOS;
    }
}
