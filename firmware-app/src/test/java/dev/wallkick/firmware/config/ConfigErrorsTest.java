package dev.wallkick.firmware.config;

import static dev.wallkick.firmware.config.Configs.WALL;
import static dev.wallkick.firmware.config.Configs.display;
import static dev.wallkick.firmware.config.Configs.errors;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigErrorsTest {
    @Test
    void everyErrorComesAtOnceInTheOrderOfTheLines() {
        assertThat(errors("""
                [game]
                das = -1
                [display]
                type = "ws2812"
                width = ten
                height = 20
                brightnes = 40
                start = "top-lef"
                [gpoi]
                left = 5
                """))
                .containsExactly(
                        "c.toml:2: game.das: -1 is not a value that this key takes. Use a whole number from 0 to 600.",
                        "c.toml:5: display.width: ten is not a TOML value. Put text in quotes, or use a number.",
                        "c.toml:7: display.brightnes: there is no such key. Did you mean \"brightness\"?",
                        "c.toml:8: display.start: \"top-lef\" is not a value that this key takes."
                                + " Did you mean \"top-left\"?",
                        "c.toml:9: gpoi: there is no such table. Did you mean \"gpio\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            brightness = 0            | Use a whole number from 1 to 100
            brightness = 40.5         | Use a whole number from 1 to 100
            brightness = 4294967336   | Use a whole number from 1 to 100
            brightness = "1e1"        | Use a whole number from 1 to 100
            brightness = [40]         | a list is not a value
            brightness = 40%          | with no unit
            brightness =              | the value is missing
            brightness: 40            | Write key = value
            gamma = nan               | Use a number from 1.0 to 3.0
            gamma = 2,2               | with a point for decimals
            serpentine = "maybe"      | Use true or false
            serpentine = yes          | Use true or false
            lines = “rows”            | Use straight quotes
            lines = "rows             | Close the quotes
            lines = "diagonal"        | Use rows or columns
            rotation = 45             | Use 0, 90, 180 or 270
            map = "C:\\users\\me.json"  | Write / for
            map = ""                  | Use some text in quotes
            color order = "rgb"       | Write "color_order"
            colour_order = "rgb"      | Did you mean "color_order"?
            width = 11                | already given at line 3
            WIDTH = 11                | already given at line 3
            das = 5                   | Move it under [game]
            version = 1               | Move it above the first table
            lines = 1 'previously defined' | is not a TOML value
            ; a note                  | Start it with #
            [gpio                     | is not a table's heading
            [display]                 | already given at line 1
            [[gpio]]                  | this must be one table
            [display.extra]           | display.extra: there is no such key
            host = "wall"             | this does nothing for type ws2812
            module_mirror = true      | this does nothing for type ws2812
            tile_flip = true          | this does nothing without tile_width
            tile_width = 3            | tiles of 3 do not fill a side of 10
            max_milliamps = 100       | leaves nothing to light them
            spi_hertz = 8000000       | cannot read pulses
            """)
    void oneMistakeGivesOneErrorAtItsLine(String line, String explanation) {
        assertThat(errors(WALL + line))
                .singleElement()
                .asString()
                .startsWith("c.toml:5: ")
                .contains(explanation);
    }

    @Test
    void aTypoInTheTypeDoesNotCondemnTheKeysOfThatType() {
        assertThat(errors(display("hub57", 64, 64) + "host = \"panel\"\nboard = \"regular\""))
                .singleElement()
                .asString()
                .endsWith("Did you mean \"hub75\"?");
    }

    @Test
    void aNetworkDisplayHasNoDefaultHostAndTakesOnlyAPlainOne() {
        String wled = display("ddp", 16, 16);
        assertThat(errors(wled)).singleElement().asString().startsWith("c.toml:1: display.host: this key is required.");
        assertThat(errors(wled + "host = \"http://wall/\"").get(0)).contains("Leave out any http://");
        assertThat(errors(wled + "host = \"wall:4048\"").get(0)).contains("give the port");
        assertThat(errors(wled + "host = 192.0.2.1")).singleElement().asString().contains("Put text in quotes");
    }

    @Test
    void aPanelOutsideTheLayoutsIsRefusedAtTheSideThatIsWrong() {
        assertThat(errors(display("ws2812", 7, 16)).get(0)).startsWith("c.toml:3: display.width: a 7x16 panel is too");
        assertThat(errors(display("ws2812", 256, 129)).get(0)).contains(":4: display.height:", "8x10 to 256x128");
        assertThat(errors(display("max7219", 32, 8)).get(0)).contains("to make it 8x32");
    }

    @Test
    void theWrongFileIsNeverTakenForAConfig() {
        assertThat(errors("")).singleElement().asString().startsWith("c.toml:1: display: the file has no [display]");
        assertThat(errors("{\"mode\": \"marathon\", \"score\": 1200}\n"))
                .allMatch(line -> line.startsWith("c.toml:1:"));
        assertThat(errors("brightnes=40"))
                .contains("c.toml:1: brightnes: there is no such key. Did you mean \"brightness\", under [display]?");
    }

    @Test
    void aNewerVersionIsRefusedByNameAndNothingElseIsSaid() {
        assertThat(errors("version = 2\n[hologram]\n"))
                .containsExactly(
                        "c.toml:1: version: this config is of version 2, and this Wallkick reads version 1. Upgrade Wallkick.");
    }

    @Test
    void tooDeepAndTooMuchAreRefusedAtOnce() {
        assertThat(errors(WALL + "start = " + "[".repeat(5000)).get(0)).contains("nested too deeply");
        assertThat(errors("a = 1\n".repeat(5000))).singleElement().asString().contains("more than 8000 characters");
    }

    @Test
    void theDisplayOfABrokenConfigIsOfferedOnlyIfItCanBeDriven() {
        assertThat(ConfigReading.of("c.toml", WALL + "brightnes = 40\n[gpio]\nleft = 10\noops")
                        .display())
                .isEqualTo(DisplaySettings.of(DisplayType.WS2812, 10, 20));
        assertThat(ConfigReading.of("c.toml", display("ws2182", 10, 20)).display())
                .isNull();
        assertThat(ConfigReading.of("c.toml", display("ddp", 10, 20)).display()).isNull();
        assertThat(ConfigReading.of("c.toml", WALL + "spi_bus = 7").display()).isNull();
        assertThat(ConfigReading.of("c.toml", "").display()).isNull();
    }

    @Test
    void aDamagedConfigLoadsOrIsRefusedInTheUsualForm() {
        String noise = "\n\n\"'[]{}=.,#\\-019xé \t\u001B";
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder(Examples.text(Examples.NAMES.get(round % Examples.NAMES.size()))
                    .replaceAll(" *#.*", ""));
            for (int edit = 0; edit < 3; edit++) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), "" + noise.charAt(random.nextInt(noise.length())));
            }
            try {
                assertThat(Configs.parse(text.toString()).toml()).contains("[display]");
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage().lines())
                        .as(text.toString())
                        .allMatch(line -> line.matches("c\\.toml:\\d+: \\P{Cntrl}+\\. \\P{Cntrl}+[.?]"));
            }
        }
    }

    @Test
    void longRunsOfCommentsAndBlankLinesKeepTheLineNumbers() {
        assertThat(errors(WALL + "# a note\n".repeat(2000) + "gamma = 2\n" + "\n".repeat(30_000)
                        + "gamma = 2\nbrightness = 0"))
                .containsExactly(
                        "c.toml:32006: display.gamma: this was already given at line 2005. Keep one of the two.",
                        "c.toml:32007: display.brightness: 0 is not a value that this key takes. Use a whole number from 1 to 100.");
    }
}
