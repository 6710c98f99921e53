package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A config as lines under their tables, so that one key can be changed and all else stay as it was typed. */
final class ConfigText {
    private static final int COMMENT_COLUMN = 30;
    private static final Pattern HEADING = Pattern.compile("\\s*\\[([^]]*)]\\s*(#.*)?");
    private static final String TOP = "";

    private final Map<String, List<String>> tables = new LinkedHashMap<>();
    private List<String> current = new ArrayList<>();

    ConfigText() {
        this("""
                # Written by "wallkick setup". Edit it freely: "wallkick check" finds mistakes,
                # and prints every other setting that this file can hold.
                version = 1
                """);
    }

    private ConfigText(String text) {
        tables.put(TOP, current);
        for (String line : text.lines().toList()) {
            Matcher heading = HEADING.matcher(line);
            if (heading.matches()) {
                List<String> introduction = takeClosingComments();
                current = tables.computeIfAbsent(Words.fold(heading.group(1)), name -> new ArrayList<>());
                current.addAll(introduction);
            }
            current.add(line);
        }
    }

    /** A file that is absent, or is not text, has no tables. */
    static ConfigText read(Path file) {
        try {
            return new ConfigText(TypedText.read(file, Config.MAX_BYTES));
        } catch (BadInputException absentOrNotText) {
            return new ConfigText("");
        }
    }

    /** The tables that hold a key. */
    List<String> tables() {
        return tables.keySet().stream()
                .filter(name -> !name.equals(TOP)
                        && linesOf(name).stream().anyMatch(line -> !keyOf(line).isEmpty()))
                .toList();
    }

    boolean has(String table, String key) {
        return linesOf(table).stream().anyMatch(line -> keyOf(line).equals(key));
    }

    /** Removes a table, or a key given as {@code table.key}. */
    void remove(String setting) {
        String[] tableAndKey = setting.split("\\.", 2);
        if (tableAndKey.length == 1) {
            tables.remove(setting);
        } else {
            linesOf(tableAndKey[0]).removeIf(line -> keyOf(line).equals(tableAndKey[1]));
        }
    }

    /** A copy that also has the other's table, but for the keys that this one gives. */
    ConfigText with(String table, ConfigText other) {
        ConfigText copy = new ConfigText(toString());
        List<String> lines = copy.tables.computeIfAbsent(table, name -> new ArrayList<>());
        for (String line : other.linesOf(table)) {
            boolean secondHeading =
                    tables.containsKey(table) && HEADING.matcher(line).matches();
            if (!secondHeading && (keyOf(line).isEmpty() || !has(table, keyOf(line)))) {
                lines.add(line);
            }
        }
        while (lines.size() > 1 && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        return copy;
    }

    /** Has the keys that follow go into this table, which is added if it is not there. */
    void table(String name, String comment) {
        current = tables.computeIfAbsent(name, absent -> new ArrayList<>());
        if (current.isEmpty()) {
            current.add(commented("[" + name + "]", comment));
        }
    }

    /** Likewise, but the table starts afresh. */
    void replaceTable(String name, String comment) {
        linesOf(name).clear();
        table(name, comment);
    }

    void key(String key, Object value, String comment) {
        current.removeIf(line -> keyOf(line).equals(key));
        current.add(commented(key + " = " + (value instanceof String word ? quoted(word) : value), comment));
    }

    void addGpio(int player, Map<Button, Integer> pins, boolean activeHigh) {
        table(player == 0 ? "gpio" : "gpio2", "BCM numbers; a button that is left out is not wired");
        pins.forEach((button, pin) -> key(button.key(), pin, "header pin " + HeaderPins.of(pin)));
        key("active_high", activeHigh, "a pressed switch joins its pin to " + (activeHigh ? "3.3 V" : "ground"));
    }

    void addAnyPad(int player) {
        table(player == 0 ? "usb" : "usb2", "");
        key("device", UsbSettings.AUTO, "any pad or encoder, by USB or Bluetooth");
    }

    void addUsb(int player, String device, Map<Button, UsbControl> controls) {
        table(player == 0 ? "usb" : "usb2", "a button may have several controls, or none");
        key("device", device, "");
        for (Button button : Button.values()) {
            UsbControl control = controls.get(button);
            key(button.key(), control == null ? List.of() : List.of(quoted(control.name())), "");
        }
    }

    void addScheme(Scheme scheme) {
        table("controls", "");
        key("scheme", scheme.id(), "from the buttons that were pressed");
    }

    @Override
    public String toString() {
        return tables.values().stream()
                .map(lines -> String.join("\n", lines).stripTrailing())
                .filter(table -> !table.isEmpty())
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private List<String> linesOf(String table) {
        return tables.getOrDefault(table, new ArrayList<>());
    }

    /** Comments after a table's last blank line introduce the next table. */
    private List<String> takeClosingComments() {
        int start = current.size();
        while (start > 0 && current.get(start - 1).startsWith("#")) {
            start--;
        }
        List<String> closing =
                current.subList(start > 0 && current.get(start - 1).isBlank() ? start : current.size(), current.size());
        List<String> taken = List.copyOf(closing);
        closing.clear();
        return taken;
    }

    /** Empty for a line that sets nothing. */
    private static String keyOf(String line) {
        String[] keyAndValue = line.split("#", -1)[0].split("=", 2);
        return keyAndValue.length == 2 ? Words.fold(keyAndValue[0]) : "";
    }

    private static String commented(String code, String comment) {
        return comment.isEmpty()
                ? code
                : code + " ".repeat(Math.max(1, COMMENT_COLUMN - code.length())) + "# " + comment;
    }

    private static String quoted(String value) {
        return '"' + Words.printable(value.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}
