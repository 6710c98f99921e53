package dev.wallkick.firmware.text;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What to do about a key that its table does not have. A wrong hint is worse than none, so it guesses seldom. */
record KeyHints(List<Table> tables, Map<String, String> usualMistakes) {
    private static final int MOST_LISTED = 13;

    /** In a table that lacks it, such a word is meant to describe that table, and has not strayed from another. */
    private static final Set<String> PLAIN_WORDS = Set.of(
            "device",
            "type",
            "mode",
            "host",
            "port",
            "board",
            "map",
            "rotation",
            "width",
            "height",
            "start",
            "lines",
            "scheme",
            "profile");

    String fix(Table table, String key) {
        boolean aboveAll = table.name().isEmpty();
        String known = usualMistakes.get(table.path(key));
        List<Table> homes = aboveAll || !PLAIN_WORDS.contains(key) ? homesOf(key) : List.of();
        if (known != null) {
            return known;
        } else if (!homes.isEmpty()) {
            List<String> headings =
                    homes.stream().map(home -> "[" + home.name() + "]").toList();
            return homes.get(0).name().isEmpty()
                    ? "Move it above the first table"
                    : "Move it under " + Words.either(headings);
        }
        return aboveAll ? nearestInAnyTable(key) : withinTable(table, key);
    }

    /** The tables that could take the key. Those that this cabinet uses come before those that it does not. */
    private List<Table> homesOf(String key) {
        List<Table> all =
                tables.stream().filter(table -> table.keyNames().contains(key)).toList();
        List<Table> inUse = all.stream().filter(Table::applies).toList();
        return (inUse.isEmpty() ? all : inUse)
                .stream()
                        .filter(table -> !table.key(key).isGiven()
                                && (!table.applies() || table.key(key).applies()))
                        .toList();
    }

    private static String withinTable(Table table, String key) {
        List<String> usable =
                table.keys().stream().filter(Key::applies).map(Key::name).toList();
        if (usable.size() > MOST_LISTED && Words.nearest(key, usable) == null) {
            return "Remove it; \"wallkick check\" then lists the keys of [" + table.name() + "]";
        }
        return Words.suggest(key, usable.isEmpty() ? table.keyNames() : usable);
    }

    private String nearestInAnyTable(String key) {
        for (Table table : tables) {
            String nearest = Words.nearest(key, table.keyNames());
            if (nearest != null && !nearest.equals(key)) {
                return "Did you mean " + Words.quote(nearest)
                        + (table.name().isEmpty() ? "?" : ", under [" + table.name() + "]?");
            }
        }
        return "Remove it, or check that this is a cabinet's config";
    }
}
