package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Carries frames to one display, so that a slow or absent one never stalls the game. The frame thread calls
 * {@link #offer}. The display thread calls {@link #run}, or a test calls {@link #step}.
 */
public final class DisplayWorker implements Runnable {
    /** WLED returns to its own effects after 2.5 seconds of silence, and a replugged panel needs its picture. */
    private static final long KEEP_ALIVE_NANOS = 500_000_000L;

    private static final long FIRST_RETRY_NANOS = 10_000_000L;

    /** Shutdown must not hang on a send that does. */
    private static final long BLANK_PATIENCE_MILLIS = 500;

    private final Display display;
    private final Clock clock;
    private final FrameMailbox mailbox;
    private final DisplayFaults faults;
    private final ReentrantLock sending = new ReentrantLock();
    private volatile @Nullable Thread waiter;
    private volatile boolean stopped;
    private boolean hasPicture;
    private boolean dark;
    private long resendAt;

    /** Zero while sends succeed. */
    private long retryNanos;

    /** The name starts each line in the log, such as "display". */
    public DisplayWorker(String name, Display display, Clock clock) {
        this.display = display;
        this.clock = clock;
        mailbox = new FrameMailbox(display.width(), display.height());
        faults = new DisplayFaults(name);
    }

    /** Copies a frame of the display's size, replacing any not yet sent. Never blocks or allocates. */
    public void offer(Frame frame) {
        if (mailbox.put(frame)) {
            LockSupport.unpark(waiter);
        }
    }

    /** Sends the newest frame if it is new, or if a keep-alive or a retry is due. Blocks while the link does. */
    public void step() {
        sending.lock();
        try {
            if (!stopped && nanosUntilDue() <= 0) {
                hasPicture = true;
                send(mailbox.newest());
            }
        } finally {
            sending.unlock();
        }
    }

    /** Steps whenever there is work, until {@link #blankAndStop} or an interrupt. An offer wakes it at once. */
    @Override
    public void run() {
        waiter = Thread.currentThread();
        while (!stopped && !Thread.currentThread().isInterrupted()) {
            step();
            if (!stopped) {
                LockSupport.parkNanos(this, nanosUntilDue());
            }
        }
    }

    /** Sends black as the last frame, from the calling thread, which may be any. Ends {@link #run}. */
    public void blankAndStop() {
        stopped = true;
        LockSupport.unpark(waiter);
        // An interrupt would make the wait below fail at once and leave the LEDs lit.
        boolean interrupted = Thread.interrupted();
        try {
            if (sending.tryLock(BLANK_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                try {
                    blank();
                } finally {
                    sending.unlock();
                }
            }
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Why sends are failing, or null while all is well. Any thread may ask, and it allocates nothing. */
    public @Nullable String fault() {
        return faults.current();
    }

    private long nanosUntilDue() {
        if (retryNanos == 0 && mailbox.hasNews()) {
            return 0;
        }
        return hasPicture ? resendAt - clock.nanos() : KEEP_ALIVE_NANOS;
    }

    /** A second call sends nothing, since the link may be closing by then. */
    private void blank() {
        if (dark) {
            return;
        }
        Frame black = new Frame(display.width(), display.height());
        // A UDP socket reports an earlier packet's loss by failing this one, so a failure earns a second try.
        dark = send(black);
        if (!dark) {
            dark = send(black);
        }
    }

    private boolean send(Frame frame) {
        try {
            display.show(frame);
            retryNanos = 0;
            long now = clock.nanos();
            resendAt = now + KEEP_ALIVE_NANOS;
            String refusal = display.takeRefusal();
            if (refusal == null) {
                faults.succeeded(now);
            } else {
                // Frames keep their pace, so that a server that starts gets the very next one.
                faults.failed(refusal, now);
            }
            return true;
        } catch (IOException failure) {
            retryNanos = Math.min(Math.max(2 * retryNanos, FIRST_RETRY_NANOS), KEEP_ALIVE_NANOS);
            long now = clock.nanos();
            resendAt = now + retryNanos;
            faults.failed(failure, now);
            return false;
        }
    }
}
