package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PowerCutTest {
    private static final long[] FULL_TABLE = {10, 20, 30, 40, 50, 60, 70, 80, 90, 100};

    @Test
    void atEveryByteOfTheFirstSave() {
        cutEverywhere(new MockStorage(), store -> play(store, 55));
    }

    @Test
    void atEveryByteOfASaveThatPushesOutTenthPlace() {
        cutEverywhere(cardWith(FULL_TABLE), store -> play(store, 55));
    }

    @Test
    void atEveryByteOfAResetFollowedByANewScore() {
        cutEverywhere(cardWith(10, 20), store -> {
            store.resetScores();
            play(store, 55);
        });
    }

    @Test
    void atEveryByteOfTheSaveThatMigratesVersion1() throws IOException {
        MockStorage original = MigrationTest.release1Card();
        MockStorage uncut = duplicate(original);
        Store reference = boot(uncut);
        List<String> tables = MigrationTest.tables(reference);
        reference.addCredits(1);
        reference.worker().step();
        for (int bytes = 0; bytes <= uncut.bytesWritten(); bytes++) {
            MockStorage card = duplicate(original);
            Store store = boot(card);
            store.addCredits(1);
            card.losePowerAfter(bytes);
            store.worker().step();
            card.restorePower();

            Store restarted = boot(card);
            restarted.worker().step();
            assertThat(MigrationTest.tables(boot(card)))
                    .as("cut after %d", bytes)
                    .isEqualTo(tables);
            assertThat(boot(card).ledger().plays()).isEqualTo(reference.ledger().plays());
            assertThat(boot(card).ledger().credits()).isEqualTo(bytes < uncut.bytesWritten() / 2 ? 0 : 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void atEveryByteOfASaveThatAlsoMendsADamagedCopy(String damaged) {
        MockStorage card = cardWith(10, 20);
        card.put(damaged, new byte[] {1, 2, 3});
        cutEverywhere(card, store -> play(store, 55));
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void aStaleCopyKeepsItsReplaysUntilItIsReplaced(String stale) {
        MockStorage card = cardWith(FULL_TABLE);
        byte[] before = card.files().get(stale);
        Store store = boot(card);
        play(store, 55);
        store.worker().step();
        card.put(stale, before);

        Store restarted = boot(card);
        play(restarted, 66);
        card.losePowerAfter(Stores.replayOf(66).length);
        restarted.worker().step();
        card.restorePower();
        card.put(stale, before);
        card.put(stale.equals(COPY_A) ? COPY_B : COPY_A, new byte[0]);
        assertThat(scoresIn(boot(card))).contains(10L);
        assertThat(replaysMatch(boot(card), card)).isTrue();
    }

    @Test
    void oneCutAfterAnotherNeverLosesAScoreThatHadLoaded() {
        for (long seed = 0; seed < 5; seed++) {
            Random random = new Random(seed);
            MockStorage card = new MockStorage();
            for (long score = 1; score <= 40; score++) {
                Store store = boot(card);
                List<Long> before = scoresIn(store);
                play(store, score);
                card.losePowerAfter(random.nextInt(1500));
                store.worker().step();
                card.restorePower();
                assertThat(scoresIn(boot(card))).as("seed %d", seed).isIn(before, scoresIn(store));
                assertThat(replaysMatch(boot(card), card)).as("seed %d", seed).isTrue();
            }
        }
    }

    /** The old table loads up to some byte and the new one from there on, each with all its replays. */
    private static void cutEverywhere(MockStorage original, Consumer<Store> change) {
        MockStorage uncut = duplicate(original);
        Store reference = boot(uncut);
        List<Long> before = scoresIn(reference);
        change.accept(reference);
        reference.worker().step();
        List<List<Long>> loadedInTurn = new ArrayList<>();
        for (int bytes = 0; bytes <= uncut.bytesWritten(); bytes++) {
            MockStorage card = duplicate(original);
            Store store = boot(card);
            change.accept(store);
            card.losePowerAfter(bytes);
            store.worker().step();
            card.restorePower();

            Store restarted = boot(card);
            assertThat(replaysMatch(restarted, card))
                    .as("cut after %d bytes", bytes)
                    .isTrue();
            if (loadedInTurn.isEmpty()
                    || !loadedInTurn.get(loadedInTurn.size() - 1).equals(scoresIn(restarted))) {
                loadedInTurn.add(scoresIn(restarted));
            }
        }
        assertThat(loadedInTurn).containsExactly(before, scoresIn(reference));
    }
}
