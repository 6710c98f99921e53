package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The filters in force at a line of {@code config.txt}. One replaces the last of its kind, and all must hold. */
final class BootFilters {
    private final LinuxHost host;
    private final List<String> models;
    private final Set<String> failing = new HashSet<>();
    /** The kinds that only the firmware could judge, such as a monitor's name or the level of a pin. */
    private final Set<String> doubtful = new HashSet<>();

    BootFilters(LinuxHost host) {
        this.host = host;
        models = modelsOf(host);
    }

    /** Takes a filter in lower case, with its brackets. */
    void take(String filter) {
        if (filter.equals("[all]")) {
            failing.clear();
            doubtful.clear();
        } else if (filter.equals("[none]")) {
            failing.add("none");
        } else if (filter.matches("\\[(pi|cm)\\d.*")) {
            note("model", !host.isCard(), models.contains(filter));
        } else if (filter.startsWith("[board-type")) {
            note("model", false, false);
        } else if (filter.startsWith("[0x")) {
            String serial = host.read("/proc/device-tree/serial-number");
            note("serial", !serial.isEmpty(), (serial + "]").endsWith(filter.substring("[0x".length())));
        } else {
            note(filter.replaceAll("^.([a-z_]*).*", "$1"), false, false);
        }
    }

    boolean mayHold() {
        return failing.isEmpty();
    }

    boolean hold() {
        return failing.isEmpty() && doubtful.isEmpty();
    }

    String family() {
        return models.get(0);
    }

    private void note(String kind, boolean judged, boolean holds) {
        failing.remove(kind);
        doubtful.remove(kind);
        if (!judged || !holds) {
            (judged ? failing : doubtful).add(kind);
        }
    }

    private static List<String> modelsOf(LinuxHost host) {
        String model = host.model();
        if (model.contains("Zero 2")) {
            return List.of("[pi02]", "[pi0]", "[pi0w]");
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
                family + generation + (model.contains("Module 4S") ? "s]" : variant));
    }
}
