package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.config.Examples;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.firmware.tool.doctor.Doctor;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "doctor",
        description = "Find what keeps this machine from running the cabinet, then test its LEDs and buttons.")
final class DoctorCommand extends Subcommand {
    private static final String FALLBACK_EXAMPLE = "ws2812-10x20";
    private static final int LIVE_SECONDS = 30;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The cabinet's config. Default: " + Installation.CONFIG + ", or else the " + FALLBACK_EXAMPLE
                    + " example.")
    private @Nullable Path file;

    @Mixin
    private StateOption state = new StateOption();

    @Option(
            names = "--live",
            paramLabel = "SECONDS",
            description = "How long to show the test pattern and the buttons. Default: " + LIVE_SECONDS
                    + " in a terminal, or else 0.")
    private int liveSeconds = Progress.isTerminal("/dev/stdout") ? LIVE_SECONDS : 0;

    @Option(names = "--fix", description = "First change config.txt and cmdline.txt as needed, keeping copies.")
    private boolean fix;

    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "Take this folder or mounted card for the Pi's root. Nothing is opened, lit or sent.")
    private @Nullable Path root;

    @Override
    public Integer call() throws BadInputException, IOException {
        if (liveSeconds < 0) {
            throw new ParameterException(spec.commandLine(), "--live must be 0 or more seconds.");
        }
        if (liveSeconds > 0) {
            Flags.atMostOne(spec, "--root", "--live");
        }
        if (root != null && (!Files.isDirectory(root) || Files.exists(root.resolve("config.txt")))) {
            throw new BadInputException("--root: " + root + " is no root folder. Mount the card's second partition,"
                    + " and its first on boot/firmware in that.");
        }
        LinuxHost host = root == null ? LinuxHost.current() : LinuxHost.filesIn(root);
        Config config = load(host);
        if (fix) {
            Doctor.mendBootFiles(config, host, out());
        }
        Doctor doctor = new Doctor(config, host, out());
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            boolean healthy = doctor.examine(state.folder(), platform, Duration.ofSeconds(liveSeconds));
            return healthy ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }

    private Config load(LinuxHost host) throws BadInputException {
        Path path = file == null ? host.path(Installation.CONFIG) : file;
        if (file == null && !fix && !Files.exists(path)) {
            out().println("There is no " + path + " and no --config, so this is for the " + FALLBACK_EXAMPLE
                    + " example.");
            return Examples.load(FALLBACK_EXAMPLE);
        }
        Config config = ConfigReading.of(path, host::path).config();
        out().println("Checking " + (root == null ? "this machine" : root) + " for " + path + ".");
        if (Files.exists(Installation.unfinished(path))) {
            out().println("Setup is half done, and keeps the game off. Run \"sudo wallkick setup\" to finish it.");
        }
        return config;
    }
}
