package dev.wallkick.firmware.tool.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What first use costs: a {@link ScreenTour} in a fresh JVM, which reports each class that it loads. */
final class ScreensBench {
    private static final String LOADED = "[class,load] ";

    /** The classes that frames loaded, and the tour's own account. */
    record Findings(List<String> loaded, String summary) {}

    private ScreensBench() {}

    static void measure(BenchReport figures) throws IOException, InterruptedException {
        print(figures, "First use at 64x32, unrehearsed", ScreenTour.Panel.VERSUS, false);
        print(figures, "First use at 64x32", ScreenTour.Panel.VERSUS, true);
        print(figures, "First use at 10x20", ScreenTour.Panel.WALL, true);
    }

    private static void print(BenchReport figures, String name, ScreenTour.Panel panel, boolean rehearsed)
            throws IOException, InterruptedException {
        Findings findings = tour(ManagementFactory.getRuntimeMXBean().getInputArguments(), panel, rehearsed);
        figures.print(name, "%d classes loaded in %s", findings.loaded().size(), findings.summary());
        if (rehearsed) {
            findings.loaded().forEach(missed -> figures.print("", "%s", missed));
        }
    }

    static Findings tour(List<String> jvmFlags, ScreenTour.Panel panel, boolean rehearsed)
            throws IOException, InterruptedException {
        Process tour = ProcessBench.java(
                        jvmFlags,
                        List.of(
                                "-Xlog:class+load:stdout:tags",
                                "-cp",
                                System.getProperty("java.class.path"),
                                ScreenTour.class.getName(),
                                panel.name(),
                                String.valueOf(rehearsed)))
                .start();
        List<String> loaded = new ArrayList<>();
        List<String> sinceFrame = new ArrayList<>();
        String summary = "";
        try (BufferedReader lines = tour.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(LOADED)) {
                    sinceFrame.add(line.split(" ", -1)[1]);
                } else if (line.startsWith(ScreenTour.FRAME_LOADED)) {
                    int count = Integer.parseInt(line.substring(ScreenTour.FRAME_LOADED.length()));
                    loaded.addAll(sinceFrame.subList(sinceFrame.size() - count, sinceFrame.size()));
                    sinceFrame.clear();
                } else {
                    summary = line;
                }
            }
        }
        if (tour.waitFor() != 0) {
            throw new IOException("The benchmark's tour of the screens failed. See its messages above.");
        }
        return new Findings(loaded, summary);
    }
}
