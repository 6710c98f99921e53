package dev.wallkick.firmware.config;

import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.InputSettings;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A whole cabinet's settings, checked against each other. Reading them touches no hardware and no network.
 *
 * @param upKeyDrops whether a keyboard's Up key stands for a stick's, and so is the hard drop
 * @param attractSound whether the cabinet sounds while no one plays
 * @param skipped what was wrong with the drills and themes that were left out, a line for each problem
 * @param warnings what is allowed but probably a mistake, a line for each
 * @param toml the settings with their defaults, in a fixed order, as a config that gives this one again
 * @param hub75Server the server that the package runs for the display, if it runs one
 * @param scoreboard where the web page is served, if anywhere
 * @param phones whether visitors may play through that page
 */
public record Config(
        DisplaySettings display,
        @Nullable DisplaySettings secondDisplay,
        InputSettings inputs,
        boolean upKeyDrops,
        VisitSettings flow,
        LookSettings look,
        ThemeShelf themes,
        SoundSettings sound,
        boolean attractSound,
        OperatorSettings operator,
        List<String> skipped,
        List<String> warnings,
        String toml,
        @Nullable Hub75Server hub75Server,
        @Nullable InetSocketAddress scoreboard,
        boolean phones) {

    public static final int MAX_BYTES = 64 * 1024;

    public static Config load(Path file) throws BadInputException {
        return ConfigReading.of(file).config();
    }

    /** Reads text as if it were in a file of the given name. */
    public static Config parse(String file, String text) throws BadInputException {
        return ConfigReading.of(file, text).config();
    }

    /** Whether our own driver refreshes the panel on this machine. */
    public boolean drivesHub75(Function<String, Path> machine) {
        return hub75Server != null && hub75Server.isBuiltIn(machine);
    }
}
