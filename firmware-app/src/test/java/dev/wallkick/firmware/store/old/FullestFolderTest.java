package dev.wallkick.firmware.store.old;

import static dev.wallkick.firmware.store.old.OldCards.boot;
import static dev.wallkick.firmware.store.old.OldCards.card;
import static dev.wallkick.firmware.store.old.OldCards.evening;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Release 2's fullest folder: 200 tables of all time and of today, and as many again that a reset erased. */
class FullestFolderTest {
    private static final int GAMES = 8000;
    private static final TableId FIRST = new TableId("marathon", "normal", 10, 20, "lock 0");

    @Test
    void theFirstFrameWaitsForNoGameAndLaterOnesNotForTheMigration() throws IOException {
        AtomicReference<Store> cabinet = new AtomicReference<>();
        AtomicInteger replaysRead = new AtomicInteger();
        MockStorage card = new MockStorage() {
            @Override
            public synchronized byte[] read(String name) throws IOException {
                if (name.startsWith("score-") && replaysRead.getAndIncrement() % GAMES == 0) {
                    CompletableFuture.runAsync(() -> playAFrame(cabinet.get()))
                            .orTimeout(1, TimeUnit.MINUTES)
                            .join();
                }
                return super.read(name);
            }
        };
        card("fullest").files().forEach(card::put);
        Store store = Store.open(card, evening());
        assertThat(replaysRead).hasValue(0);
        assertThat(store.setting("service_code", "")).isEqualTo("left left right right");
        assertThat(store.ledger().credits()).isEqualTo(3);

        cabinet.set(store);
        store.worker().step();
        store.worker().step();
        assertThat(store.tables()).hasSize(200);
        assertThat(store.scores(FIRST)).hasSize(10);
        assertThat(boot(card).ledger().coins())
                .isPositive()
                .isEqualTo(store.ledger().coins());
    }

    @Test
    void aGameThatEndsDuringAMigrationOutlastsACutBeforeItsEnd() throws Exception {
        AtomicReference<Store> cabinet = new AtomicReference<>();
        AtomicReference<MockStorage> atTheCut = new AtomicReference<>();
        AtomicInteger replaysCopied = new AtomicInteger();
        byte[] replay = {1, 2, 3, 4, 5};
        MockStorage card = new MockStorage() {
            @Override
            public synchronized void write(String name, byte[] data) throws IOException {
                int copied = name.startsWith("game-") ? replaysCopied.incrementAndGet() : 0;
                if (copied == 1) {
                    cabinet.get().add(new Result(FIRST, Ranking.HIGHEST_SCORE, 7, 4, 600), replay);
                } else if (copied == 4) {
                    atTheCut.set(OldCards.duplicate(this));
                }
                super.write(name, data);
            }
        };
        card("event").files().forEach(card::put);
        cabinet.set(Store.open(card, evening()));
        cabinet.get().worker().step();

        assertThat(atTheCut.get().files().values()).contains(replay);
        assertThat(boot(atTheCut.get()).scores(FIRST)).extracting(Score::score).containsExactly(7L);
        for (String old : card("event").files().keySet()) {
            card.delete(old);
            atTheCut.get().delete(old);
        }
        assertThat(OldCards.tables(atTheCut.get())).isEqualTo(OldCards.tables(card));
    }

    private static void playAFrame(Store store) {
        store.scores(FIRST);
        store.countFreePulse();
    }

    @Test
    @Tag("slow")
    void itMigratesInTheCabinetsHeap(@TempDir Path folder) throws Exception {
        Files.write(folder.resolve("scores-a.bin"), card("fullest").read("scores-a.bin"));
        Files.copy(folder.resolve("scores-a.bin"), folder.resolve("scores-b.bin"));
        for (int number = 1; number <= GAMES; number += 40) {
            Files.copy(Path.of("src/test/resources/replays/marathon.wkr"), folder.resolve("score-" + number + ".wkr"));
        }
        Process cabinet = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Migrate.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(cabinet.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip())
                .endsWith("[] " + GAMES + " games, 200 with a level");
    }

    /** Migrates a folder as a cabinet does, undoes its reset, and counts what is there. */
    static final class Migrate {
        public static void main(String[] arguments) throws IOException, BadInputException {
            try (FolderStorage folder = FolderStorage.open(Path.of(arguments[0]))) {
                Store store = Store.open(folder, evening());
                store.worker().flush();
                store.undo();
                store.worker().flush();
                int[] withLevel = {0};
                try (Archive archive = Archive.open(folder, name -> name, evening())) {
                    archive.queries()
                            .forEachGame(
                                    false, game -> withLevel[0] += game.result().level() > 0 ? 1 : 0);
                    System.out.println(store.problems() + " "
                            + archive.queries().games() + " games, " + withLevel[0] + " with a level");
                }
            }
        }
    }
}
