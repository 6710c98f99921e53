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
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "pair", description = "Find a Bluetooth pad and pair it. Works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class PairCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws BadInputException, IOException {
        Terminal terminal = StreamTerminal.open(
                new InputStreamReader(System.in, StandardCharsets.UTF_8),
                spec.commandLine().getOut());
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            new PairInterview(terminal, LinuxHost.current(), platform.clock()).pair();
        }
        return ExitCode.OK;
    }
}
