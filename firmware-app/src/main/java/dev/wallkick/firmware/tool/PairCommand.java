package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.setup.PairInterview;
import dev.wallkick.firmware.tool.setup.StreamTerminal;
import dev.wallkick.firmware.tool.setup.Terminal;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(name = "pair", description = "Find a Bluetooth pad and pair it. Works while the cabinet runs.")
final class PairCommand extends Subcommand {
    @Override
    public Integer call() throws BadInputException, IOException {
        Terminal terminal = StreamTerminal.open(new InputStreamReader(System.in, StandardCharsets.UTF_8), out());
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            new PairInterview(terminal, LinuxHost.current(), platform.clock()).pair();
        }
        return ExitCode.OK;
    }
}
