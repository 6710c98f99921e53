package dev.wallkick.sim;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Examples;
import dev.wallkick.firmware.config.ModeName;
import dev.wallkick.firmware.config.ReplayFile;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The simulator's command. */
@Command(
        name = "wallkick-sim",
        description = "Runs the Wallkick firmware on simulated LEDs and buttons.",
        mixinStandardHelpOptions = true,
        abbreviateSynopsis = true,
        sortOptions = false)
public final class SimulatorCommand implements Callable<Integer> {
    private static final int LONGEST_SIDE = 4096;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Option(names = "--config", paramLabel = "FILE", description = "The cabinet. Default: a 64x64 HUB75 panel.")
    private @Nullable Path config;

    @Option(
            names = "--example",
            paramLabel = "NAME",
            completionCandidates = ExampleNames.class,
            description = "An example cabinet: ${COMPLETION-CANDIDATES}.")
    private @Nullable String example;

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description =
                    "Keep scores, replays and keys here. Default: a folder of this user's, or none with --headless.")
    private @Nullable Path state;

    @Option(names = "--mode", paramLabel = "ID", description = "Start this mode at once, on the Normal profile.")
    private @Nullable String mode;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the first game. Default: any, or 0 with --headless.")
    private @Nullable Long seed;

    @Option(names = "--replay", paramLabel = "FILE", description = "Show this replay.")
    private @Nullable Path replay;

    @Option(names = "--drill", paramLabel = "FILE", description = "Play this drill.")
    private @Nullable Path drill;

    @Option(names = "--scale", paramLabel = "N", description = "Pixels to an LED. At 1 and 2 they are plain squares.")
    private @Nullable Integer scale;

    @Mixin
    private final Headless headless = new Headless();

    private SimulatorCommand() {}

    public static void main(String[] args) {
        if (List.of(args).contains("--headless")) {
            // Otherwise Java would connect to whatever DISPLAY names, and fail if that is gone.
            System.setProperty("java.awt.headless", "true");
        }
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        CommandLine line = new CommandLine(new SimulatorCommand());
        line.getCommandSpec()
                .version("wallkick-sim " + SimulatorCommand.class.getPackage().getImplementationVersion());
        return line.setExpandAtFiles(false).setExecutionExceptionHandler((failure, command, parsed) -> {
            if (!(failure instanceof BadInputException || failure instanceof IOException)) {
                throw failure;
            }
            command.getErr().println(failure.getMessage());
            return failure instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
        });
    }

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException {
        if (!headless.wanted && headless.anyIsSet()) {
            throw new BadInputException(
                    "--ticks, --script, --png, --gif, --wav, --pins and --from are for a run with no window. Add --headless.");
        }
        if (!headless.wanted || state != null) {
            Thread warming = new Thread(Store::warmUp, "sqlite");
            warming.setDaemon(true);
            warming.start();
        }
        Build build = build();
        if (headless.wanted) {
            headless.run(
                    build,
                    programme(build),
                    state,
                    pitch(build),
                    spec.commandLine().getOut());
        } else {
            Windowed.run(
                    build,
                    programme(build),
                    state,
                    pitch(build),
                    spec.commandLine().getErr());
        }
        return ExitCode.OK;
    }

    private Build build() throws BadInputException {
        if (config != null && example != null) {
            throw new BadInputException("--config and --example each name a cabinet. Give one of them.");
        }
        if (config != null) {
            Config loaded = Config.load(config);
            PrintWriter errors = spec.commandLine().getErr();
            loaded.skipped().forEach(problem -> errors.println("skipped: " + problem));
            loaded.warnings().forEach(warning -> errors.println("warning: " + warning));
            return Build.of(config, loaded);
        }
        if (example == null) {
            return Build.builtIn();
        }
        String name = example.toLowerCase(Locale.ROOT);
        if (!Examples.NAMES.contains(name)) {
            throw new BadInputException("--example: there is no example " + Words.quote(example) + ". Use "
                    + Words.either(Examples.NAMES) + ".");
        }
        return Build.example(name);
    }

    private Programme programme(Build build) throws BadInputException {
        if (Stream.of(mode == null ? seed : mode, replay, drill)
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new BadInputException(
                    "--replay and --drill each bring their own game. Give one alone, with no --mode or --seed.");
        }
        if (replay != null) {
            return Programme.of(ReplayFile.readToShow(replay));
        }
        if (drill != null) {
            return Programme.ofDrill(drill, build);
        }
        long usualSeed = headless.wanted ? 0 : ThreadLocalRandom.current().nextLong();
        return Programme.of(mode == null ? null : ModeName.parse(mode), seed == null ? usualSeed : seed);
    }

    /** Returns 0 if none was asked for. */
    private int pitch(Build build) throws BadInputException {
        if (scale == null) {
            return 0;
        }
        int largest = LONGEST_SIDE
                / Math.max(
                        build.config().display().width(),
                        build.config().display().height());
        if (scale < 1 || scale > largest) {
            throw new BadInputException("--scale: " + scale + " does not suit this panel. Use 1 to " + largest + ".");
        }
        return scale;
    }

    static final class ExampleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Examples.NAMES.iterator();
        }
    }
}
