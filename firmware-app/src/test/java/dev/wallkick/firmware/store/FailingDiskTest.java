package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.DiskHealth;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailingDiskTest {
    private final MockStorage card = cardWith(100);
    private final ManualClock clock = new ManualClock();
    private final Set<String> unreadable = new HashSet<>();
    private final Storage patchyCard = new MockStorage() {
        @Override
        public synchronized byte[] read(String name) throws IOException {
            if (unreadable.contains(name)) {
                throw new IOException(name + ": Input/output error");
            }
            return card.read(name);
        }

        @Override
        public synchronized void write(String name, byte[] data) throws IOException {
            card.write(name, data);
        }
    };

    @Test
    void aFolderThatTurnsReadOnlyKeepsScoresInMemoryAndSavesThemWhenItRecovers() {
        Store store = Store.open(card, clock);
        card.setReadOnly(true);
        play(store, 200);
        store.worker().step();
        assertThat(scoresIn(store)).containsExactly(200L, 100L);
        assertThat(store.problems())
                .singleElement()
                .asString()
                .startsWith("Nothing is saved: ")
                .contains("Read-only");

        card.setReadOnly(false);
        clock.advanceMillis(1000);
        store.worker().step();
        assertThat(store.problems()).isEmpty();
        assertThat(scoresIn(boot(card))).containsExactly(200L, 100L);
        assertThat(replaysMatch(boot(card), card)).isTrue();
    }

    @Test
    void triesGrowRarerUpToOneAMinuteButANewScoreIsTriedAtOnce() {
        Store store = Store.open(card, clock);
        card.setCapacity(0);
        play(store, 200);
        List<Integer> triedAt = new ArrayList<>();
        for (int second = 0; second < 200; second++, clock.advanceMillis(1000)) {
            if (store.worker().step()) {
                triedAt.add(second);
            }
        }
        assertThat(triedAt).containsExactly(0, 1, 3, 7, 15, 31, 63, 123, 183);
        play(store, 300);
        assertThat(store.worker().step()).isTrue();
    }

    @Test
    void aDiskThatFailsAndRecoversAllDayLogsTwoLinesAnHour() {
        List<String> log = new ArrayList<>();
        DiskHealth health = new DiskHealth(clock, log::add);
        for (int minute = 0; minute < 24 * 60; minute++, clock.advanceMillis(60_000)) {
            health.failed(new IOException("No space left on device"));
            health.succeeded();
        }
        assertThat(log).hasSize(48).startsWith("Nothing is saved: No space left on device", "Saving works again.");
    }

    @Test
    void withNoRoomForTheReplayTheScoreIsSavedAndTheReplayFollows() {
        Store store = boot(card);
        card.setCapacity(card.bytesUsed() + 2000);
        store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 200, 1, 1), new byte[5000]);
        store.worker().step();
        assertThat(scoresIn(boot(card))).containsExactly(200L, 100L);
        assertThat(store.problems()).isNotEmpty();

        card.setCapacity(Long.MAX_VALUE);
        store.worker().flush();
        assertThat(new ReplayFiles(card).load(boot(card).scores(MARATHON).get(0)))
                .hasSize(5000);
    }

    @Test
    void unsavedReplaysAreShedFromTheLowestPlacesToBoundTheHeap() {
        Store store = boot(card);
        card.setReadOnly(true);
        for (long score = 1001; score <= 1010; score++) {
            store.add(
                    new Result(MARATHON, Ranking.HIGHEST_SCORE, score, 1, 1),
                    new byte[ReplayFiles.MOST_UNSAVED_BYTES / 3]);
        }
        assertThat(store.scores(MARATHON))
                .hasSize(Store.PLACES)
                .filteredOn(score -> store.archive(name -> name).replay(score) != null)
                .extracting(Score::score)
                .containsExactly(1010L, 1009L, 1008L);
    }

    @Test
    void anUnreadableStoreIsNotTakenForAnEmptyOneAndIsJoinedWithPlayOnceItReads() {
        Store earlier = boot(card);
        earlier.addCredits(3);
        earlier.choose("volume", "50", "10");
        earlier.worker().step();
        byte[] before = card.files().get(COPY_A);
        unreadable.addAll(List.of(COPY_A, COPY_B));

        Store store = boot(patchyCard);
        assertThat(store.problems()).singleElement().asString().contains("Input/output error");
        play(store, 200);
        store.countPaidPulse(1);
        store.choose("brightness", "50", "80");
        store.worker().step();
        assertThat(card.files().get(COPY_A)).isEqualTo(before);

        unreadable.clear();
        store.worker().flush();
        store.nameLatest("ADA");
        store.worker().step();
        Store restarted = boot(card);
        assertThat(scoresIn(restarted)).containsExactly(200L, 100L);
        assertThat(restarted.scores(MARATHON).get(0).name()).isEqualTo("ADA");
        assertThat(replaysMatch(restarted, card)).isTrue();
        assertThat(restarted.ledger().credits()).isEqualTo(4);
        assertThat(restarted.setting("volume", "50")).isEqualTo("10");
        assertThat(restarted.setting("brightness", "50")).isEqualTo("80");
    }

    @Test
    void playStartsFromTheReadableCopyAndCatchesUpWithANewerOne() {
        byte[] stale = card.files().get(COPY_B);
        Store earlier = boot(card);
        play(earlier, 300);
        earlier.worker().step();
        card.put(COPY_B, stale);
        unreadable.add(COPY_A);

        Store store = boot(patchyCard);
        play(store, 200);
        assertThat(store.worker().flush()).isTrue();
        assertThat(store.problems()).containsExactly("Only one copy is saved: scores-a.db: Input/output error");
        assertThat(scoresIn(store)).containsExactly(200L, 100L);

        unreadable.clear();
        store.worker().flush();
        assertThat(scoresIn(boot(card))).containsExactly(300L, 200L, 100L);
        assertThat(replaysMatch(boot(card), card)).isTrue();
    }

    @Test
    void aFolderThatIsMountedLateIsJoinedWithPlayAndNotOverwritten() {
        MockStorage mountPoint = new MockStorage();
        mountPoint.setReadOnly(true);
        Store store = boot(mountPoint);
        for (long score = 1; score <= 3; score++) {
            play(store, score);
            store.worker().step();
        }
        card.files().forEach(mountPoint::put);
        mountPoint.setReadOnly(false);
        store.worker().flush();
        assertThat(scoresIn(boot(mountPoint))).containsExactly(100L, 3L, 2L, 1L);
        assertThat(replaysMatch(boot(mountPoint), mountPoint)).isTrue();
    }

    @Test
    void aWriteThatFailedAfterReachingTheDiskIsNotCountedTwice() {
        MockStorage fresh = new MockStorage();
        Store store = boot(new MockStorage() {
            @Override
            public synchronized byte[] read(String name) throws IOException {
                return fresh.read(name);
            }

            @Override
            public synchronized void write(String name, byte[] data) throws IOException {
                fresh.write(name, data);
                throw new IOException("The folder cannot be synced");
            }
        });
        store.countPaidPulse(1);
        store.worker().flush();
        store.worker().flush();
        assertThat(store.ledger().credits()).isOne();
    }

    @Test
    void weeksWithoutADiskKeepTheTablesTheCountsAndTheLatestGamesInBoundedMemory() throws Exception {
        Store store = boot(card);
        card.setReadOnly(true);
        int games = Unsaved.MOST + 100;
        for (int game = 0; game < games; game++) {
            store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 9000 - game, 1, 1), new byte[0]);
            store.countPaidPulse(1);
        }
        card.setReadOnly(false);
        store.worker().flush();

        assertThat(Stores.gamesOn(card)).hasSize(Unsaved.MOST).contains("--- 9000", "--- " + (9001 - games));
        assertThat(boot(card).ledger().credits()).isEqualTo(games);
    }

    @Test
    void aCrashReplayIsKeptEvenWhenTheScoresCannotBe() {
        unreadable.addAll(List.of(COPY_A, COPY_B));
        Store store = boot(patchyCard);
        store.keepCrashReplay(Stores.replayOf(1));
        store.worker().flush();
        assertThat(card.files()).containsKey("crash.wkr");
    }

    @Test
    void aFolderThatCannotBeMadeIsAFaultFromTheStartUntilItCan(@TempDir Path parent) throws IOException {
        Path obstacle = Files.createFile(parent.resolve("file"));
        try (FolderStorage folder = FolderStorage.open(obstacle.resolve("state"))) {
            Store store = Store.open(folder, clock);
            for (int retry = 0; retry < 2; retry++) {
                store.worker().step();
                assertThat(store.problems()).singleElement().asString().startsWith("Nothing is saved: " + obstacle);
                clock.advanceMillis(60_000);
            }

            Files.delete(obstacle);
            store.worker().step();
            assertThat(store.problems()).isEmpty();
        }
    }
}
