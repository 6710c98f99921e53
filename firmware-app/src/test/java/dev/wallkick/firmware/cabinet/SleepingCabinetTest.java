package dev.wallkick.firmware.cabinet;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Switches.Fault;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins are read only when the cabinet asks or a kernel sees an edge, and each time late, as its input thread would. */
class SleepingCabinetTest {
    private static final int LEFT = 5;
    private static final int COIN = 24;
    private static final int TO_SLEEP_MILLIS = 1500;

    private final Random random = new Random(1);
    private final MockPlatform pi = new MockPlatform();
    private final NavigableSet<Long> unreadEdges = new TreeSet<>();
    private final Cabinet cabinet;
    private int latestNanos = 500_000;

    SleepingCabinetTest() throws BadInputException, IOException {
        Platform withKernel = (Platform) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Platform.class},
                (self, method, arguments) -> method.getName().equals("awaitPinChange")
                        ? (Object) awaitEdge((Integer) arguments[0])
                        : method.invoke(pi, arguments));
        cabinet = Cabinet.assemble(Config.parse("c.toml", """
                display = { type = 'apa102', width = 10, height = 20 }
                gpio = { left = 5, right = 6, soft_drop = 16, rotate_cw = 17, coin = 24 }
                operator = { free_play = false, sleep_after = 1 }
                """), withKernel);
    }

    @Test
    void stillPinsAreReadTenTimesASecond() {
        fallAsleep();

        assertThat(pollsIn(10_000)).isBetween(99, 101);
    }

    @Test
    void noiseWakesItNoMoreOftenThanPollingWould() {
        long at = MILLISECONDS.toNanos(fallAsleep());
        for (int spike = 0; spike < 100_000; spike++) {
            unreadEdges.add(at + spike * 10_000L);
        }

        assertThat(pollsIn(1000)).isLessThan(1000);
        assertThat(cabinet.screenName()).isEqualTo("asleep");
    }

    @ParameterizedTest(name = "{0} ms with a thread up to {1} ns late is {2} coins")
    @CsvSource({"15,500000,1", "15,2000000,1", "250,2000000,1", "12,500000,0", "1,500000,0", "255,500000,0"})
    void everyPulseOfAnAcceptorCountsOnceAndNoOther(int millis, int latest, int coins) {
        latestNanos = latest;
        int credits = 0;
        for (int coin = 0; coin < 100; coin++) {
            long at = fallAsleep();
            for (int pulse = random.nextInt(3); pulse >= 0; pulse--, credits += coins, at += millis + 24) {
                close(COIN, at, millis);
            }
            pollsIn(1100);
            assertThat(cabinet.store().ledger().credits()).isEqualTo(credits);
        }
    }

    @Test
    void theBriefestTapWakesItWithNoWaitForAPoll() {
        for (int tap = 0; tap < 100; tap++) {
            long at = fallAsleep();
            close(LEFT, at, 1);
            pollsIn((int) (at - millis()));
            assertThat(cabinet.screenName()).isEqualTo("title");
            assertThat(millis()).isEqualTo(at);
        }
    }

    @Test
    void aSwitchThatSticksIsStillReleased() {
        close(LEFT, fallAsleep(), 60_000);

        assertThat(pollsIn(31_000)).isLessThan(700);
        assertThat(cabinet.inputs.fault(0, Button.LEFT)).isEqualTo(Fault.STUCK);
    }

    @Test
    void darkFramesWakeAThirdAsOftenAndLoseNoTick() {
        fallAsleep();
        long ticksBefore = cabinet.ticks();
        int wakes = 0;
        for (long end = millis() + 10_000; millis() < end; wakes++) {
            cabinet.frameLoop.sleep();
            pi.clock().advanceMillis(random.nextInt(20));
            cabinet.frameLoop.step();
        }

        assertThat(wakes).isBetween(150, 201);
        assertThat(cabinet.ticks() - ticksBefore).isBetween(600L, 604L);
    }

    private void close(int pin, long at, int millis) {
        pi.scriptedPin(pin).pressAt(at).releaseAt(at + millis);
        unreadEdges.add(MILLISECONDS.toNanos(at));
        unreadEdges.add(MILLISECONDS.toNanos(at + millis));
    }

    private long awaitEdge(int millis) {
        long now = pi.clock().nanos();
        long timeout = now + MILLISECONDS.toNanos(millis);
        Long first = unreadEdges.isEmpty() || unreadEdges.first() > timeout ? null : unreadEdges.first();
        pi.clock().advance(Math.max(0, (first == null ? timeout : first) - now));
        unreadEdges.headSet(pi.clock().nanos(), true).clear();
        return first == null ? Platform.NO_CHANGE : first;
    }

    /** Returns a moment that is soon to come. */
    private long fallAsleep() {
        pollsIn(TO_SLEEP_MILLIS);
        assertThat(cabinet.screenName()).isEqualTo("asleep");
        return millis() + 1 + random.nextInt(150);
    }

    private int pollsIn(int duration) {
        int polls = 0;
        for (long end = millis() + duration; millis() < end; polls++) {
            if (!cabinet.inputs.awaitChange()) {
                pi.clock().advance(cabinet.inputs.pollNanos());
            }
            pi.clock().advance(random.nextInt(latestNanos));
            cabinet.stepInputs();
            cabinet.frameLoop.step();
            // The frame thread has its own pace, which the input thread's long sleeps would otherwise slow.
            cabinet.skip(Math.max(0, millis() * 60 / 1000 - cabinet.ticks()));
        }
        return polls;
    }

    private long millis() {
        return NANOSECONDS.toMillis(pi.clock().nanos());
    }
}
