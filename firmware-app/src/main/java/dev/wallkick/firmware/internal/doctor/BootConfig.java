package dev.wallkick.firmware.internal.doctor;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The lines of the Pi's {@code config.txt} that apply to this board, with those of the files that it includes. */
final class BootConfig {
    static final String FILE = "/boot/firmware/config.txt";

    private static final String FOLDER = "/boot/firmware/";
    private static final String INCLUDE = "include ";
    private static final int MAX_INCLUDE_DEPTH = 2;

    /** One {@code dtoverlay} line, as it was typed and taken apart. */
    record Overlay(String line, String name, Map<String, String> parameters) {
        int number(String parameter, int otherwise) {
            return parse(parameters.getOrDefault(parameter, ""), otherwise);
        }
    }

    private final LinuxHost host;
    private final List<String> boardFilters;
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, String> parameters = new HashMap<>();
    private final List<Overlay> overlays = new ArrayList<>();
    private boolean applies = true;

    BootConfig(LinuxHost host) {
        this.host = host;
        this.boardFilters = filtersOf(host);
        read(FILE, 0);
    }

    /** Words a fix. A line at the very end could fall under another board's filter. */
    static String add(String... lines) {
        return "Add \"" + String.join("\" and \"", lines) + "\" to " + FILE + ", under [all], and reboot.";
    }

    static String remove(String line) {
        return "Remove \"" + line + "\" from " + FILE + " and reboot";
    }

    int number(String setting, int otherwise) {
        return parse(settings.getOrDefault(setting, ""), otherwise);
    }

    /** Whether a {@code dtparam} line switches this on. */
    boolean isOn(String parameter) {
        return List.of("on", "true", "yes", "1").contains(parameters.getOrDefault(parameter, "off"));
    }

    List<Overlay> overlays() {
        return overlays;
    }

    private void read(String file, int depth) {
        for (String typed : host.read(file).lines().toList()) {
            String line = typed.split("#", -1)[0].strip();
            if (line.startsWith("[")) {
                applies = boardFilters.contains(line.toLowerCase(Locale.ROOT));
            } else if (applies && line.startsWith(INCLUDE) && depth < MAX_INCLUDE_DEPTH) {
                read(FOLDER + line.substring(INCLUDE.length()).strip(), depth + 1);
            } else if (applies && line.contains("=")) {
                String[] keyAndValue = line.split("=", 2);
                take(line, keyAndValue[0].strip(), keyAndValue[1].strip());
            }
        }
    }

    private void take(String line, String key, String value) {
        switch (key) {
            case "dtparam" -> parameters.putAll(listOf(value));
            case "dtoverlay" -> overlays.add(new Overlay(line, value.split("[,:]", -1)[0], listOf(value)));
            default -> settings.put(key, value);
        }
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
            return List.of("[all]", "[pi0]", "[pi0w]", "[pi02]");
        }
        int generation = host.generation();
        String family = model.contains("Compute Module") ? "[cm" : "[pi";
        String variant = model.contains("Plus") ? "+]" : "]";
        String keyboard = model.contains("Pi " + generation + "00") ? "00]" : "]";
        return List.of(
                "[all]",
                "[pi" + generation + "]",
                "[pi" + generation + variant,
                "[pi" + generation + keyboard,
                family + generation + "]",
                family + generation + variant);
    }
}
