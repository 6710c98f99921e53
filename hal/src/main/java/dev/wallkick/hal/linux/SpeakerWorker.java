package dev.wallkick.hal.linux;

import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.Underruns;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/**
 * Feeds a sound device from a thread of its own, opens it again whenever it has gone, and lengthens its buffer
 * for as long as it keeps running dry.
 */
final class SpeakerWorker implements Speaker, Resource, Runnable {
    static final int BLOCKS_PER_SECOND = 200;
    static final int BLOCK_SAMPLES = SampleSource.SAMPLES_PER_SECOND / BLOCKS_PER_SECOND;
    static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A resting device is empty and so plays at once, which leaves this long to notice a sound. */
    static final long RESTING_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** A television takes a while to wake its speakers, so short silences are played out. */
    static final int SILENT_BLOCKS_BEFORE_REST = 60 * BLOCKS_PER_SECOND;

    /** As long as the longest effect. */
    private static final int STALE_BLOCKS = 3 * BLOCKS_PER_SECOND;

    /** One underrun, as when Java is starting, is not worth a lag for the rest of the day. A second this soon is. */
    static final int BLOCKS_TO_FORGIVE = 300 * BLOCKS_PER_SECOND;

    private static final long HALF_SECOND_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** An open sound device. */
    interface Device {
        /** Plays one block. It waits for room, and so sets the pace. Returns whether the device had run dry. */
        boolean write(short[] samples) throws IOException;

        void close();
    }

    interface Opener {
        Device open(int bufferMillis) throws IOException;
    }

    private final String name;
    private final Opener opener;
    private final Path report;
    private final short[] block = new short[BLOCK_SAMPLES];
    private final RareWarning warning = new RareWarning();
    private @Nullable Device device;
    private int silentBlocks;
    private int bufferMillis = Underruns.FIRST_BUFFER_MILLIS;
    private int underruns;
    private int underrunsWithThisBuffer;
    private int blocksUntilForgiven;
    private boolean hasNews;
    private volatile SampleSource source = SampleSource.SILENCE;
    private volatile @Nullable String fault;
    private volatile boolean closed;

    SpeakerWorker(String name, Path report, Opener opener) {
        this.report = report;
        this.name = name;
        this.opener = opener;
    }

    /** Returns at once. ALSA is loaded on the new thread. */
    static SpeakerWorker start(String name, LinuxHost host) {
        SpeakerWorker worker = new SpeakerWorker(name, host.path(Underruns.FILE), bufferMillis -> {
            try {
                return AlsaDevice.open(name, bufferMillis);
            } catch (LinkageError absent) {
                throw new IOException("ALSA's library is missing; install libasound2", absent);
            }
        });
        Thread thread = new Thread(worker, "wallkick-speaker");
        thread.setDaemon(true);
        thread.start();
        return worker;
    }

    @Override
    public void play(SampleSource next) {
        source = next;
    }

    @Override
    public @Nullable String fault() {
        return fault;
    }

    @Override
    public void run() {
        while (!closed) {
            long began = System.nanoTime();
            for (int blocks = 0; blocks < BLOCKS_PER_SECOND && !closed; blocks++) {
                LockSupport.parkNanos(step());
            }
            report();
            // A device that never makes us wait, such as ALSA's "null", must not take a whole core.
            LockSupport.parkNanos(began + HALF_SECOND_NANOS - System.nanoTime());
        }
        closeDevice();
    }

    /** Plays one block, and returns the nanoseconds to wait before the next step. */
    long step() {
        try {
            Device open = device == null ? open() : device;
            boolean rested = silentBlocks == SILENT_BLOCKS_BEFORE_REST;
            source.fill(block);
            silentBlocks = isSilent(block) ? Math.min(silentBlocks + 1, SILENT_BLOCKS_BEFORE_REST) : 0;
            if (silentBlocks == SILENT_BLOCKS_BEFORE_REST) {
                return RESTING_NANOS;
            }
            blocksUntilForgiven = Math.max(blocksUntilForgiven - 1, 0);
            if (open.write(block) && !rested) {
                countUnderrun();
            }
            fault = null;
            return 0;
        } catch (IOException failure) {
            closeDevice();
            String problem = "The speaker \"" + name + "\" is silent: " + failure.getMessage() + ".";
            fault = problem;
            warning.log(problem + " Plug it in, or set [sound] output to a name from \"aplay -L\".");
            return RETRY_NANOS;
        }
    }

    private void countUnderrun() {
        underruns++;
        underrunsWithThisBuffer++;
        hasNews = true;
        if (blocksUntilForgiven == 0 || bufferMillis == Underruns.LAST_BUFFER_MILLIS) {
            blocksUntilForgiven = BLOCKS_TO_FORGIVE;
            return;
        }
        // Half as long again, in the 10 ms periods of the Pi's jack.
        bufferMillis = Math.min((bufferMillis * 3 / 2 + 9) / 10 * 10, Underruns.LAST_BUFFER_MILLIS);
        underrunsWithThisBuffer = 0;
        blocksUntilForgiven = 0;
        closeDevice();
        Logger.info("The speaker keeps running dry, so its buffer grows to {} ms.", bufferMillis);
    }

    /** The service's folder is in memory, so this waits on no card. */
    void report() {
        if (hasNews) {
            hasNews = false;
            try (OutputStream file = new FileOutputStream(report.toFile())) {
                file.write(new Underruns(name, bufferMillis, underruns, underrunsWithThisBuffer)
                        .text()
                        .getBytes(StandardCharsets.UTF_8));
            } catch (IOException notTheService) {
                // A cabinet that was started by hand has only its log.
            }
        }
    }

    private Device open() throws IOException {
        Device opened = opener.open(bufferMillis);
        hasNews = true;
        device = opened;
        silentBlocks = 0;
        // What was cued while there was no device is too late to play.
        for (int stale = 0; fault != null && stale < STALE_BLOCKS; stale++) {
            source.fill(block);
        }
        return opened;
    }

    private static boolean isSilent(short[] samples) {
        for (short sample : samples) {
            if (sample != 0) {
                return false;
            }
        }
        return true;
    }

    private void closeDevice() {
        if (device != null) {
            device.close();
            device = null;
        }
    }

    /** The thread ends after the block that it is playing. */
    @Override
    public void close() {
        closed = true;
    }
}
