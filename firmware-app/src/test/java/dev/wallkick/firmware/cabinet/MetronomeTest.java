package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetronomeTest {
    private static final long SECOND = 1_000_000_000L;

    @ParameterizedTest
    @ValueSource(longs = {0, -5 * SECOND, Long.MAX_VALUE - 100 * SECOND})
    void anHourOfLateWakingHasExactly216000Ticks(long start) {
        Metronome metronome = new Metronome(start);
        Random lateness = new Random(1);
        int ticks = 0;
        while (metronome.dueAfter(0) - start < 3599 * SECOND) {
            ticks += metronome.takeDue(metronome.dueAfter(0) + lateness.nextInt(40_000_000));
        }
        while (metronome.dueAfter(0) - start <= 3600 * SECOND) {
            ticks += metronome.takeDue(metronome.dueAfter(0));
        }
        assertThat(ticks).isEqualTo(216_000);
        assertThat(metronome.dueAfter(0) - start).isEqualTo(3600 * SECOND + SECOND / 60);
    }

    @Test
    void afterAStallFourTicksRunAndTheRestAreForgiven() {
        Metronome metronome = new Metronome(0);
        assertThat(metronome.takeDue(SECOND / 60 - 1)).isZero();
        assertThat(metronome.takeDue(SECOND)).isEqualTo(4);
        assertThat(metronome.takeDue(SECOND + SECOND / 60)).isEqualTo(1);
    }
}
