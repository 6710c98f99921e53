package dev.wallkick.firmware.render.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({"0,4,0", "9999,4,9999", "10000,4,10K", "123999,4,123K", "1234567,4,1M", "999,2,9+", "4500,2,4K"})
    void countIsRoundedDownToFit(long value, int room, String expected) {
        assertThat(new Text().compact(value, room)).hasToString(expected);
    }

    @Test
    void noCountIsEverClipped() {
        for (int room = 2; room <= 9; room++) {
            for (long value = 1; value > 0; value *= 10) {
                assertThat(new Text().compact(value, room).length()).isBetween(1, room);
                assertThat(new Text().compact(value - 1, room).length()).isBetween(1, room);
            }
        }
    }

    @Test
    void numbersKeepTheirSignAndPadding() {
        assertThat(new Text().number(7, 3).add(' ').number(-40)).hasToString("007 -40");
        assertThat(new Text().number(Long.MIN_VALUE)).hasToString(Long.toString(Long.MIN_VALUE));
    }

    @Test
    void ticksReadAsTime() {
        assertThat(new Text().time(65 * 60 + 59)).hasToString("1:05");
        assertThat(new Text().preciseTime(65 * 60 + 15)).hasToString("1:05.25");
    }

    @Test
    void overlongTextIsCutAndDoesNotThrow() {
        assertThat(new Text().add("X".repeat(500)).length()).isEqualTo(96);
    }
}
