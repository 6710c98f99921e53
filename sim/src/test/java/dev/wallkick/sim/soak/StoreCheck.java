package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.soak.Tally.Count;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A sound card holds what is in memory after every step. After a power cut, the cabinet loads what was last saved or
 * something later. A score leaves a table only for a better one, or by the service menu.
 */
final class StoreCheck {
    private final MockStorage card;
    private final Tally tally;

    /** The last state known to be saved, and all that came after it. */
    private final Set<State> mayLoad = new HashSet<>();

    private State latest;
    private boolean written;

    private record Line(String name, long score, int ticks) {}

    private record State(
            Ledger ledger,
            String lastName,
            String code,
            int wrongTries,
            String undoable,
            List<Bout> bouts,
            Map<TableId, List<Line>> tables,
            Map<TableId, List<Line>> eventTables) {}

    StoreCheck(MockStorage card, Tally tally) {
        this.card = card;
        this.tally = tally;
    }

    /** The card, noting each try at a write. */
    Storage watchedCard() {
        return new MockStorage() {
            @Override
            public synchronized byte[] read(String name) throws IOException {
                return card.read(name);
            }

            @Override
            public synchronized void write(String name, byte[] data) throws IOException {
                written = true;
                card.write(name, data);
            }

            @Override
            public synchronized void rename(String name, String unusedName) throws IOException {
                card.rename(name, unusedName);
            }

            @Override
            public synchronized List<String> list() throws IOException {
                return card.list();
            }

            @Override
            public synchronized void delete(String name) throws IOException {
                card.delete(name);
            }
        };
    }

    void booted(Store store) {
        State loaded = stateOf(store);
        check(latest == null || mayLoad.contains(loaded), "loaded %s%nafter %s", loaded, latest);
        latest = loaded;
        markSaved();
        checkBestReplays();
    }

    @SuppressWarnings("ReferenceEquality") // A ledger that changes is a new one.
    void afterStep(Store store, boolean saving, boolean inService) {
        if (!written && store.ledger() == latest.ledger()) {
            return;
        }
        written = false;
        State now = stateOf(store);
        if (!inService) {
            latest.tables()
                    .forEach((table, before) -> checkNoneLost(
                            before,
                            now.tables().getOrDefault(table, List.of()),
                            store.scores(table).isEmpty()
                                    ? Ranking.HIGHEST_SCORE
                                    : store.scores(table).get(0).result().ranking()));
        } else if (!now.tables().equals(latest.tables())
                && store.ledger().plays() == latest.ledger().plays()) {
            tally.saw("scores edited");
        }
        latest = now;
        mayLoad.add(now);
        if (saving) {
            checkAllSaved(store);
        }
    }

    void checkAllSaved(Store store) {
        check(store.problems().stream().noneMatch(problem -> problem.startsWith("Nothing")), "%s", store.problems());
        latest = stateOf(store);
        State saved = stateOf(Store.open(card, new ManualClock()));
        check(saved.equals(latest), "the card holds %s%nbut memory holds %s", saved, latest);
        tally.add(Count.SAVES_READ_BACK);
        markSaved();
    }

    private void markSaved() {
        mayLoad.clear();
        mayLoad.add(latest);
    }

    /** A first place may have lost its replay to a full disk, but never gains another game's. */
    private void checkBestReplays() {
        MockStorage copy = new MockStorage();
        card.files().forEach(copy::put);
        Store store = Store.open(copy, new ManualClock());
        for (TableId table : store.tables()) {
            store.bestReplay(table);
            store.worker().step();
            byte[] bytes = store.bestReplay(table);
            try {
                Replay replay = bytes == null ? null : ReplayFormat.read(bytes, table.toString());
                check(
                        replay == null
                                || replay.score() == store.scores(table).get(0).score(),
                        "wrong replay: %s",
                        table);
            } catch (BadInputException refusal) {
                throw new AssertionError(refusal);
            }
        }
    }

    private static void checkNoneLost(List<Line> before, List<Line> now, Ranking ranking) {
        for (Line old : before) {
            boolean kept = now.stream().anyMatch(line -> line.score() == old.score() && line.ticks() == old.ticks());
            Line last = now.size() == Store.PLACES ? now.get(Store.PLACES - 1) : null;
            boolean beaten = last != null
                    && (ranking == Ranking.SHORTEST_TIME ? last.ticks() <= old.ticks() : last.score() >= old.score());
            check(kept || beaten, "%s is gone from %s", old, now);
        }
    }

    /** The day's tables are left out, since they empty at midnight with no save. */
    private static State stateOf(Store store) {
        Map<TableId, List<Line>> allTime = new HashMap<>();
        Map<TableId, List<Line>> event = new HashMap<>();
        for (TableId table : store.tables()) {
            putAny(allTime, table, store.scores(table));
            putAny(event, table, store.hasEvent() ? store.eventScores(table) : List.of());
        }
        String code = store.setting(ServiceCode.KEY, Build.CODE);
        return new State(
                store.ledger(),
                store.lastName(),
                code,
                ServiceCode.wrongTries(store),
                store.undoable(),
                store.tournament() == null ? List.of() : store.tournament().bouts(),
                allTime,
                event);
    }

    private static void putAny(Map<TableId, List<Line>> tables, TableId table, List<Score> scores) {
        if (!scores.isEmpty()) {
            tables.put(
                    table,
                    scores.stream()
                            .map(score -> new Line(score.name(), score.score(), score.ticks()))
                            .toList());
        }
    }
}
