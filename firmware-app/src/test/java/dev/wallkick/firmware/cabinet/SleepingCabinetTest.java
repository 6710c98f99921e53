package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Pins are read only when the cabinet asks, and each time a little late, as its input thread would. */
class SleepingCabinetTest {
    private static final int LEFT = 5;
    private static final int COIN = 24;
    private static final int LATEST_NANOS = 500_000;
    private static final int TO_SLEEP_MILLIS = 1500;

    private final Random random = new Random(1);
    private final MockPlatform pi = new MockPlatform();
    private final Cabinet cabinet;

    SleepingCabinetTest() throws BadInputException, IOException {
        cabinet = Cabinet.assemble(Config.parse("c.toml", """
                display = { type = 'apa102', width = 10, height = 20 }
                gpio = { left = 5, right = 6, soft_drop = 16, rotate_cw = 17, coin = 24 }
                operator = { free_play = false, sleep_after = 1 }
                """), pi);
    }

    @Test
    void pinsAreReadAQuarterAsOften() {
        int awake = pollsIn(500);
        fallAsleep();

        assertThat(awake).isBetween(350, 500);
        assertThat(pollsIn(500)).isBetween(100, 125);
    }

    @Test
    void everyPulseOfAFastAcceptorCountsOnce() {
        int pulses = 0;
        for (int coin = 0; coin < 100; coin++) {
            long at = fallAsleep();
            for (int pulse = random.nextInt(3); pulse >= 0; pulse--, pulses++, at += 40) {
                pi.scriptedPin(COIN).pressAt(at).releaseAt(at + 16);
            }
            pollsIn(200);
            assertThat(cabinet.store().ledger().credits()).isEqualTo(pulses);
        }
    }

    @Test
    void theBriefestTapWakesIt() {
        for (int tap = 0; tap < 100; tap++) {
            long at = fallAsleep();
            pi.scriptedPin(LEFT).pressAt(at).releaseAt(at + 5);
            pollsIn(20);
            assertThat(cabinet.screenName()).isEqualTo("title");
        }
    }

    /** Returns a moment that is soon to come. */
    private long fallAsleep() {
        pollsIn(TO_SLEEP_MILLIS);
        assertThat(cabinet.screenName()).isEqualTo("asleep");
        return millis() + 1 + random.nextInt(8);
    }

    private int pollsIn(int duration) {
        int polls = 0;
        for (long end = millis() + duration; millis() < end; polls++) {
            pi.clock().advance(cabinet.inputs.pollNanos() + random.nextInt(LATEST_NANOS));
            cabinet.step();
        }
        return polls;
    }

    private long millis() {
        return TimeUnit.NANOSECONDS.toMillis(pi.clock().nanos());
    }
}
