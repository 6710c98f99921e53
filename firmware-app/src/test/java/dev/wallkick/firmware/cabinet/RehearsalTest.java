package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RehearsalTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "display = { type = 'ws2812', width = 8, height = 10 }\nusb.device = 'auto'",
                "display = { type = 'max7219', width = 8, height = 32 }\nsound.output = 'default'",
                "display = { type = 'hub75', width = 256, height = 128, host = '127.0.0.1' }\nlook.big_cells = true"
            })
    void getsThroughOnAnyPanel(String text) throws BadInputException {
        Config config = Config.parse("c.toml", text);

        assertThatNoException().isThrownBy(() -> Rehearsal.run(config));
    }
}
