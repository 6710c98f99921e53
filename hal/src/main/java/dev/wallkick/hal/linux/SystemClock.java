package dev.wallkick.hal.linux;

import com.sun.jna.Native;
import dev.wallkick.hal.Clock;
import java.nio.file.Files;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The kernel's clocks. A Pi starts with the date at which it last ran, so its date is not believed without a sign. */
final class SystemClock implements Clock {
    /** systemd makes this file once it has had the time from the network. */
    private static final String SYNCHRONISED = "/run/systemd/timesync/synchronized";

    private static final String HARDWARE_CLOCK = "/sys/class/rtc/rtc0/since_epoch";

    /** The start of 2025. A hardware clock that has lost its battery says something earlier. */
    private static final long EARLIEST_DATE = 1_735_689_600;

    private static final long AGREEMENT_SECONDS = 60;

    /** The kernel's estimate of its clock's error stays at this limit until some program keeps it right. */
    static final int UNKNOWN_ERROR_MICROS = 16_000_000;

    private final LinuxHost host;
    private final IntSupplier errorMicros;
    private volatile boolean dateIsRight;
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Thread sleeper;

    SystemClock() {
        this(LinuxHost.current(), SystemClock::kernelsErrorMicros);
    }

    SystemClock(LinuxHost host, IntSupplier errorMicros) {
        this.errorMicros = errorMicros;
        this.host = host;
    }

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public void sleepUntil(long nanos) {
        Thread current = Thread.currentThread();
        sleeper = current;
        while (!woken.getAndSet(false) && nanos - nanos() > 0 && !current.isInterrupted()) {
            LockSupport.parkNanos(nanos - nanos());
        }
    }

    @Override
    public void wake() {
        woken.set(true);
        Thread thread = sleeper;
        if (thread != null) {
            LockSupport.unpark(thread);
        }
    }

    @Override
    public long epochSeconds() {
        long now = TimeUnit.MILLISECONDS.toSeconds(System.currentTimeMillis());
        dateIsRight = dateIsRight
                || Files.exists(host.path(SYNCHRONISED))
                || hardwareClockSays(now)
                || errorMicros.getAsInt() < UNKNOWN_ERROR_MICROS;
        return dateIsRight && now >= EARLIEST_DATE ? now : NO_DATE;
    }

    @Override
    public int utcOffsetMinutes() {
        return (int) TimeUnit.MILLISECONDS.toMinutes(TimeZone.getDefault().getOffset(System.currentTimeMillis()));
    }

    /** Not the kernel's flag, which chrony leaves at "unsynchronised" unless it is also to set the hardware clock. */
    static int kernelsErrorMicros() {
        try {
            // A timex of zeros changes nothing. Its fields are a C long apart, and maxerror is the fourth.
            int[] timex = new int[64];
            return LibC.adjtimex(timex) < 0 ? UNKNOWN_ERROR_MICROS : timex[3 * Native.LONG_SIZE / Integer.BYTES];
        } catch (LinkageError notLinux) {
            return UNKNOWN_ERROR_MICROS;
        }
    }

    private boolean hardwareClockSays(long now) {
        try {
            return now >= EARLIEST_DATE
                    && Math.abs(Long.parseLong(host.read(HARDWARE_CLOCK)) - now) <= AGREEMENT_SECONDS;
        } catch (NumberFormatException thereIsNone) {
            return false;
        }
    }
}
