package dev.wallkick.firmware.cli;

import dev.wallkick.firmware.bench.Bench;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Measure lag, speed and memory on this machine. It needs no hardware.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BenchCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "PART",
            description = "engine, frame, search, taps, process, pin, wire or screens. Default: all.")
    private List<Bench.Part> parts = List.of(Bench.Part.values());

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Bench.describeMachine(out);
        for (Bench.Part part : parts) {
            Bench.measure(part, Main.class, out);
        }
        return ExitCode.OK;
    }
}
