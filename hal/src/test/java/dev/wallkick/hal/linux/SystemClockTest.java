package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Clock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemClockTest {
    private final SystemClock clock = new SystemClock();

    @Test
    void wakeEndsTheCurrentSleepOrElseTheNext() throws InterruptedException {
        long deadline = clock.nanos() + TimeUnit.MINUTES.toNanos(1);
        clock.wake();
        clock.sleepUntil(deadline);

        Thread waker = new Thread(clock::wake);
        waker.start();
        clock.sleepUntil(deadline);
        waker.join();

        assertThat(deadline - clock.nanos()).isPositive();
    }

    @Test
    void neitherASpentWakeNorAStrayUnparkEndsASleep() {
        clock.wake();
        clock.sleepUntil(clock.nanos());
        LockSupport.unpark(Thread.currentThread());
        long deadline = clock.nanos() + TimeUnit.MILLISECONDS.toNanos(1);

        clock.sleepUntil(deadline);

        assertThat(clock.nanos() - deadline).isNotNegative();
    }

    @Test
    void theDateIsBelievedOnceTheNetworkHasSetIt(@TempDir Path folder) throws IOException {
        FakeRoot pi = new FakeRoot(folder);
        SystemClock piClock = new SystemClock(pi.host(), () -> 16_000_000);
        assertThat(piClock.epochSeconds()).isEqualTo(Clock.NO_DATE);

        pi.with("/run/systemd/timesync/synchronized", "");
        long before = Instant.now().getEpochSecond();
        assertThat(piClock.epochSeconds()).isBetween(before, Instant.now().getEpochSecond() + 60);
    }

    @Test
    void theDateIsBelievedOnceAnyProgramKeepsTheKernelsClockRight(@TempDir Path folder) {
        int[] errorMicros = {16_000_000};
        SystemClock piClock = new SystemClock(new FakeRoot(folder).host(), () -> errorMicros[0]);
        assertThat(piClock.epochSeconds()).isEqualTo(Clock.NO_DATE);
        errorMicros[0] = 52_000;
        assertThat(piClock.epochSeconds()).isNotEqualTo(Clock.NO_DATE);
    }

    @Test
    void aHardwareClockCountsOnlyIfItAgreesWithTheSystem(@TempDir Path folder) throws IOException {
        FakeRoot pi = new FakeRoot(folder).with("/sys/class/rtc/rtc0/since_epoch", "12\n");
        SystemClock piClock = new SystemClock(pi.host(), () -> 16_000_000);
        assertThat(piClock.epochSeconds()).isEqualTo(Clock.NO_DATE);

        pi.with("/sys/class/rtc/rtc0/since_epoch", Instant.now().getEpochSecond() + "\n");
        assertThat(piClock.epochSeconds()).isNotEqualTo(Clock.NO_DATE);
    }
}
