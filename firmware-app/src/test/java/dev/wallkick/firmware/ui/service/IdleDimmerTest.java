package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.ui.service.Bench.repeat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.Owners;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdleDimmerTest {
    private final IdleDimmer dimmer = new IdleDimmer(Owners.of(true, 1, 10, 30));

    @Test
    void fadesToAQuarterAndThenSleeps() {
        repeat(10 * 60, dimmer::tick);
        assertThat(dimmer.brightness(80)).isEqualTo(80);
        repeat(60, dimmer::tick);
        assertThat(dimmer.brightness(80)).isEqualTo(50);
        repeat(19 * 60 - 1, dimmer::tick);
        assertThat(dimmer.brightness(80)).isEqualTo(20);
        assertThat(dimmer.brightness(2)).isOne();
        assertThat(dimmer.isAsleep()).isFalse();
        dimmer.tick();
        assertThat(dimmer.isAsleep()).isTrue();
    }

    @Test
    void onlyThePressThatEndsSleepIsSwallowed() {
        repeat(20 * 60, dimmer::tick);
        assertThat(dimmer.wake()).isFalse();
        repeat(30 * 60, dimmer::tick);
        assertThat(dimmer.wake()).isTrue();
        assertThat(dimmer.isAsleep()).isFalse();
        assertThat(dimmer.brightness(80)).isEqualTo(80);
    }

    @Test
    void zeroMeansNever() {
        IdleDimmer never = new IdleDimmer(Owners.of(true, 1, 0, 0));
        repeat(100_000, never::tick);
        assertThat(never.isAsleep()).isFalse();
        assertThat(never.brightness(80)).isEqualTo(80);
    }

    @Test
    void hoursMayCrossMidnightAndAreIgnoredWithNoClockOrWhileSomeonePlays() {
        IdleDimmer bar = new IdleDimmer(
                new OperatorSettings(true, 1, 0, 1, List.of(), List.of(), List.of(12 * 60, 14 * 60, 18 * 60, 2 * 60)));
        assertThat(IntStream.range(0, 24).filter(hour -> {
                    bar.keepHours(hour * 60, false);
                    return !bar.isAsleep();
                }))
                .containsExactly(0, 1, 12, 13, 18, 19, 20, 21, 22, 23);

        bar.keepHours(3 * 60, false);
        bar.wake();
        assertThat(bar.isAsleep()).isTrue();
        bar.keepHours(3 * 60, true);
        assertThat(bar.isAsleep()).isFalse();
        bar.keepHours(3 * 60, false);
        IntStream.range(0, 100).forEach(tick -> bar.tick());
        bar.keepHours(-1, false);
        assertThat(bar.isAsleep()).isFalse();
    }
}
