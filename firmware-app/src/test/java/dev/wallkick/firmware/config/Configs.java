package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.wallkick.firmware.text.BadInputException;
import java.util.List;

/** Small configs to build on. Each is four lines long. */
final class Configs {
    static final String WALL = display("ws2812", 10, 20);

    private Configs() {}

    static String display(String type, int width, int height) {
        return "[display]\ntype = \"" + type + "\"\nwidth = " + width + "\nheight = " + height + "\n";
    }

    static Config parse(String text) throws BadInputException {
        return Config.parse("c.toml", text);
    }

    static List<String> errors(String text) {
        return assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> parse(text))
                .actual()
                .getMessage()
                .lines()
                .toList();
    }
}
