package dev.wallkick.firmware.tool.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code wallkick run} as a process of its own: its start, its memory, and evdev in to DDP out. */
final class ProcessBench {
    private static final int STARTS = 7;
    private static final int GAMES = 5;
    private static final int KIB_PER_MIB = 1024;
    private static final int ATTRACT_MILLIS = 20_000;
    private static final int DROPS = 50;
    private static final int EDGE_MILLIS = 100;
    private static final List<String> MARATHON = List.of("--mode", "marathon", "--seed", "1");

    private static final int EVENT_BYTES = 24;
    private static final int EVENT_TIME_BYTES = 16;
    private static final short KEY_EVENT = 1;
    private static final short KEY_SPACE = 57;
    private static final short KEY_LEFT = 105;
    private static final short KEY_RIGHT = 106;

    private final Path folder;
    private final Class<?> mainClass;
    private final List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
    private final List<String> flagsWithoutArchive =
            flags.stream().filter(flag -> !flag.contains("SharedArchiveFile")).toList();

    private ProcessBench(Path folder, Class<?> mainClass) {
        this.folder = folder;
        this.mainClass = mainClass;
    }

    static void measure(BenchReport figures, Class<?> mainClass) throws IOException, InterruptedException {
        ProcessBench bench = new ProcessBench(Files.createTempDirectory("wallkick-bench"), mainClass);
        Runtime.getRuntime().addShutdownHook(new Thread(bench::cleanUp));
        bench.measureStart(figures);
        bench.measureLatency(figures);
        bench.measureMemory(figures);
    }

    /** Runs at exit, also when the benchmark is interrupted, so that no cabinet is left running. */
    private void cleanUp() {
        ProcessHandle.current().children().forEach(child -> {
            child.destroyForcibly();
            child.onExit().join();
        });
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException failure) {
            System.err.println(folder + " could not be removed. Delete it by hand.");
        }
    }

    private void measureStart(BenchReport figures) throws IOException, InterruptedException {
        Samples nanos = new Samples(STARTS);
        while (!nanos.isFull()) {
            try (LoopbackWall wall = new LoopbackWall()) {
                long before = System.nanoTime();
                Process cabinet = startCabinet(flags, wall, List.of());
                try {
                    wall.awaitLight();
                    nanos.add(System.nanoTime() - before);
                } finally {
                    stop(cabinet);
                }
            }
        }
        figures.print(
                "Start to first lit frame",
                "median %.0f ms of %d starts, %s a class-data archive",
                nanos.median() / 1e6,
                STARTS,
                flags.equals(flagsWithoutArchive) ? "without" : "with");
    }

    private void measureLatency(BenchReport figures) throws IOException, InterruptedException {
        Samples nanos = new Samples(GAMES * Wall.PRESSES_PER_GAME);
        while (!nanos.isFull()) {
            try (LoopbackWall wall = new LoopbackWall()) {
                Process cabinet = startCabinet(flags, wall, MARATHON);
                try {
                    wall.timePresses(
                            (left, pressed) -> sendKey(cabinet, left ? KEY_LEFT : KEY_RIGHT, pressed),
                            wall.awaitGhost(),
                            nanos);
                } finally {
                    stop(cabinet);
                }
            }
        }
        figures.printLatency("Press to frame, from evdev", nanos);
    }

    /** Over the title, the bot's demo, and a game of hard drops to its end and its save. */
    private void measureMemory(BenchReport figures) throws IOException, InterruptedException {
        double cabinetKib;
        try (LoopbackWall wall = new LoopbackWall()) {
            Process cabinet = startCabinet(flagsWithoutArchive, wall, List.of());
            try {
                Thread.sleep(ATTRACT_MILLIS);
                for (int edge = 0; edge < 2 * DROPS; edge++) {
                    sendKey(cabinet, KEY_SPACE, edge % 2 == 0);
                    Thread.sleep(EDGE_MILLIS);
                }
                cabinetKib = (double) peakKib(cabinet);
            } finally {
                stop(cabinet);
            }
        }
        double idleKib = (double) idlePeakKib();
        figures.print(
                "Peak memory",
                "%.1f MiB, %.2f times an idle JVM's %.1f MiB",
                cabinetKib / KIB_PER_MIB,
                cabinetKib / idleKib,
                idleKib / KIB_PER_MIB);
    }

    /** With no options, it starts as the service does. Its standard input stands in for the USB device. */
    private Process startCabinet(List<String> jvmFlags, LoopbackWall wall, List<String> options) throws IOException {
        Path config =
                Files.writeString(folder.resolve("cabinet.toml"), wall.displayTable() + "usb.device = '/dev/stdin'");
        String classPath = System.getProperty("java.class.path");
        List<String> arguments = new ArrayList<>(List.of("-cp", classPath, mainClass.getName(), "run"));
        arguments.addAll(List.of("--config", config.toString()));
        arguments.addAll(options);
        ProcessBuilder cabinet = java(jvmFlags, arguments);
        cabinet.environment().put("STATE_DIRECTORY", folder.resolve("state").toString());
        return cabinet.start();
    }

    /** It runs from a copy of its one class, since opening the whole jar would cost it memory and flatter us. */
    private long idlePeakKib() throws IOException, InterruptedException {
        String classFile = IdleJvm.class.getName().replace('.', '/') + ".class";
        Path copy = folder.resolve(classFile);
        Files.createDirectories(copy.getParent());
        try (InputStream in = Objects.requireNonNull(IdleJvm.class.getResourceAsStream("/" + classFile))) {
            Files.write(copy, in.readAllBytes());
        }
        Process idle = java(flagsWithoutArchive, List.of("-cp", folder.toString(), IdleJvm.class.getName()))
                .start();
        try {
            idle.getInputStream().read();
            return peakKib(idle);
        } finally {
            stop(idle);
        }
    }

    static ProcessBuilder java(List<String> jvmFlags, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(jvmFlags);
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** Through its handle, which leaves its input open, so that it does not report an unplugged device. */
    private static void stop(Process process) throws InterruptedException {
        process.toHandle().destroy();
        process.waitFor();
    }

    /** A key event and the empty one that ends a report. */
    private static void sendKey(Process cabinet, short key, boolean pressed) throws IOException {
        OutputStream keys = cabinet.getOutputStream();
        ByteBuffer events = ByteBuffer.allocate(2 * EVENT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        events.position(EVENT_TIME_BYTES);
        events.putShort(KEY_EVENT).putShort(key).putInt(pressed ? 1 : 0);
        keys.write(events.array());
        keys.flush();
    }

    private static long peakKib(Process process) throws IOException {
        Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
        for (String line : Files.readAllLines(status)) {
            if (line.startsWith("VmHWM:")) {
                return Long.parseLong(line.replaceAll("\\D", ""));
            }
        }
        throw new IOException(status + " gives no peak memory. Run the benchmark on Linux.");
    }
}
