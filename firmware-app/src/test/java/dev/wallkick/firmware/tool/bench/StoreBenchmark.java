package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.store.ManyGames;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * {@code StoreBenchmark FOLDER [OTHER_TREE]}, from the project's root: what a long history costs. The package's own
 * launcher and class archive are set up in the folder. Cases take turns, so that all meet the same noise.
 */
final class StoreBenchmark {
    private static final int ROUNDS = 3;
    private static final int SAVES = 96;
    private static final int MILLIS_PER_JIFFY = 10;

    /** In this order, each finds something to do. */
    private static final List<String> COMMANDS = List.of(
            "",
            "--json",
            "--csv",
            "--audits",
            "begin-event",
            "--event",
            "events",
            "events 1",
            "end-event",
            "rename ultra 1 ADA",
            "remove ultra 1",
            "clear ultra",
            "reset",
            "undo",
            "undo",
            "undo");

    private final Map<String, Map<String, List<Double>>> figures = new LinkedHashMap<>();

    private StoreBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]).toAbsolutePath();
        Path launcher = install(Path.of(""), folder.resolve("this"));
        Path other = args.length > 1 ? install(Path.of(args[1]), folder.resolve("other")) : null;
        List<Path> states = new ArrayList<>();
        for (int games : new int[] {10_000, 100_000}) {
            Path state = folder.resolve(games + " games");
            states.add(state);
            if (!Files.exists(state)) {
                ManyGames.fill(state, games, 20);
            }
        }
        StoreBenchmark bench = new StoreBenchmark();
        for (int round = 0; round < ROUNDS; round++) {
            bench.start(launcher, folder.resolve("0 games"));
            if (other != null) {
                bench.start(other, folder.resolve("the other tree"));
            }
            for (Path state : states) {
                bench.start(launcher, state);
                bench.probe(state);
                for (String command : COMMANDS) {
                    bench.command(launcher, state, command);
                }
            }
        }
        for (Path state : states) {
            bench.command(launcher, state, "--all");
            bench.note("a copy, MiB", state, Files.size(state.resolve("scores-a.db")) / 1048576.0);
        }
        bench.printMedians();
    }

    /** Returns the launcher. */
    static Path install(Path tree, Path root) throws IOException, InterruptedException {
        Path scripts = tree.resolve("firmware-app/src/deb");
        Files.createDirectories(root);
        Files.copy(
                tree.resolve("firmware-app/target/wallkick.jar"),
                root.resolve("wallkick.jar"),
                StandardCopyOption.REPLACE_EXISTING);
        for (String name : List.of("wallkick", "archive-classes", "run.classlist", "cabinet.toml")) {
            String text = Files.readString(scripts.resolve(name)).replace("\nPATH=", "\nPATH=" + root + ":");
            Files.writeString(root.resolve(name), text.replaceAll("/(usr/share|var/cache)/wallkick", root.toString()));
        }
        Files.setPosixFilePermissions(root.resolve("wallkick"), PosixFilePermissions.fromString("rwxr-xr-x"));
        finish(new ProcessBuilder("sh", root.resolve("archive-classes").toString()));
        return root.resolve("wallkick");
    }

    private void start(Path launcher, Path state) throws IOException, InterruptedException {
        try (LoopbackWall wall = new LoopbackWall()) {
            Path config = launcher.resolveSibling("wall.toml");
            Files.writeString(config, wall.displayTable() + "usb.device = '/dev/stdin'");
            ProcessBuilder run = new ProcessBuilder("sh", launcher.toString(), "run", "--config", config.toString());
            run.environment().put("STATE_DIRECTORY", state.toString());
            long before = System.nanoTime();
            Process cabinet = run.start();
            try {
                wall.awaitLight();
                note("first frame, ms", state, (System.nanoTime() - before) / 1e6);
                note("first frame, CPU ms", state, (double)
                        cabinet.info().totalCpuDuration().orElseThrow().toMillis());
                Thread.sleep(3000);
                note("peak 3 s later, MiB", state, procField(cabinet.pid() + "/status", "VmHWM:") / 1024);
            } finally {
                cabinet.destroyForcibly().waitFor();
            }
        }
    }

    private void command(Path launcher, Path state, String words) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of("sh", launcher.toString()));
        line.addAll(List.of(("scores " + words).strip().split(" ")));
        line.add("--state=" + state);
        double cpuBefore = childrensCpuMillis();
        long before = System.nanoTime();
        finish(new ProcessBuilder(line).redirectOutput(ProcessBuilder.Redirect.DISCARD));
        note("scores " + words + ", ms", state, (System.nanoTime() - before) / 1e6);
        note("scores " + words + ", CPU ms", state, childrensCpuMillis() - cpuBefore);
    }

    private void probe(Path state) throws IOException, InterruptedException {
        Path out = state.resolveSibling("probe.txt");
        finish(ProcessBench.java(
                        List.of("-XX:+UseSerialGC", "-Xmx16m", "-Xmn1m", "-XX:TieredStopAtLevel=1"),
                        List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName(), state.toString()))
                .redirectOutput(out.toFile()));
        for (String line : Files.readAllLines(out)) {
            note(
                    line.substring(0, line.indexOf('=')),
                    state,
                    Double.parseDouble(line.substring(line.indexOf('=') + 1)));
        }
    }

    /** The store alone, in a fresh JVM. */
    static final class Probe {
        private Probe() {}

        public static void main(String[] args) throws IOException {
            ManualClock clock = new ManualClock();
            clock.setDate(System.currentTimeMillis() / 1000, 0);
            try (FolderStorage storage = FolderStorage.open(Path.of(args[0]))) {
                Store.warmUp();
                double before = cpuMillis();
                Store store = Store.open(storage, clock);
                System.out.println("opening the store, CPU ms=" + (cpuMillis() - before));
                double written = procField("self/io", "wchar:");
                long began = System.nanoTime();
                before = cpuMillis();
                for (int game = 0; game < SAVES; game++) {
                    ManyGames.play(store, game % 20, game * 10_007L, new byte[2000]);
                    ManyGames.save(store);
                }
                System.out.println("saving a game, ms=" + (System.nanoTime() - began) / 1e6 / SAVES);
                System.out.println("saving a game, CPU ms=" + (cpuMillis() - before) / SAVES);
                System.out.println("saving a game, KiB=" + (procField("self/io", "wchar:") - written) / 1024 / SAVES);
                // The serial collector leaves some dead objects in place, except at every fourth full collection.
                long heap = Long.MAX_VALUE;
                for (int collection = 0; collection < 4; collection++) {
                    System.gc();
                    heap = Math.min(
                            heap,
                            ManagementFactory.getMemoryMXBean()
                                    .getHeapMemoryUsage()
                                    .getUsed());
                }
                System.out.println("live heap, KiB=" + heap / 1024);
                ManyGames.save(store);
            }
        }

        private static double cpuMillis() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
        }
    }

    static void finish(ProcessBuilder command) throws IOException, InterruptedException {
        if (command.redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor() != 0) {
            throw new IOException(command.command() + " failed");
        }
    }

    private static double childrensCpuMillis() throws IOException {
        String[] stat = Files.readString(Path.of("/proc/self/stat")).split(" ", -1);
        return (Double.parseDouble(stat[15]) + Double.parseDouble(stat[16])) * MILLIS_PER_JIFFY;
    }

    private static double procField(String file, String name) throws IOException {
        try (Stream<String> lines = Files.lines(Path.of("/proc", file))) {
            return Double.parseDouble(lines.filter(line -> line.startsWith(name))
                    .findAny()
                    .orElseThrow()
                    .replaceAll("\\D", ""));
        }
    }

    private void note(String figure, Path state, double value) {
        figures.computeIfAbsent(figure, any -> new TreeMap<>())
                .computeIfAbsent(state.getFileName().toString(), any -> new ArrayList<>())
                .add(value);
    }

    private void printMedians() {
        figures.forEach((figure, cases) -> {
            System.out.printf("%-34s", figure);
            cases.forEach((name, values) -> System.out.printf(
                    " | %s: %.1f", name, values.stream().sorted().toList().get(values.size() / 2)));
            System.out.println();
        });
    }
}
