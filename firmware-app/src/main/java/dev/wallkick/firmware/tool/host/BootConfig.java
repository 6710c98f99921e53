package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The lines of the Pi's {@code config.txt} that apply to this board, with those of the files that it includes. */
public final class BootConfig {
    static final String FOLDER = "/boot/firmware/";
    public static final String FILE = FOLDER + "config.txt";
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
    private final BootFilters filters;
    private final List<Line> lines = new ArrayList<>();
    private final List<Line> doubtful = new ArrayList<>();
    /** Each setting's value, and after it those that a doubtful line may give it. */
    private final Map<String, List<String>> settings = new HashMap<>();

    private final Map<String, String> parameters = new HashMap<>();
    private final List<Overlay> overlays = new ArrayList<>();

    public BootConfig(LinuxHost host) {
        this(host, new BootFiles(host));
    }

    BootConfig(LinuxHost host, BootFiles files) {
        this.files = files;
        this.filters = new BootFilters(host);
        read(FILE, 0);
    }

    int number(String setting, int otherwise) {
        return parse(settings.getOrDefault(setting, List.of("")).get(0), otherwise);
    }

    /** The values that a setting may have, whichever way the filters go that cannot be judged here. */
    IntSummaryStatistics range(String setting, int otherwise) {
        return settings.getOrDefault(setting, List.of("")).stream()
                .mapToInt(value -> parse(value, otherwise))
                .summaryStatistics();
    }

    /** The lines under such filters. */
    List<Line> doubtful() {
        return doubtful;
    }

    /** Whether a {@code dtparam} line switches this on. */
    boolean isOn(String parameter) {
        return meansOn(parameters.getOrDefault(parameter, "off"));
    }

    static boolean meansOn(String value) {
        return List.of("on", "true", "yes", "y", "1").contains(value);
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
        return filters.family();
    }

    private void read(String file, int depth) {
        List<String> typed = files.lines(file);
        for (int index = 0; index < typed.size(); index++) {
            String line = typed.get(index).split("#", -1)[0].strip();
            if (line.startsWith("[")) {
                filters.take(line.toLowerCase(Locale.ROOT));
            } else if (filters.mayHold() && line.startsWith(INCLUDE) && depth < MAX_INCLUDE_DEPTH) {
                read(FOLDER + line.substring(INCLUDE.length()).strip(), depth + 1);
            } else if (filters.mayHold() && line.contains("=")) {
                String[] keyAndValue = line.split("=", 2);
                take(new Line(file, index, keyAndValue[0].strip(), keyAndValue[1].strip()));
            }
        }
    }

    private void take(Line line) {
        if (!filters.hold()) {
            doubtful.add(line);
            settings.computeIfAbsent(line.key(), unset -> new ArrayList<>(List.of("")))
                    .add(line.value());
            return;
        }
        lines.add(line);
        switch (line.key()) {
            case PARAMETER -> listOf(line.value()).forEach(this::takeParameter);
            case OVERLAY ->
                overlays.add(new Overlay(OVERLAY + "=" + line.value(), subjectOf(line.value()), listOf(line.value())));
            default -> settings.put(line.key(), new ArrayList<>(List.of(line.value())));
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
}
