package dev.wallkick.sim.machine;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Examples;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.sim.controls.Control;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A cabinet to simulate.
 *
 * @param file where the config came from, unless the jar carries it
 * @param wired the buttons that it has
 */
public record Build(String title, @Nullable Path file, Config config, Set<Control> wired) {
    public static final String BUILT_IN_TITLE = "64x64 HUB75, two players";

    private static final String BUILT_IN = "built-in.toml";

    public static Build builtIn() {
        try (InputStream text = Objects.requireNonNull(Build.class.getResourceAsStream(BUILT_IN))) {
            return of(
                    BUILT_IN_TITLE,
                    null,
                    Config.parse(BUILT_IN, new String(text.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (BadInputException refusal) {
            throw new IllegalStateException(refusal);
        }
    }

    /** The name is one of {@link Examples#NAMES}. */
    public static Build example(String name) {
        try {
            return of(Examples.title(name), null, Examples.load(name));
        } catch (BadInputException refusal) {
            throw new IllegalArgumentException(refusal);
        }
    }

    /** The config has been read from that file. */
    public static Build of(Path file, Config config) {
        return of(Words.printable(String.valueOf(file.getFileName())), file, config);
    }

    private static Build of(String title, @Nullable Path file, Config config) {
        boolean playable = config.inputs().isWired(0, Button.LEFT)
                || !config.inputs().usb().isEmpty();
        Config wired = playable ? config : withKeyboard(config);
        return new Build(title, file, wired, wiredIn(wired));
    }

    private static Set<Control> wiredIn(Config config) {
        return Control.ALL.stream()
                .filter(control -> config.inputs().isWired(control.player(), control.button()))
                .collect(Collectors.toUnmodifiableSet());
    }

    /**
     * A config with nothing to steer by can still be played, as if a keyboard were plugged in. If it had no buttons at
     * all, its warnings were about that, so they go.
     */
    private static Config withKeyboard(Config config) {
        return new Config(
                config.display(),
                config.secondDisplay(),
                new InputSettings(config.inputs().gpio(), List.of(UsbSettings.of(0, "keyboard"))),
                config.upKeyDrops(),
                config.flow(),
                config.look(),
                config.themes(),
                config.sound(),
                config.attractSound(),
                config.operator(),
                config.skipped(),
                wiredIn(config).isEmpty() ? List.of() : config.warnings(),
                config.toml(),
                config.hub75Server(),
                config.scoreboard(),
                config.phones());
    }

    public boolean hasHalfTurns() {
        return wired.contains(new Control(0, Button.ROTATE_HALF));
    }

    /** The rules of a game for one player on this cabinet. */
    public Rules rules() {
        DisplaySettings display = config.display();
        Layout layout = Layout.of(
                display.width(),
                display.height(),
                display.type().isMono(),
                1,
                config.look().bigCells());
        return layout.applyTo(config.flow().rules());
    }
}
