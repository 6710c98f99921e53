package dev.wallkick.firmware.cli;

import dev.wallkick.firmware.setup.StreamTerminal;
import dev.wallkick.firmware.setup.Terminal;
import dev.wallkick.firmware.setup.Wizard;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "setup", description = "Work out how the panel and buttons are wired, and write a config.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SetupCommand implements Callable<Integer> {
    private static final Path INSTALLED_FOLDER = Path.of("/etc/wallkick");
    private static final Path USUAL_NAME = Path.of("cabinet.toml");
    private static final Path USB_FOLDER = Path.of("/dev/input/by-id");

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The config to write. An existing one is kept as FILE.bak. Default: cabinet.toml, in"
                    + " /etc/wallkick if Wallkick is installed and otherwise here.")
    private @Nullable Path file;

    @Override
    public Integer call() throws BadInputException, IOException {
        Path installed = INSTALLED_FOLDER.resolve(USUAL_NAME);
        Path usual = Files.isDirectory(INSTALLED_FOLDER) ? installed : USUAL_NAME;
        Path path = file == null ? usual : file;
        Terminal terminal = StreamTerminal.open(
                new InputStreamReader(System.in, StandardCharsets.UTF_8),
                spec.commandLine().getOut());
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            Wizard wizard = new Wizard(terminal, platform, USB_FOLDER);
            Runtime.getRuntime().addShutdownHook(new Thread(wizard::switchOff));
            if (!wizard.run(path)) {
                return ExitCode.SOFTWARE;
            }
        }
        String start = path.equals(installed) ? "sudo systemctl restart wallkick" : "wallkick run --config " + path;
        terminal.print("Start the game with: " + start + "\n");
        return ExitCode.OK;
    }
}
