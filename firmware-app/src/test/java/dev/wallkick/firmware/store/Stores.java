package dev.wallkick.firmware.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** What the store's tests share. */
public final class Stores {
    static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");
    static final TableId SPRINT = new TableId("sprint", "pro", 10, 20, "");
    static final String COPY_A = "scores-a.db";
    static final String COPY_B = "scores-b.db";

    private static final int USER_VERSION_AT = 60;
    private static final AtomicLong STARTS = new AtomicLong();

    private Stores() {}

    static Store boot(Storage storage) {
        return Store.open(storage, clock());
    }

    static Store visit(Storage storage) {
        return Store.visit(storage, clock());
    }

    /** No two runs read the same nanosecond. */
    static ManualClock clock() {
        ManualClock clock = new ManualClock();
        clock.advanceMillis(STARTS.incrementAndGet());
        return clock;
    }

    /** Each game that can be listed, oldest first, as its name and score. */
    static List<String> gamesOn(Storage storage) throws IOException, BadInputException {
        List<String> games = new ArrayList<>();
        try (Archive archive = Archive.open(storage, name -> name, clock())) {
            archive.queries().forEachGame(false, game -> games.add(game.name() + " " + game.score()));
        }
        return games;
    }

    public static long restore(Store store, Storage backup) throws IOException, BadInputException {
        try (Archive archive = Archive.open(backup, name -> name, new ManualClock())) {
            return store.restore(archive);
        }
    }

    static MockStorage without(String name, MockStorage card) {
        MockStorage rest = duplicate(card);
        rest.put(name, new byte[0]);
        return rest;
    }

    static byte[] asFormat(int version, byte[] file) {
        return ByteBuffer.wrap(file.clone()).putInt(USER_VERSION_AT, version).array();
    }

    static byte[] replayOf(long score) {
        return ("the game that scored " + score).getBytes(US_ASCII);
    }

    static int play(Store store, long score) {
        return store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, score, 4, 600), replayOf(score));
    }

    /** A card that holds these Marathon scores, each saved in turn. */
    static MockStorage cardWith(long... scores) {
        MockStorage card = new MockStorage();
        Store store = boot(card);
        for (long score : scores) {
            play(store, score);
            store.worker().step();
        }
        return card;
    }

    static MockStorage duplicate(MockStorage card) {
        MockStorage copy = new MockStorage();
        card.files().forEach(copy::put);
        return copy;
    }

    static List<Long> scoresIn(Store store) {
        return store.scores(MARATHON).stream().map(Score::score).toList();
    }

    /** Whether each Marathon score leads to the replay of its own game. */
    static boolean replaysMatch(Store store, Storage storage) {
        return store.scores(MARATHON).stream()
                .allMatch(score -> Arrays.equals(new ReplayFiles(storage).load(score), replayOf(score.score())));
    }
}
