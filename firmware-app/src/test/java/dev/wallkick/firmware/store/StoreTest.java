package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.SPRINT;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replayOf;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.MockStorage;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class StoreTest {
    private final MockStorage card = new MockStorage();
    private final Store store = boot(card);

    @Test
    void keepsTheTenBestAndGivesATieToTheEarlierGame() {
        for (long score = 100; score <= 1000; score += 100) {
            assertThat(play(store, score)).isZero();
        }
        assertThat(play(store, 100)).isEqualTo(Store.NO_PLACE);
        assertThat(play(store, 900)).isEqualTo(2);
        assertThat(scoresIn(store)).containsExactly(1000L, 900L, 900L, 800L, 700L, 600L, 500L, 400L, 300L, 200L);
    }

    @Test
    void ranksARaceByTimeWhateverItsScore() {
        store.add(new Result(SPRINT, Ranking.SHORTEST_TIME, 9000, 40, 5000), replayOf(1));
        assertThat(store.add(new Result(SPRINT, Ranking.SHORTEST_TIME, 10, 40, 4000), replayOf(2)))
                .isZero();
        assertThat(store.add(new Result(SPRINT, Ranking.SHORTEST_TIME, 10, 40, 4000), replayOf(3)))
                .isOne();
    }

    @Test
    void eachModeProfileAndFieldSizeHasItsOwnTable() {
        play(store, 100);
        assertThat(List.of(
                        new TableId("ultra", "normal", 10, 20, ""),
                        new TableId("marathon", "easy", 10, 20, ""),
                        new TableId("marathon", "normal", 8, 20, ""),
                        new TableId("marathon", "normal", 10, 16, "")))
                .allMatch(other -> store.scores(other).isEmpty());
    }

    @Test
    void pullingThePlugDuringTheInitialsLosesOnlyTheName() {
        play(store, 500);
        store.worker().step();
        store.nameLatest("ADA");

        Store restarted = boot(card);
        assertThat(restarted.scores(MARATHON)).extracting(Score::name).containsExactly(Score.UNNAMED);
        assertThat(replaysMatch(restarted, card)).isTrue();
    }

    @Test
    void theNameGoesToTheLatestGameAndIsOfferedAgain() {
        play(store, 500);
        store.nameLatest("ADA");
        play(store, 500);
        store.nameLatest("BO ");
        store.worker().step();

        Store restarted = boot(card);
        assertThat(restarted.scores(MARATHON)).extracting(Score::name).containsExactly("ADA", "BO ");
        assertThat(restarted.lastName()).isEqualTo("BO ");
    }

    @Test
    void aResetEmptiesBothCopiesAndKeepsTheCounters() {
        play(store, 500);
        store.addCredits(2);
        store.countGame(600);
        store.worker().step();
        store.resetScores();
        store.worker().step();
        card.put(Stores.COPY_A, new byte[0]);

        Store restarted = boot(card);
        assertThat(scoresIn(restarted)).isEmpty();
        assertThat(restarted.ledger()).isEqualTo(new Ledger(2, 0, 0, 1, 600));
    }

    @Test
    void nothingIsWrittenUntilSomethingChanges() {
        MockStorage used = cardWith(100);
        long wear = used.bytesWritten();
        Store restarted = boot(used);
        assertThat(restarted.worker().flush()).isTrue();
        assertThat(restarted.worker().step()).isFalse();
        assertThat(store.worker().flush()).isTrue();
        assertThat(used.bytesWritten()).isEqualTo(wear);
        assertThat(card.files()).isEmpty();
    }

    @Test
    void changesThatPileUpAreSavedOnce() {
        for (int coin = 0; coin < 50; coin++) {
            store.countPaidPulse(1);
        }
        store.worker().step();
        assertThat(card.bytesWritten()).isEqualTo(card.bytesUsed());
        assertThat(boot(card).ledger().credits()).isEqualTo(50);
    }

    @Test
    void notesOutlastAResetAndAFullTopicCrowdsOutOnlyItsOwnOldest() {
        store.keepNote("drill", "x".repeat(500), "passed");
        for (int player = 0; player <= 1001; player++) {
            store.keepNote("handling", "P" + player, "7 0 40");
        }
        store.keepNote("handling", "P2", "");
        store.resetScores();
        store.worker().step();

        Store restarted = boot(card);
        assertThat(restarted.note("drill", "x".repeat(500))).isEqualTo("passed");
        assertThat(List.of("P0", "P1", "P2"))
                .map(key -> restarted.note("handling", key))
                .containsExactly("", "7 0 40", "");
    }

    @Test
    void aReplayTooLargeToStoreDoesNotCostTheScore() {
        byte[] huge = new byte[Storage.MAX_BYTES + 1];
        store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 7, 1, 1), huge);
        store.keepLatestReplay(huge);
        assertThat(store.worker().flush()).isTrue();
        assertThat(scoresIn(boot(card))).containsExactly(7L);
    }

    @Test
    void theLatestAndTheCrashReplayHaveFixedNames() {
        store.keepLatestReplay(replayOf(1));
        store.keepLatestReplay(replayOf(2));
        store.keepCrashReplay(replayOf(3));
        store.worker().step();
        assertThat(card.files()).containsOnlyKeys("latest.wkr", "crash.wkr");
        assertThat(card.files().get("latest.wkr")).isEqualTo(replayOf(2));
        assertThat(card.files().get("crash.wkr")).isEqualTo(replayOf(3));
    }

    @Test
    void theBestReplayIsReadByTheWorkerAndFollowsFirstPlace() {
        Store restarted = boot(cardWith(100, 300, 200));
        assertThat(restarted.bestReplay(MARATHON)).isNull();
        restarted.worker().step();
        assertThat(restarted.bestReplay(MARATHON)).isEqualTo(replayOf(300));

        play(restarted, 400);
        assertThat(restarted.bestReplay(MARATHON)).isNull();
        restarted.worker().step();
        assertThat(restarted.bestReplay(MARATHON)).isEqualTo(replayOf(400));
        assertThat(restarted.bestReplay(SPRINT)).isNull();
    }

    @Test
    void anotherGameInAReplaysFileIsNotShownAsTheBest() {
        MockStorage used = cardWith(100);
        used.put("game-" + boot(used).scores(MARATHON).get(0).hexId() + ".wkr", replayOf(999));
        Store restarted = boot(used);
        restarted.bestReplay(MARATHON);
        restarted.worker().step();
        assertThat(restarted.bestReplay(MARATHON)).isNull();
        assertThat(restarted.worker().step()).isFalse();
    }

    @Test
    void aMenuChoiceHoldsOnlyWhileTheConfigIsUnchanged() {
        store.choose("brightness", "50", "80");
        store.worker().step();
        assertThat(boot(card).setting("brightness", "50")).isEqualTo("80");
        assertThat(boot(card).setting("brightness", "30")).isEqualTo("30");
    }

    @Test
    @Timeout(60)
    void aWorkerOnItsOwnThreadMissesNoChange() throws Exception {
        int coins = 2000;
        ExecutorService thread = Executors.newSingleThreadExecutor();
        Future<?> saving = thread.submit(() -> {
            while (boot(card).ledger().coins() < coins) {
                store.worker().awaitWork();
                store.worker().step();
            }
            return null;
        });
        try {
            for (int coin = 0; coin < coins; coin++) {
                store.countPaidPulse(1);
            }
            saving.get();
        } finally {
            thread.shutdownNow();
        }
        assertThat(boot(card).ledger().credits()).isEqualTo(coins);
    }
}
