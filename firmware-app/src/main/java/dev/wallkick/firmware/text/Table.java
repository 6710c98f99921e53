package dev.wallkick.firmware.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One table of the config: what was typed in it, and the keys that have been declared for it. */
public final class Table {
    private final String name;
    private final int line;
    private final Problems problems;
    private final Set<String> unreadable;
    private final Map<String, Entry> unclaimed = new LinkedHashMap<>();
    private final Map<String, Key> keys = new LinkedHashMap<>();
    private boolean applies = true;

    Table(String name, int line, Problems problems, Set<String> unreadable) {
        this.name = name;
        this.line = line;
        this.problems = problems;
        this.unreadable = unreadable;
    }

    /** Declares a key, or finds it again. */
    public Key key(String key) {
        return keys.computeIfAbsent(key, name -> new Key(this, name, unclaimed.remove(name), problems));
    }

    /** Unless the file has this table, none of its keys is required or listed. Call it before declaring them. */
    public void optional() {
        applies = line != Problems.NO_LINE;
    }

    /** A missing table is one problem, not one for each of its keys. Call it before declaring them. */
    public void require(String fix) {
        optional();
        if (!applies && !unreadable.contains(name)) {
            problems.add(1, name, "the file has no [" + name + "] table", fix);
        }
    }

    public boolean applies() {
        return applies;
    }

    public String name() {
        return name;
    }

    int line() {
        return line;
    }

    String path(String key) {
        return name.isEmpty() ? key : name + "." + key;
    }

    void add(Entry entry) {
        Entry first = unclaimed.putIfAbsent(Words.fold(entry.name()), entry);
        if (first != null) {
            problems.addRepeat(entry.line(), path(entry.name()), first.line());
        }
    }

    /** Whether a line that is not TOML seems to set this key. */
    boolean wasUnreadable(String key) {
        return unreadable.contains(key);
    }

    Collection<Entry> unknown() {
        return unclaimed.values();
    }

    Collection<Key> keys() {
        return keys.values();
    }

    List<String> keyNames() {
        return new ArrayList<>(keys.keySet());
    }
}
