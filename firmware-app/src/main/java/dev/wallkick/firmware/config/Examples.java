package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The example builds, which the jars carry. */
public final class Examples {
    public static final List<String> NAMES =
            List.of("hub75-64x64", "hub75-64x32-versus", "ws2812-10x20", "ws2812-16x16", "max7219-8x32");

    private Examples() {}

    /** What the build is, in a few words: its file's first line. */
    public static String title(String name) {
        String text = text(name);
        return text.substring("#".length(), text.indexOf('\n')).strip();
    }

    public static String text(String name) {
        try (InputStream in = Examples.class.getResourceAsStream("/" + file(name))) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Config load(String name) throws BadInputException {
        return Config.parse(file(name), text(name));
    }

    private static String file(String name) {
        return "examples/" + name + ".toml";
    }
}
