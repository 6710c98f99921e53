package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The table that an owner means by some words of its title. */
record NamedTable(TableId id, List<Score> scores) {
    /** A title in full wins over the longer ones that start with it. */
    static NamedTable find(Archive archive, String typed, Period period) throws BadInputException, IOException {
        List<NamedTable> all = new ArrayList<>();
        ListedTable.forEach(archive, period, table -> all.add(new NamedTable(table.id(), table.scores())));
        List<String> wanted = words(typed);
        // A start level also answers to its place among the house rules.
        List<NamedTable> matching = all.stream()
                .filter(table -> !wanted.isEmpty()
                        && words(table.title() + " house rules " + table.id.rules())
                                .containsAll(wanted))
                .toList();
        for (NamedTable table : matching) {
            if (matching.size() == 1 || words(table.title()).equals(wanted)) {
                return table;
            }
        }
        List<String> lines = new ArrayList<>();
        lines.add("TABLE: \"" + Words.printable(Words.shorten(typed)) + "\" names "
                + (matching.isEmpty() ? "no table that has scores." : "more than one table.")
                + (all.isEmpty() ? "" : " Give one of these:"));
        (matching.isEmpty() ? all : matching).forEach(table -> lines.add("  \"" + table.title() + "\""));
        throw new BadInputException(lines);
    }

    String title() {
        return ListedTable.title(id);
    }

    /** Places count from 1. */
    Score score(int place) throws BadInputException {
        if (place < 1 || place > scores.size()) {
            throw new BadInputException("PLACE: " + title() + " has no place " + place + ". Its last is "
                    + scores.size() + ": see \"wallkick scores\".");
        }
        return scores.get(place - 1);
    }

    String describe(int place) throws BadInputException {
        return Words.printable(score(place).name().strip()) + "'s "
                + score(place).score() + " in " + title();
    }

    private static List<String> words(String text) {
        String bare = text.toLowerCase(Locale.ROOT).replaceAll("[\\s,:]+", " ").strip();
        return bare.isEmpty() ? List.of() : List.of(bare.split(" ", -1));
    }
}
