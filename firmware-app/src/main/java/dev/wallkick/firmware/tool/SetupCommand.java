package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.host.Systemctl;
import dev.wallkick.firmware.tool.setup.StreamTerminal;
import dev.wallkick.firmware.tool.setup.Terminal;
import dev.wallkick.firmware.tool.setup.Wizard;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "setup", description = "Work out how the cabinet is wired, prepare the Pi and start the game.")
final class SetupCommand extends Subcommand {
    private static final Path INSTALLED = Path.of(Installation.CONFIG);
    private static final Path USB_FOLDER = Path.of("/dev/input/by-id");

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The config to write. An existing one is kept as FILE.bak. Default: cabinet.toml, in"
                    + " /etc/wallkick if Wallkick is installed and otherwise here.")
    private @Nullable Path file;

    @Option(names = "--buttons", description = "Ask only for the buttons, and keep the rest of the config.")
    private boolean buttonsOnly;

    @Mixin
    private StateOption state = new StateOption();

    @Override
    public Integer call() throws BadInputException, IOException {
        Path usual = Files.isDirectory(INSTALLED.resolveSibling(".")) ? INSTALLED : Path.of("cabinet.toml");
        Path path = file == null ? usual : file;
        Terminal terminal = StreamTerminal.open(new InputStreamReader(System.in, StandardCharsets.UTF_8), out());
        try (Installation installation = new Installation(LinuxHost.current(), Systemctl::real)) {
            try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
                Wizard wizard = new Wizard(terminal, platform, USB_FOLDER, installation);
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    wizard.switchOff();
                    installation.close();
                }));
                if (buttonsOnly) {
                    wizard.redoButtons(path);
                } else if (!wizard.run(path)) {
                    return installation.awaitsReboot() ? ExitCode.OK : ExitCode.SOFTWARE;
                }
            }
            // The doctor claims the pins afresh, as the service will.
            boolean finished = Wizard.finish(installation, path, state.folder(), LinuxPlatform.withoutState(), out());
            return finished ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }
}
