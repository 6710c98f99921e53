package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.bench.Benchmarks;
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
    private List<Benchmarks.Part> parts = List.of(Benchmarks.Part.values());

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Benchmarks.describeMachine(out);
        for (Benchmarks.Part part : parts) {
            Benchmarks.measure(part, Main.class, out);
        }
        return ExitCode.OK;
    }
}
