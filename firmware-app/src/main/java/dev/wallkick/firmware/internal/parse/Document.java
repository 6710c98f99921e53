package dev.wallkick.firmware.internal.parse;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.tomlj.TomlTable;

/**
 * A config file while it is being read. Asking for a table or a key is what declares it, so the names that are known,
 * the suggestions for a typo and the listing of effective settings cannot drift from what the cabinet uses.
 */
public final class Document {
    private static final int VERSION = 1;

    private final Problems problems;
    private final Set<String> unreadable;
    private final Map<String, Table> typed = new LinkedHashMap<>();
    private final List<Table> declared = new ArrayList<>();

    public Document(String file, String text, Problems problems) throws BadInputException {
        this.problems = problems;
        TomlSyntax syntax = TomlSyntax.parse(file, text, problems);
        unreadable = syntax.unreadable();
        Table top = new Table("", Problems.NO_LINE, problems, unreadable);
        for (Entry entry : entries(syntax.root())) {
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
            table = new Table(name, Problems.NO_LINE, problems, unreadable);
        }
        declared.add(table);
        return table;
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

    /** Reports whatever was typed and never asked for. Call it last. */
    public void rejectUnknown() {
        List<String> names = new ArrayList<>();
        for (Table table : declared.subList(1, declared.size())) {
            names.add(table.name());
        }
        for (Table table : typed.values()) {
            problems.add(table.line(), table.name(), "there is no such table", Words.suggest(table.name(), names));
        }
        for (Table table : declared) {
            for (Entry entry : table.unknown()) {
                String key = Words.fold(entry.name());
                if (table.name().isEmpty() && names.contains(key)) {
                    problems.add(entry.line(), key, "this must be one table", "Head it [" + key + "]");
                } else {
                    problems.add(entry.line(), table.path(entry.name()), "there is no such key", fix(table, key));
                }
            }
        }
    }

    /** Every key that exists, as {@code table.key}, whether or not it applies to this cabinet. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Table table : declared) {
            for (Key key : table.keys()) {
                keys.add(key.path());
            }
        }
        return keys;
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

    private String fix(Table table, String key) {
        for (Table other : declared) {
            if (other.keyNames().contains(key)) {
                return other.name().isEmpty()
                        ? "Move it above the first table"
                        : "Move it under [" + other.name() + "]";
            }
        }
        if (!table.name().isEmpty()) {
            return Words.suggest(key, table.keyNames());
        }
        for (Table other : declared) {
            String nearest = Words.nearest(key, other.keyNames());
            if (nearest != null) {
                return "Did you mean " + Words.quote(nearest)
                        + (other.name().isEmpty() ? "?" : ", under [" + other.name() + "]?");
            }
        }
        return "Remove it, or check that this is a cabinet's config";
    }

    private void addTable(Entry heading, TomlTable values) {
        String name = Words.fold(heading.name());
        Table table = typed.computeIfAbsent(name, unused -> new Table(name, heading.line(), problems, unreadable));
        entries(values).forEach(table::add);
    }

    private static List<Entry> entries(TomlTable table) {
        List<Entry> entries = new ArrayList<>();
        for (String name : table.keySet()) {
            List<String> path = List.of(name);
            int line = Objects.requireNonNull(table.inputPositionOf(path)).line();
            entries.add(new Entry(name, Objects.requireNonNull(table.get(path)), line));
        }
        return entries;
    }
}
