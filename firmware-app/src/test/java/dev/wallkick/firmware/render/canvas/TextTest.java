package dev.wallkick.firmware.render.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTest {

    @Test
    void numbersKeepTheirSignAndPadding() {
        assertThat(new Text().number(7, 3).add(' ').number(-40)).hasToString("007 -40");
        assertThat(new Text().number(Long.MIN_VALUE)).hasToString(Long.toString(Long.MIN_VALUE));
    }

    @Test
    void ticksReadAsTime() {
        assertThat(new Text().time(65 * 60 + 59)).hasToString("1:05");
    }

    @Test
    void overlongTextIsCutAndDoesNotThrow() {
        assertThat(new Text().add("X".repeat(500)).length()).isEqualTo(96);
    }
}
