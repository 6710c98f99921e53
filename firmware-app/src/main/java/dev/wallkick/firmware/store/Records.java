package dev.wallkick.firmware.store;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is saved, as one immutable value that the frame thread can hand to the storage worker.
 *
 * @param tables the most recently changed last
 */
record Records(List<ScoreTable> tables, String lastName, Ledger ledger, List<Choice> choices) {
    static final int MAX_TABLES = 100;
    static final int MAX_CHOICES = 100;
    static final Records EMPTY = new Records(List.of(), "", Ledger.ZERO, List.of());

    @Nullable
    ScoreTable table(TableId id) {
        for (int index = 0; index < tables.size(); index++) {
            if (tables.get(index).id().sameAs(id)) {
                return tables.get(index);
            }
        }
        return null;
    }

    @Nullable
    Choice choice(String key) {
        for (int index = 0; index < choices.size(); index++) {
            if (choices.get(index).key().equals(key)) {
                return choices.get(index);
            }
        }
        return null;
    }

    /** The table as it would be with a new game. */
    ScoreTable ranked(TableId id, Ranking ranking, Score game) {
        ScoreTable table = table(id);
        return new ScoreTable(id, ranking, table == null ? List.of() : table.scores()).with(game);
    }

    /** Past {@link #MAX_TABLES}, the table that has gone unchanged for longest makes room. */
    Records withTable(ScoreTable changed) {
        List<ScoreTable> kept = new ArrayList<>();
        for (ScoreTable table : tables) {
            if (!table.id().sameAs(changed.id())) {
                kept.add(table);
            }
        }
        kept.add(changed);
        return new Records(lastOf(kept, MAX_TABLES), lastName, ledger, choices);
    }

    Records withName(Score game, String name) {
        List<ScoreTable> renamed = new ArrayList<>();
        for (ScoreTable table : tables) {
            renamed.add(table.withName(game, name));
        }
        return new Records(List.copyOf(renamed), name, ledger, choices);
    }

    Records withoutScores() {
        return new Records(List.of(), "", ledger, choices);
    }

    Records withLedger(Ledger changed) {
        return new Records(tables, lastName, changed, choices);
    }

    /** Choosing the config's own value forgets the choice. */
    Records withChoice(Choice changed) {
        List<Choice> kept = new ArrayList<>();
        for (Choice choice : choices) {
            if (!choice.key().equals(changed.key())) {
                kept.add(choice);
            }
        }
        if (!changed.chosen().equals(changed.configured())) {
            kept.add(changed);
        }
        return new Records(tables, lastName, ledger, lastOf(kept, MAX_CHOICES));
    }

    /** These records, read late, with all that was gained on the way from {@code before} to {@code after}. */
    Records plusChange(Records before, Records after) {
        String name = after.lastName.equals(before.lastName) ? lastName : after.lastName;
        Records merged = new Records(tables, name, ledger.plusChange(before.ledger, after.ledger), choices);
        for (ScoreTable table : after.tables) {
            ScoreTable known = before.table(table.id());
            for (Score game : table.scores()) {
                if (known == null || known.placeOf(game) == Store.NO_PLACE) {
                    merged = merged.withTable(merged.ranked(table.id(), table.ranking(), game));
                }
            }
        }
        for (Choice choice : after.choices) {
            if (!before.choices.contains(choice)) {
                merged = merged.withChoice(choice);
            }
        }
        return merged;
    }

    /** Every replay, all first places before any second place. */
    List<ScoreReplay> replaysByPlace() {
        List<ScoreReplay> replays = new ArrayList<>();
        for (int place = 0; place < Store.PLACES; place++) {
            for (ScoreTable table : tables) {
                if (place < table.scores().size()) {
                    replays.add(table.scores().get(place).replay());
                }
            }
        }
        return replays;
    }

    BitSet replayNumbers() {
        BitSet numbers = new BitSet();
        for (ScoreReplay replay : replaysByPlace()) {
            numbers.set(replay.number());
        }
        return numbers;
    }

    private static <T> List<T> lastOf(List<T> items, int most) {
        return List.copyOf(items.subList(Math.max(items.size() - most, 0), items.size()));
    }
}
