package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The lines of the Pi's {@code config.txt} that apply to this board, with those of the files that it includes. */
public final class BootConfig {
    static final String FOLDER = "/boot/firmware/";
    static final String FILE = FOLDER + "config.txt";
    static final String PARAMETER = "dtparam";
    static final String OVERLAY = "dtoverlay";

    private static final String INCLUDE = "include ";
    private static final int MAX_INCLUDE_DEPTH = 2;

    /** A line that applies, and its place in its file, counted from 0. */
    record Line(String file, int index, String key, String value) {}

    /** One {@code dtoverlay} line, as it was typed and taken apart. */
    record Overlay(String line, String name, Map<String, String> parameters) {
        int number(String parameter, int otherwise) {
            return parse(parameters.getOrDefault(parameter, ""), otherwise);
        }
    }

    private final BootFiles files;
    private final List<String> boardFilters;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, String> parameters = new HashMap<>();
    private final List<Overlay> overlays = new ArrayList<>();
    private boolean applies = true;

    public BootConfig(LinuxHost host) {
        this(host, new BootFiles(host));
    }

    BootConfig(LinuxHost host, BootFiles files) {
        this.files = files;
        this.boardFilters = filtersOf(host);
        read(FILE, 0);
    }

    int number(String setting, int otherwise) {
        return parse(settings.getOrDefault(setting, ""), otherwise);
    }

    /** Whether a {@code dtparam} line switches this on. */
    boolean isOn(String parameter) {
        return List.of("on", "true", "yes", "y", "1").contains(parameters.getOrDefault(parameter, "off"));
    }

    boolean isGiven(String parameter) {
        return parameters.containsKey(parameter);
    }

    List<Overlay> overlays() {
        return overlays.stream().filter(overlay -> !overlay.name().isEmpty()).toList();
    }

    List<Line> lines() {
        return lines;
    }

    /** The overlay that a {@code dtparam} line at the end would go to first, if there is one. */
    String overlayInScope() {
        return overlays.isEmpty() ? "" : overlays.get(overlays.size() - 1).name();
    }

    /** The filter for this board and its close kin, such as {@code [pi4]}. */
    String familyFilter() {
        return boardFilters.get(0);
    }

    private void read(String file, int depth) {
        List<String> typed = files.lines(file);
        for (int index = 0; index < typed.size(); index++) {
            String line = typed.get(index).split("#", -1)[0].strip();
            if (line.startsWith("[")) {
                applies = boardFilters.contains(line.toLowerCase(Locale.ROOT));
            } else if (applies && line.startsWith(INCLUDE) && depth < MAX_INCLUDE_DEPTH) {
                read(FOLDER + line.substring(INCLUDE.length()).strip(), depth + 1);
            } else if (applies && line.contains("=")) {
                String[] keyAndValue = line.split("=", 2);
                take(new Line(file, index, keyAndValue[0].strip(), keyAndValue[1].strip()));
            }
        }
    }

    private void take(Line line) {
        lines.add(line);
        switch (line.key()) {
            case PARAMETER -> listOf(line.value()).forEach(this::takeParameter);
            case OVERLAY ->
                overlays.add(new Overlay(OVERLAY + "=" + line.value(), subjectOf(line.value()), listOf(line.value())));
            default -> settings.put(line.key(), line.value());
        }
    }

    /** The overlay before a parameter has first call on it, and the graphics overlays have one named audio. */
    private void takeParameter(String name, String value) {
        if (!overlays.isEmpty()) {
            overlays.get(overlays.size() - 1).parameters().put(name, value);
        }
        if (!name.equals("audio") || !overlayInScope().startsWith("vc4-")) {
            parameters.put(name, value);
        }
    }

    /** The name at the start of {@code pwm,pin=12} or {@code spi=on}. */
    static String subjectOf(String value) {
        return value.split("[,:=]", -1)[0].strip();
    }

    /** Reads {@code a=1,b}, where a name alone means on. */
    private static Map<String, String> listOf(String text) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String item : text.split("[,:]", -1)) {
            String[] nameAndValue = item.split("=", 2);
            values.put(nameAndValue[0].strip(), nameAndValue.length == 2 ? nameAndValue[1].strip() : "on");
        }
        return values;
    }

    private static int parse(String text, int otherwise) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException absent) {
            return otherwise;
        }
    }

    private static List<String> filtersOf(LinuxHost host) {
        String model = host.model();
        if (model.contains("Zero 2")) {
            return List.of("[pi02]", "[pi0]", "[pi0w]", "[all]");
        }
        int generation = model.contains("Pi 2") ? 2 : host.generation();
        String family = model.contains("Compute Module") ? "[cm" : "[pi";
        String variant = model.contains("Plus") ? "+]" : "]";
        String keyboard = model.contains("Pi " + generation + "00") ? "00]" : "]";
        return List.of(
                "[pi" + generation + "]",
                "[pi" + generation + variant,
                "[pi" + generation + keyboard,
                family + generation + "]",
                family + generation + variant,
                "[all]");
    }
}
