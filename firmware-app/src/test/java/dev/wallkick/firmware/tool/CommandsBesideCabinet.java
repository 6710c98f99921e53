package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands beside a cabinet that holds the folder, and has played three games. */
abstract class CommandsBesideCabinet {
    static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");
    static final TableId FAST_MARATHON = new TableId("marathon", "normal", 10, 20, "level 15");
    static final TableId ULTRA = new TableId("ultra", "pro", 10, 20, "");

    final ManualClock clock = new ManualClock();
    String out = "";
    String err = "";
    Path home;
    Path folder;
    Path zip;
    FolderStorage storage;
    Store cabinet;

    @BeforeEach
    void startCabinet(@TempDir Path temporary) throws IOException {
        home = temporary.toRealPath();
        folder = home.resolve("state");
        zip = home.resolve("scores.zip");
        storage = FolderStorage.open(folder);
        cabinet = Store.open(storage, clock);
        play(MARATHON, 200, "ADA");
        play(ULTRA, 50, "BOB");
        play(MARATHON, 100, "UGH");
    }

    @AfterEach
    void stopCabinet() {
        storage.close();
    }

    void play(TableId table, int score, String name) {
        cabinet.add(new Result(table, Ranking.HIGHEST_SCORE, score, 1, 90), new byte[] {(byte) score});
        cabinet.nameLatest(name);
        cabinet.countGame(90);
        cabinet.worker().step();
    }

    /** What the idle cabinet shows a second later. */
    List<String> shown(TableId table) {
        for (int look = 0; look < 2; look++) {
            clock.advanceMillis(500);
            cabinet.worker().step();
        }
        return cabinet.scores(table).stream().map(Score::name).toList();
    }

    int run(Path state, Object... arguments) {
        String[] line = Stream.concat(Stream.of(arguments), Stream.of("--state", state))
                .map(String::valueOf)
                .toArray(String[]::new);
        StringWriter printed = new StringWriter();
        StringWriter errors = new StringWriter();
        int status = Main.commandLine(line)
                .setOut(new PrintWriter(printed, true))
                .setErr(new PrintWriter(errors, true))
                .execute(line);
        out = printed.toString().replace(System.lineSeparator(), "\n");
        err = errors.toString();
        return status;
    }

    void succeed(Object... arguments) {
        assertThat(run(folder, arguments)).as(() -> err).isZero();
    }
}
