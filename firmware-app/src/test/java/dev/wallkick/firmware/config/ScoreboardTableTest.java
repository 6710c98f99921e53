package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreboardTableTest {
    private static final String DISPLAY = "[display]\ntype = 'ws2812'\nwidth = 10\nheight = 20\n";

    private static Config listeningOn(String typed) throws Exception {
        return Config.parse("cabinet.toml", DISPLAY + "[scoreboard]\nlisten = '" + typed + "'");
    }

    @Test
    void thereIsNoDefault() throws Exception {
        assertThat(Config.parse("cabinet.toml", DISPLAY + "[scoreboard]").scoreboard())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "0.0.0.0:8080, /0.0.0.0:8080",
        "' LocalHost : 9000', /127.0.0.1:9000",
        "[::1]:8080, /[0:0:0:0:0:0:0:1]:8080"
    })
    void addressIsReadAsTyped(String typed, String meant) throws Exception {
        assertThat(listeningOn(typed).scoreboard()).hasToString(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8080",
                ":8080",
                "127.0.0.1",
                "127.0.0.1:0",
                "127.0.0.1:65536",
                "127.0.0.256:8080",
                "cabinet.invalid:8080",
                "http://127.0.0.1:8080",
                "[x]:8080"
            })
    void anythingElseIsRefusedWithItsLineAndAnExample(String typed) {
        assertThatThrownBy(() -> listeningOn(typed))
                .hasMessageContainingAll("cabinet.toml:6", "not an IP address and a port", "0.0.0.0:8080");
    }

    @Test
    void phonesAreOffUnlessAskedForAndNeedThePage() throws Exception {
        assertThat(listeningOn("127.0.0.1:8080").toml()).contains("phones = false");
        assertThatThrownBy(() -> Config.parse("cabinet.toml", DISPLAY + "[scoreboard]\nphones = true"))
                .hasMessageContainingAll("cabinet.toml:6", "scoreboard.phones", "Add listen");
    }

    @Test
    void cabinetWithOnlyPhonesIsSoundAndStaysLit() throws Exception {
        Config config = Config.parse("c.toml", DISPLAY + "[scoreboard]\nlisten = '127.0.0.1:8080'\nphones = true");

        assertThat(config.warnings()).isEmpty();
        assertThat(config.toml()).contains("phones = true", "sleep_after = 0");
    }

    @Test
    void portAloneAsANumberGetsTheSameExample() {
        assertThatThrownBy(() -> Config.parse("cabinet.toml", DISPLAY + "[scoreboard]\nlisten = 8080"))
                .hasMessageContaining("0.0.0.0:8080");
    }

    @Test
    void portThatOnlyRootMayUseIsWarnedOf() throws Exception {
        assertThat(listeningOn("127.0.0.1:80").warnings()).anyMatch(warning -> warning.contains("only root"));
    }
}
