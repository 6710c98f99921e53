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
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Measure lag, speed and memory on this machine. It needs no hardware.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BenchCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PART", description = "engine, frame, search or process. Default: all.")
    private List<String> names = List.of();

    private Benchmarks.Part part(String name) {
        for (Benchmarks.Part part : Benchmarks.Part.values()) {
            if (part.name().equalsIgnoreCase(name)) {
                return part;
            }
        }
        String why = name.matches("(?i)taps|pin|wire|screens")
                ? "measures the code and not this machine, so it now runs from the source: see docs/performance.md"
                : "is not a part";
        throw new ParameterException(
                spec.commandLine(), "'" + name + "' " + why + ". Choose engine, frame, search or process.");
    }

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException {
        List<Benchmarks.Part> parts = names.isEmpty()
                ? List.of(Benchmarks.Part.values())
                : names.stream().map(this::part).toList();
        PrintWriter out = spec.commandLine().getOut();
        Benchmarks.describeMachine(out);
        for (Benchmarks.Part part : parts) {
            Benchmarks.measure(part, Main.class, out);
        }
        return ExitCode.OK;
    }
}
