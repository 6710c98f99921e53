package dev.wallkick.firmware.config;

import static dev.wallkick.firmware.config.Configs.WALL;
import static dev.wallkick.firmware.config.Configs.errors;
import static dev.wallkick.firmware.config.Configs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A semicolon stands for a line's end. */
class UsualMistakesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [game];das = 167                | das = 167        | 167 is read as 167 frames, which is 2783 ms. If you mean 167 ms, write 10.
            [game];arr = 33                 | arr = 33         | If you mean 33 ms, write 2.
            [game];lock_delay = 500         | lock_delay = 500 | which is 8333 ms. If you mean 500 ms, write 30.
            [game];clear_delay = 300        | clear_delay = 300 | write 18.
            brightness = 1.0                | brightness = 1   | 1.0 is read as 1 percent. If you mean all of it, write 100; if not, write 1.
            [sound];volume = "1.0"          | volume = 1       | write 100; if not, write 1.
            [operator];dim_after = 1.000    | dim_after = 1    | 1.000 is read as 1, not as 1000. Write 1000 or 1.
            [operator];sleep_after = "3.000" | sleep_after = 3 | Write 3000 or 3.
            """)
    void aNumberInAnotherUnitLoadsWithBothReadings(String lines, String loaded, String warning)
            throws BadInputException {
        Config config = parse(WALL + lines.replace(';', '\n'));
        assertThat(config.toml()).contains("\n" + loaded + "\n");
        assertThat(config.warnings()).singleElement().asString().endsWith(warning);
    }

    @Test
    void slowButPlausibleNumbersGetNoWarning() throws BadInputException {
        String game = "[game]\ndas = 20.000\narr = 6\nlock_delay = 120\nentry_delay = 30.0\nclear_delay = 60";
        assertThat(parse(WALL + "brightness = 1\n" + game).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pin = 18                        | is GPIO 10 on bus 0 and GPIO 20 on bus 1.
            led_count = 200                 | Give width and height, one number each.
            sparkle = 1                     | Remove it; "wallkick check" then lists the keys of [display].
            hots = "wall"                   | lists the keys of [display].
            [sound];pin = 18                | Name a buzzer's pin with buzzer.
            [sound];device = "hw:0"         | Name a sound card with output, or a buzzer's pin with buzzer.
            [gpio];up = 5                   | A stick's Up is hard_drop.
            [gpio];buzzer = 18              | Move it under [sound].
            [look];brightness = 9           | Move it under [display].
            [usb];device = "a";[look];hold = "key_a" | Move it under [usb].
            [operator];dim_after = 1.800    | If you mean 1800, write it with nothing between the digits.
            max_milliamps = 2,500           | If you mean 2500, write it with nothing between the digits.
            spi_hertz = 3.200.000           | If you mean 3200000, write it with nothing between the digits.
            """)
    void aHintSaysWhatWasMeant(String lines, String hint) {
        assertThat(errors(WALL + lines.replace(';', '\n')))
                .singleElement()
                .asString()
                .endsWith(hint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[look];device = 'hw:0'",
                "[gpio];mode = 'bcm'",
                "[sound];type = 'buzzer'",
                "[game];das = 5;[look];das = 6",
                "[look];module_flip = true"
            })
    void aKeyIsNotSentToATableWhereItWouldBeWrongToo(String lines) {
        assertThat(errors(WALL + lines.replace(';', '\n')))
                .singleElement()
                .asString()
                .doesNotContain("Move it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "16x32" | 16 for the width and 32 for the height.
            16x32   | 16 for the width and 32 for the height.
            "wide"  | Give the number of LEDs across, such as 10.
            0       | Give the number of LEDs across, such as 10.
            """)
    void aBadWidthIsToldWhatAWidthIs(String width, String hint) {
        assertThat(errors(WALL.replace("10", width))).singleElement().asString().endsWith(hint);
    }
}
