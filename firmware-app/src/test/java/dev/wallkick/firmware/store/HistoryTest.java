package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.SPRINT;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.clock;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.gamesOn;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static dev.wallkick.firmware.store.Stores.visit;
import static dev.wallkick.firmware.store.Stores.without;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is kept beyond the top tens, and what a restore does with it. */
class HistoryTest {
    private final MockStorage card = new MockStorage();
    private final ManualClock clock = clock();
    private final Store store = Store.open(card, clock);

    private void save() {
        assertThat(store.worker().flush()).as("%s", store.problems()).isTrue();
    }

    private MockStorage backup() throws Exception {
        save();
        MockStorage backup = without(COPY_A, without(COPY_B, card));
        try (Archive archive = Archive.open(card, name -> name, clock)) {
            archive.copyTo(backup);
        }
        return backup;
    }

    private static long restore(MockStorage onto, MockStorage backup) throws Exception {
        return Stores.restore(visit(onto), backup);
    }

    @Test
    void everyDetailOfAGameComesBackAndAnUnrankedOneIsInNoTable() throws Exception {
        Result arcade = new Result(MARATHON, Ranking.HIGHEST_SCORE, 9, 8, 7, "S1", 500, 0, null);
        Result versus =
                new Result(SPRINT, Ranking.UNRANKED, 1, 2, 3).against(new Duel(4, "É\"\\", "rookie", 5, 6, 7, 2));
        store.add(arcade, new byte[0]);
        assertThat(store.add("ADA", versus, new byte[0])).isEqualTo(Store.NO_PLACE);
        save();

        List<Result> kept = new ArrayList<>();
        try (Archive archive = Archive.open(card, name -> name, clock)) {
            archive.queries().forEachGame(false, game -> kept.add(game.result()));
            assertThat(archive.tables()).containsExactly(MARATHON);
        }
        assertThat(kept).containsExactly(arcade, versus);
    }

    @Test
    void anEleventhGameMovesUpWithItsReplay() {
        for (long score = 1; score <= 11; score++) {
            play(store, score);
        }
        store.remove(store.scores(MARATHON).get(0));
        save();
        assertThat(scoresIn(store)).hasSize(10).endsWith(1L);
        assertThat(replaysMatch(store, card)).isTrue();
    }

    @Test
    void noTableMakesRoomAndOneThatIsNotLoadedIsReadOnRequest() {
        for (int lock = 0; lock < 250; lock++) {
            store.add(
                    new Result(
                            new TableId("marathon", "normal", 10, 20, "lock " + lock), Ranking.HIGHEST_SCORE, 1, 1, 1),
                    new byte[0]);
        }
        save();
        Store restarted = boot(card);
        TableId oldest = new TableId("marathon", "normal", 10, 20, "lock 0");

        assertThat(restarted.tables()).hasSize(250);
        assertThat(restarted.scores(oldest)).isEmpty();
        restarted.worker().step();
        assertThat(restarted.scores(oldest)).hasSize(1);
        assertThat(visit(card).scores(oldest)).hasSize(1);
    }

    @Test
    void eventsKeepTheirOwnGamesThroughAnUndoAndLeaveTodaysAlone() throws Exception {
        clock.setDate(1_800_000_000, 0);
        clock.advanceMillis(10_000);
        store.worker().step();
        play(store, 1);
        store.beginEvent();
        play(store, 2);
        store.endEvent();
        play(store, 3);
        store.beginEvent();
        play(store, 4);
        save();
        store.undo();
        save();

        assertThat(store.eventScores(MARATHON)).extracting(Score::score).containsExactly(2L);
        store.endEvent();
        assertThat(store.eventScores(MARATHON)).extracting(Score::score).containsExactly(4L, 3L, 2L, 1L);
        save();
        try (Archive archive = Archive.open(card, name -> name, clock)) {
            assertThat(archive.queries().events())
                    .hasSize(2)
                    .noneMatch(Event::running)
                    .allMatch(event -> event.games() == 1 && event.ended().isKnown());
            assertThat(archive.top(
                            MARATHON,
                            Period.ofEvent(archive.queries().events().get(1).id())))
                    .extracting(Score::score)
                    .containsExactly(4L);
        }
    }

    @Test
    void replaysOutsideEveryTableAreKeptWithinTheirBudget() throws Exception {
        store.beginEvent();
        play(store, 1);
        store.endEvent();
        int games = ReplayFiles.MOST_OTHERS + 50;
        for (int game = 0; game < games; game++) {
            play(store, 9000 - game);
        }
        save();

        List<Long> withReplays = new ArrayList<>();
        try (Archive archive = Archive.open(card, name -> name, clock)) {
            archive.queries()
                    .forEachGame(
                            false,
                            game -> withReplays.addAll(
                                    archive.replayPath(game) == null ? List.of() : List.of(game.score())));
        }
        assertThat(withReplays)
                .hasSize(1 + Store.PLACES + ReplayFiles.MOST_OTHERS)
                .contains(1L, 8991L, 9001L - games)
                .doesNotContain(8990L);
    }

    @Test
    void aResetHidesOnlyTheGamesThatItKnew() throws Exception {
        play(store, 1);
        save();
        MockStorage clone = duplicate(card);
        Store other = boot(clone);
        play(other, 2);
        other.worker().flush();
        store.resetScores();
        play(store, 3);
        save();

        clone.put(COPY_B, card.files().get(COPY_B));
        assertThat(gamesOn(clone)).containsExactly("--- 2", "--- 3");
        other.worker().flush();
        assertThat(gamesOn(without(COPY_A, clone))).containsExactly("--- 2", "--- 3");
        assertThat(gamesOn(without(COPY_B, clone))).containsExactly("--- 2", "--- 3");
    }

    @Test
    void backupsFromBeforeAndAfterAResetGiveTheSameInEitherOrderAndAgain() throws Exception {
        play(store, 1);
        MockStorage before = backup();
        play(store, 2);
        store.resetScores();
        play(store, 3);
        MockStorage after = backup();

        for (List<MockStorage> order : List.of(List.of(before, after), List.of(after, before))) {
            MockStorage fresh = new MockStorage();
            assertThat(restore(fresh, order.get(0)) + restore(fresh, order.get(1)))
                    .isEqualTo(2);
            byte[] once = fresh.files().get(COPY_A);
            assertThat(restore(fresh, order.get(0)) + restore(fresh, order.get(1)))
                    .isZero();
            assertThat(fresh.files().get(COPY_A)).isEqualTo(once);
            assertThat(gamesOn(fresh)).containsExactly("--- 1", "--- 3");
            assertThat(replaysMatch(boot(fresh), fresh)).isTrue();
        }
    }

    @Test
    void aNewerBackupOfThisCabinetBringsItsSettingsButAnotherCabinetsDoesNot() throws Exception {
        store.choose("volume", "50", "10");
        store.beginEvent();
        play(store, 7);
        save();
        MockStorage olderImage = duplicate(card);
        store.choose("volume", "50", "20");
        store.addCredits(3);
        restore(olderImage, backup());
        MockStorage friends = cardWith(1, 2, 3, 4, 5, 6);
        Store friend = boot(friends);
        friend.choose("volume", "50", "90");
        friend.beginEvent();
        friend.worker().flush();
        restore(olderImage, friends);

        Store restarted = boot(olderImage);
        assertThat(restarted.setting("volume", "50")).isEqualTo("20");
        assertThat(restarted.ledger().credits()).isEqualTo(3);
        assertThat(restarted.eventScores(MARATHON)).extracting(Score::score).containsExactly(7L);
    }

    @Test
    void aCreditThatTwoClonesSpentDoesNotSwallowTheNextCoin() throws Exception {
        store.addCredits(1);
        save();
        MockStorage clone = duplicate(card);
        Store other = boot(clone);
        other.addCredits(-1);
        store.addCredits(-1);
        Stores.restore(other, backup());
        assertThat(other.ledger().credits()).isZero();
        other.countPaidPulse(1);
        other.worker().flush();
        assertThat(boot(clone).ledger().credits()).isOne();
    }

    @Test
    void aRestoreThatRunsOutOfRoomChangesNothing() throws Exception {
        for (int game = 0; game < 20; game++) {
            store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, game, 1, 1), new byte[1000]);
        }
        MockStorage backup = backup();
        for (int room : new int[] {0, 5000, 50_000}) {
            MockStorage small = cardWith(500);
            Map<String, byte[]> before = small.files();
            small.setCapacity(small.bytesUsed() + room);
            assertThatThrownBy(() -> restore(small, backup)).hasMessageContaining("No space left");
            assertThat(small.files()).containsExactlyEntriesOf(before);
        }
    }

    @Test
    void aRealFolderThatIsDeletedUnderTheCabinetIsWrittenAgain(@TempDir Path parent) throws Exception {
        Path folder = parent.resolve("state? #1 100%");
        try (FolderStorage files = FolderStorage.open(folder)) {
            Store earlier = boot(files);
            play(earlier, 100);
            earlier.nameLatest("ADA");
            earlier.addCredits(2);
            earlier.worker().flush();
            Store running = boot(files);
            running.worker().step();
            Files.move(folder, parent.resolve("gone"));
            play(running, 200);
            running.worker().step();

            assertThat(running.problems()).isEmpty();
            assertThat(gamesOn(FolderStorage.readOnly(folder))).containsExactly("ADA 100", "--- 200");
            assertThat(boot(files).ledger().credits()).isEqualTo(2);
        }
    }
}
