package dev.wallkick.firmware.tool.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@code CommandBenchmark FOLDER OTHER_TREE}, from the project's root: the short commands through the package's launcher,
 * and a GIF, against another release. The trees take turns, so that both meet the same noise.
 */
final class CommandBenchmark {
    private static final int ROUNDS = 11;
    private static final Path BACKUP = Path.of("firmware-app/src/test/resources/backups/version-1.zip");
    private static final String GIF = "--headless --replay ../game.wkr --ticks 1800 --gif game.gif";

    private static final List<String> COMMANDS = List.of(
            "--version",
            "--help",
            "check --config cabinet.toml",
            "scores --state state",
            "scores --json --state state",
            "scores --audits --state state",
            "scores begin-event --state state",
            "backup ROUND.zip --state state",
            "restore ../old.zip --state state",
            "unlock --config cabinet.toml --state state",
            "replay verify ../game.wkr",
            "analyze ../ask.jsonl",
            "bot --mode sprint",
            GIF);

    private CommandBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of(args[0]).toAbsolutePath();
        Path[] trees = {Path.of("").toAbsolutePath(), Path.of(args[1]).toAbsolutePath()};
        Path[] homes = {folder.resolve("this"), folder.resolve("other")};
        Files.copy(BACKUP, folder.resolve("old.zip"));
        Files.writeString(folder.resolve("ask.jsonl"), "{\"ask\": \"count\", \"board\": [], \"queue\": \"IO\"}\n");
        for (int side = 0; side < trees.length; side++) {
            StoreBenchmark.install(trees[side], homes[side]);
            Files.createDirectory(homes[side].resolve("state"));
            millis(trees[side], homes[side], "restore ../old.zip --state state");
        }
        millis(trees[1], homes[1], "bot --mode marathon --record ../game.wkr");
        for (String command : COMMANDS) {
            double[][] times = new double[trees.length][ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                for (int side = 0; side < trees.length; side++) {
                    times[side][round] = millis(trees[side], homes[side], command.replace("ROUND", "backup-" + round));
                }
            }
            Arrays.stream(times).forEach(Arrays::sort);
            double ours = times[0][ROUNDS / 2];
            double theirs = times[1][ROUNDS / 2];
            System.out.printf("%5.0f ms, %.2f times the other's %5.0f: %s%n", ours, ours / theirs, theirs, command);
        }
        System.out.printf(
                "The GIF has %,d bytes, and the other's %,d%n",
                Files.size(homes[0].resolve("game.gif")), Files.size(homes[1].resolve("game.gif")));
    }

    private static double millis(Path tree, Path home, String command) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(
                command.equals(GIF)
                        ? List.of(
                                "java",
                                "-jar",
                                tree.resolve("sim/target/wallkick-sim.jar").toString())
                        : List.of("sh", "wallkick"));
        line.addAll(List.of(command.split(" ", -1)));
        long before = System.nanoTime();
        StoreBenchmark.finish(
                new ProcessBuilder(line).directory(home.toFile()).redirectOutput(ProcessBuilder.Redirect.DISCARD));
        return (System.nanoTime() - before) / 1e6;
    }
}
