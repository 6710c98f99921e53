package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Notes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is saved, as one immutable value that the frame thread can hand to the storage worker.
 *
 * @param erasures the latest last
 */
record Records(
        Tables allTime,
        Event event,
        List<Erasure> erasures,
        String lastName,
        Accounts accounts,
        List<Choice> choices,
        Notes notes) {
    static final int MAX_CHOICES = 100;
    /** The note that lists the initials of the latest players to sign in, latest first and a comma apart. */
    private static final String PLAYERS_TOPIC = "handling";

    private static final String PLAYERS_KEY = "players";

    static final Records EMPTY =
            new Records(Tables.NONE, Event.NONE, List.of(), "", Accounts.NONE, List.of(), Notes.NONE);

    @Nullable
    Choice choice(String key) {
        for (int index = 0; index < choices.size(); index++) {
            if (choices.get(index).key().equals(key)) {
                return choices.get(index);
            }
        }
        return null;
    }

    Records withScores(Tables newAllTime, Event newEvent) {
        return new Records(newAllTime, newEvent, erasures, lastName, accounts, choices, notes);
    }

    Records withErasures(List<Erasure> changed) {
        return new Records(allTime, event, List.copyOf(changed), lastName, accounts, choices, notes);
    }

    Records withLastName(String name) {
        return new Records(allTime, event, erasures, name, accounts, choices, notes);
    }

    List<String> recentPlayers() {
        String list = notes.get(PLAYERS_TOPIC, PLAYERS_KEY);
        return list.isEmpty() ? List.of() : List.of(list.split(",", -1));
    }

    Records withRecentPlayers(List<String> players) {
        return withNotes(notes.with(PLAYERS_TOPIC, PLAYERS_KEY, String.join(",", players)));
    }

    Records withAccounts(Accounts changed) {
        return new Records(allTime, event, erasures, lastName, changed, choices, notes);
    }

    Records withNotes(Notes changed) {
        return new Records(allTime, event, erasures, lastName, accounts, choices, changed);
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
        return new Records(allTime, event, erasures, lastName, accounts, lastOf(kept, MAX_CHOICES), notes);
    }

    /** With each game that has one of these ids swapped for the one given, wherever it is. */
    Records replacing(Map<Long, Score> games) {
        List<Erasure> changed = new ArrayList<>();
        for (Erasure erasure : erasures) {
            Event erased = erasure.event().holding(erasure.event().tables().replacing(games));
            changed.add(
                    new Erasure(erasure.id(), erasure.kind(), erasure.allTime().replacing(games), erased));
        }
        return withScores(allTime.replacing(games), event.holding(event.tables().replacing(games)))
                .withErasures(changed);
    }

    /** Every game by its id, the erased ones too. */
    Map<Long, Score> games() {
        Map<Long, Score> games = new HashMap<>();
        for (Tables tables : allTables()) {
            games.putAll(tables.games());
        }
        return games;
    }

    /** Every replay once: all first places before any second place, and the erased games last. */
    Set<ScoreReplay> replaysByPlace() {
        Set<ScoreReplay> replays = new LinkedHashSet<>();
        for (Tables tables : allTables()) {
            for (int place = 0; place < Store.PLACES; place++) {
                for (ScoreTable table : tables.list()) {
                    if (place < table.scores().size()) {
                        replays.add(table.scores().get(place).replay());
                    }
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

    static <T> List<T> lastOf(List<T> items, int most) {
        return List.copyOf(items.subList(Math.max(items.size() - most, 0), items.size()));
    }

    private List<Tables> allTables() {
        List<Tables> all = new ArrayList<>(List.of(allTime, event.tables()));
        for (Erasure erasure : erasures) {
            all.add(erasure.allTime());
            all.add(erasure.event().tables());
        }
        return all;
    }
}
