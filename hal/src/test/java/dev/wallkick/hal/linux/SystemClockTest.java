package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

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
}
