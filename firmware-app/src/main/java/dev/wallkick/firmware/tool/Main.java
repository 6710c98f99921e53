package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code wallkick} command. */
@Command(
        name = "wallkick",
        description = "Falling-block arcade firmware for LED cabinets.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main {
    static final String OUTPUT_LOST =
            "The output could not all be written. Check the disk or the pipe that it goes to.";

    private Main() {}

    public static void main(String[] args) {
        lightenLibraries();
        System.exit(execute(args));
    }

    /** Comes before any library loads, since each reads its properties once. */
    private static void lightenLibraries() {
        // The logs of Pi4J and SQLite repeat what is reported here with a fix, and would load tinylog at each start.
        if (System.getProperty("tinylog.level@com.pi4j") == null) {
            System.setProperty("slf4j.internal.verbosity", "ERROR");
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        }
    }

    /** The services' own command lines need no parser, which would cost the cabinet time and leave a row lit longer. */
    private static int execute(String[] args) {
        try {
            if (args.length == 3 && args[0].equals("run") && args[1].equals("--config") && !args[2].startsWith("-")) {
                return RunCommand.of(Path.of(args[2]), LinuxHost.current()).call();
            } else if (args.length == 2 && args[0].equals("hub75") && args[1].equals("--dark")) {
                return new Hub75Command().darken();
            }
            return parseAndExecute(args);
        } catch (BadInputException | IOException failure) {
            System.err.println(failure.getMessage());
            return exitCode(failure);
        }
    }

    private static int parseAndExecute(String[] args) {
        CommandLine commandLine = commandLine(args);
        // System.out would hide a closed pipe or a full disk.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        int exitCode = commandLine.setOut(out).execute(args);
        if (out.checkError() && exitCode == ExitCode.OK) {
            System.err.println(OUTPUT_LOST);
            exitCode = ExitCode.SOFTWARE;
        }
        return exitCode;
    }

    private static Map<String, Class<?>> commands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("run", RunCommand.class);
        commands.put("check", CheckCommand.class);
        commands.put("setup", SetupCommand.class);
        commands.put("pair", PairCommand.class);
        commands.put("doctor", DoctorCommand.class);
        commands.put("blank", BlankCommand.class);
        commands.put("hub75", Hub75Command.class);
        commands.put("scores", ScoresCommand.class);
        commands.put("backup", BackupCommand.class);
        commands.put("restore", RestoreCommand.class);
        commands.put("unlock", UnlockCommand.class);
        commands.put("replay", ReplayCommand.class);
        commands.put("analyze", AnalyzeCommand.class);
        commands.put("bot", BotCommand.class);
        commands.put("bench", BenchCommand.class);
        return commands;
    }

    /** Builds only the command that is named, since reading the options of all would slow the cabinet's start. */
    static CommandLine commandLine(String... args) {
        Map<String, Class<?>> commands = commands();
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().retainAll(Set.of(args[0]));
        }
        CommandLine commandLine = new CommandLine(new Main());
        commands.forEach(commandLine::addSubcommand);
        return commandLine
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(Flags::execute)
                .setExecutionExceptionHandler(Main::explain);
    }

    private static int explain(Exception failure, CommandLine commandLine, ParseResult parsed) throws Exception {
        if (!(failure instanceof BadInputException || failure instanceof IOException)) {
            throw failure;
        }
        commandLine.getErr().println(failure.getMessage());
        return exitCode(failure);
    }

    private static int exitCode(Exception failure) {
        return failure instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"wallkick " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
