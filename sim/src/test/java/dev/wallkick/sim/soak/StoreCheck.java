package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.replay.Replay;
import dev.wallkick.firmware.replay.ReplayFormat;
import dev.wallkick.firmware.screen.Profile;
import dev.wallkick.firmware.store.Ledger;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.soak.Tally.Count;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A sound card holds what is in memory after every step. After a power cut, the cabinet loads what was last saved or
 * something later. A score leaves a table only for a better one, or by the service menu.
 */
final class StoreCheck {
    private static final List<TableId> TABLES = tables();

    private final MockStorage card;
    private final Tally tally;

    /** The last state known to be saved, and all that came after it. */
    private final Set<State> mayLoad = new HashSet<>();

    private State latest;
    private boolean written;

    private record Line(String name, long score, int ticks) {}

    private record State(Ledger ledger, String lastName, List<List<Line>> tables) {}

    StoreCheck(MockStorage card, Tally tally) {
        this.card = card;
        this.tally = tally;
    }

    /** The card, noting each try at a write. */
    Storage watchedCard() {
        return new Storage() {
            @Override
            public byte[] read(String name) throws IOException {
                return card.read(name);
            }

            @Override
            public void write(String name, byte[] data) throws IOException {
                written = true;
                card.write(name, data);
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
        for (int table = 0; table < TABLES.size() && !inService; table++) {
            checkNoneLost(latest.tables().get(table), now.tables().get(table));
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
        for (TableId table : TABLES) {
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

    private static void checkNoneLost(List<Line> before, List<Line> now) {
        for (Line old : before) {
            boolean kept = now.stream().anyMatch(line -> line.score() == old.score() && line.ticks() == old.ticks());
            boolean beaten =
                    now.size() == Store.PLACES && now.get(Store.PLACES - 1).score() >= old.score();
            check(kept || beaten, "%s is gone from %s", old, now);
        }
    }

    private static State stateOf(Store store) {
        List<List<Line>> tables = new ArrayList<>();
        for (TableId table : TABLES) {
            List<Line> lines = new ArrayList<>();
            for (Score score : store.scores(table)) {
                lines.add(new Line(score.name(), score.score(), score.ticks()));
            }
            tables.add(lines);
        }
        return new State(store.ledger(), store.lastName(), tables);
    }

    /** Every build has a 10x20 field, and random play never finishes a race. */
    private static List<TableId> tables() {
        List<TableId> tables = new ArrayList<>();
        for (Mode mode : Modes.all()) {
            for (Profile profile : Profile.values()) {
                if (mode.ranking() == Mode.HIGHEST_SCORE) {
                    tables.add(new TableId(mode.id(), profile.id(), 10, 20));
                }
            }
        }
        return List.copyOf(tables);
    }
}
