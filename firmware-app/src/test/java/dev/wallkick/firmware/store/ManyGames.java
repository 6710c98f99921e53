package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;

/** A long history: a named game every five minutes until now, and an event for every tenth five hundred. */
public final class ManyGames {
    private static final int SECONDS_APART = 300;
    private static final int BATCH = 500;

    private ManyGames() {}

    /** Only the last five hundred have replays, since the store would have deleted most of the others. */
    public static void fill(Path folder, int games, int tables) throws IOException {
        ManualClock clock = new ManualClock();
        clock.setDate(System.currentTimeMillis() / 1000 - (long) games * SECONDS_APART, 0);
        Random random = new Random(1);
        try (FolderStorage storage = FolderStorage.open(folder)) {
            Store store = Store.open(storage, clock);
            for (int game = 0; game < games; game++) {
                if (game % (10 * BATCH) == 0) {
                    store.beginEvent();
                } else if (game % (10 * BATCH) == BATCH) {
                    store.endEvent();
                }
                if (game % BATCH == 0) {
                    store.worker().step();
                    save(store);
                }
                play(store, game % tables, random.nextInt(1_000_000), new byte[games - game > BATCH ? 0 : 2000]);
                clock.advanceMillis(1000L * SECONDS_APART);
            }
            save(store);
        }
    }

    /** Table 0 is the only Ultra. */
    public static void play(Store store, int table, long score, byte[] replay) {
        TableId id =
                new TableId(table == 0 ? "ultra" : "marathon", "normal", 10, 20, table == 0 ? "" : "lock " + table);
        store.add(new Result(id, Ranking.HIGHEST_SCORE, score, 40, 7200), replay);
        store.nameLatest("A" + (10 + score % 90));
        store.countGame(7200);
    }

    public static void save(Store store) throws IOException {
        if (!store.worker().flush()) {
            throw new IOException(store.problems().toString());
        }
    }
}
