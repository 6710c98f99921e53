package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.engine.Match;
import java.io.PrintWriter;
import java.util.Locale;

/** Prints each figure on a line of its own, as soon as it is known. */
final class BenchReport {
    static final double FRAME_NANOS = 1e9 / Match.TICKS_PER_SECOND;

    private final PrintWriter out;

    BenchReport(PrintWriter out) {
        this.out = out;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    void print(String name, String format, Object... values) {
        out.printf(Locale.ROOT, "%-34s %s%n", name, String.format(Locale.ROOT, format, values));
        out.flush();
    }

    void printLatency(String name, Samples nanos) {
        print(
                name,
                "median %.2f ms (%.3f frame), p99 %.2f ms (%.3f frame), %d presses",
                nanos.median() / 1e6,
                nanos.median() / FRAME_NANOS,
                nanos.percentile(99) / 1e6,
                nanos.percentile(99) / FRAME_NANOS,
                nanos.count());
    }
}
