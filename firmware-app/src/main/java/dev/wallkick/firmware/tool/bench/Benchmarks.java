package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;

/** Measures this machine, with the JVM flags that it was started with. docs/performance.md gives the methods. */
public final class Benchmarks {
    private Benchmarks() {}

    /** The parts, in the order that they run. */
    public enum Part {
        ENGINE,
        FRAME,
        SEARCH,
        PROCESS
    }

    public static void describeMachine(PrintWriter out) {
        out.println("Java " + Runtime.version() + " on " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores");
        out.println("Flags: "
                + String.join(" ", ManagementFactory.getRuntimeMXBean().getInputArguments()));
    }

    /** The process part starts the given main class in JVMs of its own. */
    public static void measure(Part part, Class<?> mainClass, PrintWriter out)
            throws BadInputException, IOException, InterruptedException {
        BenchReport figures = new BenchReport(out);
        out.println();
        switch (part) {
            case ENGINE -> EngineBench.measure(figures);
            case FRAME -> FrameBench.measure(figures);
            case SEARCH -> SearchBench.measure(figures);
            case PROCESS -> ProcessBench.measure(figures, mainClass);
        }
    }
}
