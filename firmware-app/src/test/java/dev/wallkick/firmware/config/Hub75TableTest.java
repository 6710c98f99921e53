package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Hub75TableTest {
    private static final String SQUARE = """
            [display]
            type = 'hub75'
            width = 128
            height = 64
            host = '127.0.0.1'
            board = 'regular'
            [hub75]
            panel_width = 64
            panel_height = 32
            chain = 2
            parallel = 2
            """;

    @Test
    void everyKeyBecomesAFlag() throws Exception {
        Config config = Configs.parse(
                SQUARE + "mapper = 'Rotate:180'\nslowdown = 0\nflags = '--led-inverse --led-panel-type=FM6126A'");

        assertThat(config.hub75Server())
                .extracting(Hub75Server::flags)
                .isEqualTo(
                        "--led-gpio-mapping=regular --led-cols=64 --led-rows=32 --led-chain=2 --led-parallel=2"
                                + " --led-pixel-mapper=Rotate:180 --led-slowdown-gpio=0 --led-inverse --led-panel-type=FM6126A");
        assertThat(Configs.parse(config.toml()).hub75Server()).isEqualTo(config.hub75Server());
    }

    @Test
    void withoutTheTableNoServerIsRun() throws Exception {
        assertThat(Configs.parse(SQUARE.substring(0, SQUARE.indexOf("[hub75]"))).hub75Server())
                .isNull();
    }

    @Test
    void aMistakeElsewhereLeavesAServerToShowTheErrorOn() {
        assertThat(ConfigReading.of("c.toml", SQUARE + "[game]\ndass = 1").hub75Server())
                .isNotNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            chain = 2     | chain = 3                            | these panels make 192x64, and [display] is 128x64
            height = 64   | height = 64;rotation = 90            | is 128x64 turned a quarter
            height = 32   | height = 31                          | an even number of rows
            'regular'     | 'adafruit-hat'                       | adafruit-hat has one socket
            'regular'     | 'none'                               | needs the board's name
            '127.0.0.1'   | 'wall'                               | drives panels on this machine
            '127.0.0.1'   | '127.0.0.1';port = 1338              | listens only on 1337
            chain = 2     | chain = 2;flags = '-d'               | is not one that the server takes
            chain = 2     | chain = 2;mapper = 'U mapper'        | is not one that the server takes
            parallel = 2  | parallel = 2;[gpio];left = 5         | is taken by a parallel chain
            """)
    void whatTheServerCouldNotRunIsOneError(String right, String wrong, String error) {
        assertThat(Configs.errors(SQUARE.replace(right, wrong.replace(';', '\n'))))
                .singleElement()
                .asString()
                .contains(error);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            64  @ 64  @ 2 @ 1 @ Remap:64,64|0,0w|32,0e      @
            64  @ 32  @ 2 @ 1 @ remap:64,32|0,0N|0,0x|      @
            128 @ 32  @ 1 @ 2 @ StackToRow:Z,F              @
            32  @ 128 @ 1 @ 2 @ StackToRow;Rotate:90        @
            64  @ 64  @ 2 @ 1 @ v-mapper:z;Mirror:H;        @
            128 @ 32  @ 2 @ 1 @ Rotate:-180;Mirror;Rotate   @
            96  @ 64  @ 3 @ 1 @ U-mapper                    @ even number
            64  @ 64  @ 2 @ 1 @ W-mapper                    @ "W-mapper" is not U-mapper, V-mapper
            64  @ 64  @ 2 @ 1 @ Rotate:90                   @ make 32x128, and [display] is 64x64
            128 @ 32  @ 2 @ 1 @ U-mapper                    @ make 64x64, and [display] is 128x32
            128 @ 32  @ 2 @ 1 @ Rotate:45                   @ Rotate
            128 @ 32  @ 1 @ 2 @ StackToRow:Q                @ only Z and F
            64  @ 64  @ 2 @ 1 @ Remap:64,64|0,0w            @ needs 2 places
            64  @ 64  @ 2 @ 1 @ Remap:64,64|0,0|0,32        @ each panel's place
            64  @ 64  @ 2 @ 1 @ Remap:64,64|0,0w|-32,0e     @ -32,0e outside the picture
            """)
    void everyMapperLoadsAndAFaultyOneIsNamed(
            int width, int height, int chain, int parallel, String mapper, @Nullable String fault) throws Exception {
        String text = SQUARE.replace("width = 128\nheight = 64", "width = " + width + "\nheight = " + height)
                .replace("chain = 2\nparallel = 2", "chain = " + chain + "\nparallel = " + parallel);
        Config config = Configs.parse(text + "mapper = '" + mapper + "'");

        assertThat(config.hub75Server()).extracting(Hub75Server::mapper).isEqualTo(mapper);
        if (fault == null) {
            assertThat(config.warnings()).isEmpty();
        } else {
            assertThat(config.warnings()).singleElement().asString().contains("hub75.mapper", fault);
        }
    }

    @Test
    void aMapperAmongTheFlagsIsCheckedToo() throws Exception {
        assertThat(Configs.parse(SQUARE + "flags = '--led-pixel-mapper=Rotate:90 --led-inverse'")
                        .warnings())
                .singleElement()
                .asString()
                .contains("hub75.flags", "make 64x128");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            flags = '--led-multiplexing=3'   @ --led-multiplexing
            flags = '--led-row-addr-type=1'  @ --led-row-addr-type
            mapper = 'Remap:128,64|0,0n|64,0n|0,32n|64,32n' @ Remap
            """)
    void whatOurDriverLacksIsRefusedByNameAndLeftToTheServer(String line, String name) throws Exception {
        assertThat(Configs.errors(SQUARE + line + "\ndriver = 'built-in'"))
                .singleElement()
                .asString()
                .contains(name, "Flaschen-Taschen server");
        assertThat(Configs.parse(SQUARE + line + "\ndriver = 'server'").warnings())
                .isEmpty();
    }

    @Test
    void gpio18OfABonnetTakesAButtonButNoBuzzer() throws Exception {
        String bonnet = SQUARE.substring(0, SQUARE.indexOf("[hub75]")).replace("regular", "adafruit-hat");

        assertThat(Configs.parse(bonnet + "[gpio]\ncoin = 18").warnings()).isEmpty();
        assertThat(Configs.parse(bonnet + "[sound]\nbuzzer = 18").warnings())
                .singleElement()
                .asString()
                .contains("sound.buzzer", "GPIO 19");
        assertThat(Configs.errors(bonnet + "[sound]\nbuzzer = 12"))
                .singleElement()
                .asString()
                .endsWith("PWM pin: 19 (header pin 35).");
    }
}
