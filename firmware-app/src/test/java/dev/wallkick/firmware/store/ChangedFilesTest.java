package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The files change under a running cabinet: copied over, mounted over, or edited by a command. */
class ChangedFilesTest {
    private final MockStorage card = new MockStorage();
    private final Store cabinet = boot(card);

    private void playAndSave(long... scores) {
        for (long score : scores) {
            play(cabinet, score);
            cabinet.countGame(60);
            cabinet.worker().step();
        }
    }

    private void coin() {
        cabinet.countPaidPulse(1);
        assertThat(cabinet.worker().flush()).isTrue();
    }

    private void command(Consumer<Store> edit) {
        Store visitor = Stores.visit(card);
        edit.accept(visitor);
        assertThat(visitor.worker().flush()).isTrue();
    }

    @Test
    void theRealFolderMountedAfterTheFirstSaveIsJoinedWithEveryReplayAndCount() {
        MockStorage real = cardWith(100, 200);
        Store earlier = boot(real);
        earlier.countPaidPulse(1);
        earlier.countGame(60);
        earlier.choose("volume", "50", "10");
        earlier.worker().step();
        playAndSave(150);

        card.files().keySet().forEach(hidden -> card.put(hidden, new byte[0]));
        real.files().forEach(card::put);
        coin();

        Store restarted = boot(card);
        assertThat(scoresIn(restarted)).containsExactly(200L, 150L, 100L);
        assertThat(replaysMatch(restarted, card)).isTrue();
        assertThat(restarted.ledger()).isEqualTo(new Ledger(2, 0, 2, 2, 120));
        assertThat(restarted.setting("volume", "50")).isEqualTo("10");

        real.files().forEach(card::put);
        coin();
        assertThat(boot(card).ledger()).isEqualTo(new Ledger(3, 0, 3, 2, 120));
        assertThat(replaysMatch(boot(card), card)).isTrue();
    }

    @Test
    void anOlderCopyBringsBackNoErasedScoreSpentCreditOrOldSetting() {
        playAndSave(100);
        coin();
        cabinet.choose("volume", "50", "10");
        cabinet.worker().step();
        MockStorage backup = duplicate(card);
        cabinet.addCredits(-1);
        cabinet.choose("volume", "50", "50");
        cabinet.resetScores();
        playAndSave(50);

        backup.files().forEach(card::put);
        cabinet.worker().flush();

        Store restarted = boot(card);
        assertThat(scoresIn(restarted)).containsExactly(50L);
        assertThat(replaysMatch(restarted, card)).isTrue();
        assertThat(restarted.ledger()).isEqualTo(new Ledger(0, 0, 1, 2, 120));
        assertThat(restarted.setting("volume", "50")).isEqualTo("50");
    }

    @Test
    void aCommandsResetOutlastsAnOlderCopyAndCanStillBeUndone() {
        playAndSave(100);
        MockStorage backup = duplicate(card);
        command(Store::resetScores);
        cabinet.worker().flush();
        backup.files().forEach(card::put);
        cabinet.worker().flush();
        assertThat(scoresIn(boot(card))).isEmpty();
        command(Store::undo);
        assertThat(scoresIn(boot(card))).containsExactly(100L);
    }

    @Test
    void oneCopyReplacedWhileTheCabinetIsOffIsJoinedWithTheOther() {
        playAndSave(100);
        card.put(COPY_B, cardWith(7, 8, 9).files().get(COPY_B));
        boot(card).worker().step();
        assertThat(scoresIn(boot(card))).containsExactly(100L, 9L, 8L, 7L);
    }

    @Test
    void deletedFilesAreWrittenAgain() {
        playAndSave(100);
        card.files().keySet().forEach(name -> card.put(name, new byte[0]));
        cabinet.worker().flush();
        assertThat(scoresIn(boot(card))).containsExactly(100L);
        assertThat(replaysMatch(boot(card), card)).isTrue();
    }

    @Test
    void aNewerFormatCopiedInIsNotWrittenOver() {
        playAndSave(100);
        byte[] newer = Stores.asFormat(9, card.files().get(COPY_A));
        card.put(COPY_A, newer);
        card.put(COPY_B, newer);
        cabinet.addCredits(1);
        assertThat(cabinet.worker().flush()).isFalse();
        assertThat(card.files().get(COPY_A)).isEqualTo(newer);
    }

    @Test
    void aCommandsEditsAndTheCabinetsUnsavedPlayAreBothKept() {
        playAndSave(100, 200);
        play(cabinet, 300);
        cabinet.countPaidPulse(1);
        command(Store::resetScores);
        command(Store::beginEvent);
        cabinet.nameLatest("ADA");
        coin();

        Store restarted = boot(card);
        assertThat(restarted.scores(MARATHON)).extracting(Score::name).containsExactly("ADA");
        assertThat(restarted.ledger()).isEqualTo(new Ledger(2, 0, 2, 2, 120));
        assertThat(restarted.hasEvent()).isTrue();

        command(Store::undo);
        coin();
        assertThat(scoresIn(cabinet)).containsExactly(300L, 200L, 100L);
        assertThat(cabinet.undoable()).isEmpty();
        assertThat(replaysMatch(boot(card), card)).isTrue();
    }

    @Test
    void aLongRestoreIsWaitedOutWithNoFaultButACommandThatHangsIsOne() {
        AtomicBoolean busy = new AtomicBoolean(true);
        MockStorage folder = new MockStorage() {
            @Override
            public void beginSave() throws IOException {
                if (busy.get()) {
                    throw new InterruptedIOException("another program is still saving there");
                }
            }
        };
        Store store = boot(folder);
        play(store, 100);
        for (int wait = 0; wait < 20; wait++) {
            assertThat(store.worker().step()).isTrue();
        }
        assertThat(store.problems()).isEmpty();
        store.worker().step();
        assertThat(store.problems()).containsExactly("Nothing is saved: another program is still saving there");

        busy.set(false);
        store.worker().step();
        assertThat(store.problems()).isEmpty();
        assertThat(scoresIn(boot(folder))).containsExactly(100L);
    }

    @Test
    void noCallOfTheFrameThreadWaitsForASave() {
        List<Store> saving = new ArrayList<>();
        MockStorage folder = new MockStorage() {
            @Override
            public synchronized void write(String name, byte[] data) throws IOException {
                if (name.equals(COPY_B)) {
                    Store store = saving.remove(0);
                    CompletableFuture.runAsync(() -> callAll(store))
                            .orTimeout(1, TimeUnit.MINUTES)
                            .join();
                }
                super.write(name, data);
            }
        };
        Store store = boot(folder);
        saving.add(store);
        play(store, 100);

        assertThat(store.worker().flush()).isTrue();
        assertThat(saving).isEmpty();
        assertThat(store.ledger().coins()).isEqualTo(1);
    }

    private static void callAll(Store store) {
        store.beginEvent();
        play(store, 200);
        store.nameLatest("ADA");
        store.keepLatestReplay(new byte[1]);
        store.bestReplay(MARATHON);
        store.rename(store.eventScores(MARATHON).get(0), "BOB");
        store.remove(store.scores(MARATHON).get(0));
        store.clear(MARATHON);
        store.undo();
        store.resetScores();
        store.countPaidPulse(1);
        store.choose("volume", "50", "10");
        store.problems();
    }

    @Test
    void takingInACommandsEditWritesNothing() {
        playAndSave(100);
        command(store -> store.rename(store.scores(MARATHON).get(0), "BOB"));
        long wear = card.bytesWritten();
        cabinet.worker().flush();
        assertThat(cabinet.scores(MARATHON).get(0).name()).isEqualTo("BOB");
        assertThat(card.bytesWritten()).isEqualTo(wear);
    }

    @Test
    void noMixOfPlayCommandsAndOldCopiesLosesAScoreOrACoinOrRevivesARemovedGame() {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            MockStorage folder = cardWith(1);
            Store running = boot(folder);
            MockStorage backup = duplicate(folder);
            TreeSet<Long> expected = new TreeSet<>(List.of(1L));
            int coins = 0;
            for (long turn = 2; turn < 40; turn++) {
                switch (random.nextInt(6)) {
                    case 0 -> {
                        if (expected.size() < Store.PLACES) {
                            play(running, turn);
                            expected.add(turn);
                        }
                    }
                    case 1 -> {
                        running.countPaidPulse(1);
                        coins++;
                    }
                    case 2 -> backup = duplicate(folder);
                    case 3 -> {
                        running.worker().flush();
                        backup.files().forEach(folder::put);
                        running.worker().flush();
                    }
                    case 4 -> {
                        Store visitor = Stores.visit(folder);
                        for (Score game :
                                visitor.scores(MARATHON).stream().limit(1).toList()) {
                            visitor.remove(game);
                            expected.remove(game.score());
                        }
                        visitor.worker().flush();
                    }
                    default -> running.worker().flush();
                }
            }
            running.worker().flush();
            Store restarted = boot(folder);
            assertThat(scoresIn(restarted)).as("seed %d", seed).containsExactlyElementsOf(expected.descendingSet());
            assertThat(restarted.ledger()).as("seed %d", seed).isEqualTo(new Ledger(coins, 0, coins, 0, 0));
            assertThat(replaysMatch(restarted, folder)).as("seed %d", seed).isTrue();
        }
    }
}
