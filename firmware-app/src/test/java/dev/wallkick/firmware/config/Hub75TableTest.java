package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;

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
            '127.0.0.1'   | 'wall'                               | runs the server on this machine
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
}
