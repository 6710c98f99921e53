package dev.wallkick.firmware.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tomlj.TomlTable;

/**
 * A config file while it is being read. Asking for a table or a key is what declares it, so the names that are known,
 * the suggestions for a typo and the listing of effective settings cannot drift from what the cabinet uses.
 */
public final class Document {
    private static final int VERSION = 1;

    private final Problems problems;
    private final TomlSyntax syntax;
    private final Map<String, Table> typed = new LinkedHashMap<>();
    private final List<Table> declared = new ArrayList<>();

    public Document(String file, String text, Problems problems) throws BadInputException {
        this.problems = problems;
        syntax = new TomlSyntax(file, text, problems);
        Table top = new Table("", Problems.NO_LINE, problems, syntax.unreadable);
        for (Entry entry : syntax.entries(syntax.root)) {
            if (entry.value() instanceof TomlTable values) {
                addTable(entry, values);
            } else {
                top.add(entry);
            }
        }
        declared.add(top);
        Key key = top.key("version");
        for (Object version : key.items()) {
            FormatVersion.check(file, key.line(), "config", version, VERSION);
        }
        key.settle(VERSION);
    }

    public Table table(String name) {
        Table table = typed.remove(name);
        if (table == null) {
            table = new Table(name, Problems.NO_LINE, problems, syntax.unreadable);
        }
        declared.add(table);
        return table;
    }

    /** Gives a table that had to be read early its usual place in {@link #toToml}. */
    public void listNext(Table table) {
        declared.remove(table);
        declared.add(table);
    }

    /** Finds a key that has been declared. */
    public Key key(String table, String key) {
        for (Table candidate : declared) {
            if (candidate.name().equals(table)) {
                return candidate.key(key);
            }
        }
        throw new IllegalArgumentException("No table " + table + " has been declared");
    }

    /**
     * Reports whatever was typed and never asked for. Call it last.
     *
     * @param usualMistakes the fix for each {@code table.key} that people expect to exist
     */
    public void rejectUnknown(Map<String, String> usualMistakes) {
        KeyHints hints = new KeyHints(declared, usualMistakes);
        List<String> names = declared.stream().skip(1).map(Table::name).toList();
        for (Table table : typed.values()) {
            problems.add(table.line(), table.name(), "there is no such table", Words.suggest(table.name(), names));
        }
        for (Table table : declared) {
            for (Entry entry : table.unknown()) {
                String key = Words.fold(entry.name());
                if (table.name().isEmpty() && names.contains(key)) {
                    problems.add(entry.line(), key, "this must be one table", "Head it [" + key + "]");
                } else {
                    problems.add(entry.line(), table.path(entry.name()), "there is no such key", hints.fix(table, key));
                }
            }
        }
    }

    /** Every key that exists, as {@code table.key}, whether or not it applies to this cabinet. */
    public List<String> keys() {
        return declared.stream()
                .flatMap(table -> table.keys().stream())
                .map(Key::path)
                .toList();
    }

    /** The effective settings, in the order in which they were asked for. */
    public String toToml() {
        StringBuilder toml = new StringBuilder();
        for (Table table : declared) {
            String heading = table.name().isEmpty() ? "" : "\n[" + table.name() + "]\n";
            for (Key key : table.keys()) {
                Object value = key.effective();
                if (value != null) {
                    toml.append(heading + key.name() + " = " + Values.toToml(value) + key.remark() + "\n");
                    heading = "";
                }
            }
        }
        return toml.toString();
    }

    private void addTable(Entry heading, TomlTable values) {
        String name = Words.fold(heading.name());
        Table table =
                typed.computeIfAbsent(name, unused -> new Table(name, heading.line(), problems, syntax.unreadable));
        syntax.entries(values).forEach(table::add);
    }
}
