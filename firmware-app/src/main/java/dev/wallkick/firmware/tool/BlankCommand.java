package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.CoreClock;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(name = "blank", description = "Turn off the LEDs and the buzzer that a killed cabinet has left on.")
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class BlankCommand implements Callable<Integer> {
    @Option(names = "--config", required = true, paramLabel = "FILE", description = "The cabinet's config.")
    private Path file;

    @Override
    public Integer call() throws BadInputException, IOException {
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            blank(ConfigReading.of(file), platform, LinuxHost.current());
        }
        return ExitCode.OK;
    }

    /** The config may have been edited since the cabinet read it, so its mistakes are reported last. */
    static void blank(ConfigReading reading, Platform platform, LinuxHost host) throws BadInputException, IOException {
        // The platform silences each buzzer that it has opened as it closes.
        platform.buzzer(reading.buzzerPin());
        try {
            blank(reading.display(), platform, host);
        } finally {
            blank(reading.secondDisplay(), platform, host);
        }
        reading.config();
    }

    private static void blank(@Nullable DisplaySettings display, Platform platform, LinuxHost host) throws IOException {
        if (display != null) {
            CoreClock.require(display, host);
            Displays.open(display, platform).show(new Frame(display.width(), display.height()));
        }
    }
}
