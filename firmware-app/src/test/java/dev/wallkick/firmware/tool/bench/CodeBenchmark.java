package dev.wallkick.firmware.tool.bench;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The benchmarks that measure the code and not the machine. docs/performance.md gives the methods. */
public final class CodeBenchmark {
    private CodeBenchmark() {}

    public static void main(String[] args) throws Exception {
        BenchReport figures = new BenchReport(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
        for (String part : args.length == 0 ? new String[] {"taps", "pin", "wire", "touch", "screens"} : args) {
            switch (part) {
                case "taps" -> TapBench.measure(figures);
                case "pin" -> PinBench.measure(figures);
                case "touch" -> TouchBench.measure(figures);
                case "screens" -> ScreensBench.measure(figures);
                case "wire" -> {
                    PinBench.measureWithWire(figures, 10, 20);
                    PinBench.measureWithWire(figures, 16, 16);
                }
                default -> throw new IllegalArgumentException(part + " is not taps, pin, wire, touch or screens");
            }
        }
    }
}
