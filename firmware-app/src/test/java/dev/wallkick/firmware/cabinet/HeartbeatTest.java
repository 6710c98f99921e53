package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Watchdog;
import dev.wallkick.hal.mock.ManualClock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeartbeatTest implements Watchdog {
    private final List<String> said = new ArrayList<>();
    private final ManualClock clock = new ManualClock();
    private long ticks;
    private final Heartbeat heartbeat = new Heartbeat(this, clock, () -> ticks);

    @Override
    public void ready() {
        said.add("ready");
    }

    @Override
    public void feed() {
        said.add("feed");
    }

    private void run(int tenthsOfASecond, int ticksInEach) {
        for (int tenth = 0; tenth < tenthsOfASecond; tenth++) {
            clock.advanceMillis(100);
            ticks += ticksInEach;
            heartbeat.step();
        }
    }

    @Test
    void speaksOnlyWhileFramesAdvance() {
        run(10, 0);
        assertThat(said).isEmpty();
        run(7, 6);
        assertThat(said).containsExactly("ready", "feed", "feed", "feed");
        run(200, 0);
        assertThat(said).hasSize(4);
        run(1, 6);
        assertThat(said).hasSize(5).containsOnlyOnce("ready");
    }
}
