package dev.wallkick.hal.linux;

import dev.wallkick.hal.Buzzer;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A passive buzzer. Its own thread plays the newest tone, so no frame waits for sysfs. */
final class PwmBuzzer implements Buzzer, Resource, Runnable {
    private static final int VOLUME_BITS = 8;
    private static final int UNKNOWN = -1;
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long CLOSE_MILLIS = 500;

    /** udev grants access to a channel only a moment after its export, so the first failures mean nothing. */
    private static final int FAILURES_BEFORE_WARNING = 3;

    private final LinuxHost host;
    private final int bcm;
    private final Thread thread = new Thread(this, "wallkick-buzzer");
    private final RareWarning warning = new RareWarning();
    private @Nullable PwmOutput output;
    private int playing = UNKNOWN;
    private int failures;
    private volatile int wanted;
    private volatile boolean closed;

    PwmBuzzer(LinuxHost host, int bcm) {
        this.host = host;
        this.bcm = bcm;
    }

    static PwmBuzzer start(LinuxHost host, int bcm) {
        PwmBuzzer buzzer = new PwmBuzzer(host, bcm);
        buzzer.thread.setDaemon(true);
        buzzer.thread.start();
        return buzzer;
    }

    @Override
    public void tone(int hertz, int volume) {
        int tone = hertz << VOLUME_BITS | volume;
        if (tone != wanted) {
            wanted = tone;
            LockSupport.unpark(thread);
        }
    }

    @Override
    public void run() {
        // Opening waits for a tone or for a second, so as not to compete with the first frame.
        LockSupport.parkNanos(RETRY_NANOS);
        try {
            while (!closed) {
                if (!step()) {
                    pause();
                } else if (wanted == playing) {
                    LockSupport.parkNanos(RETRY_NANOS);
                }
            }
        } finally {
            if (output != null) {
                output.close();
            }
        }
    }

    /** Plays the newest tone. The first step also ends any that a killed process has left on. False on failure. */
    boolean step() {
        int tone = wanted;
        try {
            if (output == null) {
                PwmChannel channel = PwmChannel.find(host, bcm);
                if (channel == null) {
                    throw new IOException("No PWM driver is loaded");
                }
                output = PwmOutput.open(channel);
            }
            if (tone != playing) {
                output.play(tone >> VOLUME_BITS, tone & ((1 << VOLUME_BITS) - 1));
                playing = tone;
            }
            return true;
        } catch (IOException failure) {
            playing = UNKNOWN;
            if (!LateDrivers.mayStillCome(host) && ++failures >= FAILURES_BEFORE_WARNING) {
                warning.log("The buzzer's PWM channel cannot be set, so the game is silent. Run \"wallkick doctor\".");
            }
            return false;
        }
    }

    /** Also ends a tone that a killed process has left on. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        try {
            thread.join(CLOSE_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        PwmChannel channel = PwmChannel.find(host, bcm);
        if (channel != null) {
            channel.silence();
        }
    }

    /** New tones do not end this wait, or a broken channel would be tried on every note. */
    private void pause() {
        long until = System.nanoTime() + RETRY_NANOS;
        while (!closed && until - System.nanoTime() > 0) {
            LockSupport.parkNanos(until - System.nanoTime());
        }
    }
}
