package dev.wallkick.firmware.store.model;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A real store on a mock card, and what an owner can do with the card. */
final class Card {
    static final List<TableId> TABLES = List.of(
            new TableId("marathon", "normal", 10, 20, ""),
            new TableId("sprint", "pro", 10, 20, ""),
            new TableId("versus", "normal", 10, 20, ""));
    static final List<Ranking> RANKINGS = List.of(Ranking.HIGHEST_SCORE, Ranking.SHORTEST_TIME, Ranking.UNRANKED);

    final MockStorage files = new MockStorage();
    private final ManualClock clock;
    private Store store;

    Card(ManualClock clock) {
        this(clock, new MockStorage());
    }

    /** Starts a cabinet on a copy of these files. */
    Card(ManualClock clock, MockStorage image) {
        this.clock = clock;
        image.files().forEach(files::put);
        restart();
    }

    Store store() {
        return store;
    }

    Card cloned() {
        return new Card(clock, files);
    }

    void restart() {
        clock.advanceMillis(2001);
        store = Store.open(files, clock);
        store.worker().step();
    }

    void save() {
        assertThat(store.worker().flush())
                .as("saved, with %s", store.problems())
                .isTrue();
        clock.advanceMillis(2001);
    }

    void play(int table, int score, int lines, int ticks) {
        store.add(new Result(TABLES.get(table), RANKINGS.get(table), score, lines, ticks), replayOf(lines));
    }

    static byte[] replayOf(int lines) {
        return ("the game of " + lines + " lines").getBytes(US_ASCII);
    }

    /** The files that a backup's zip would hold. */
    MockStorage backup() throws IOException, BadInputException {
        MockStorage backup = new MockStorage();
        try (Archive archive = archive()) {
            archive.copyTo(backup);
        }
        files.files().forEach((name, bytes) -> {
            if (Archive.isReplay(name)) {
                backup.put(name, bytes);
            }
        });
        return backup;
    }

    void restore(MockStorage backup) throws IOException, BadInputException {
        Stores.restore(store, backup);
        save();
    }

    /** As by unzipping a backup over the folder, while the cabinet runs. */
    void copyIn(MockStorage backup) {
        backup.files().forEach(files::put);
        store.worker().scrub();
        save();
    }

    /** It reads the files alone, and knows nothing of the running store. */
    Archive archive() throws IOException, BadInputException {
        return Archive.open(files, name -> name, clock);
    }

    /** Oldest first. */
    List<Score> games() throws IOException, BadInputException {
        List<Score> games = new ArrayList<>();
        try (Archive archive = archive()) {
            archive.queries().forEachGame(false, games::add);
        }
        return games;
    }
}
