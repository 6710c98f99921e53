package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static dev.wallkick.firmware.store.Stores.without;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.mock.MockStorage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PowerCutTest {
    private static final int CUTS = 40;

    @Test
    void duringTheFirstSave() {
        cutEverywhere(new MockStorage(), store -> play(store, 55));
    }

    @Test
    void duringASaveThatPushesOutTenthPlace() {
        cutEverywhere(cardWith(10, 20, 30, 40, 50, 60, 70, 80, 90, 100), store -> play(store, 55));
    }

    @Test
    void duringAResetFollowedByANewScore() {
        cutEverywhere(cardWith(10, 20), store -> {
            store.resetScores();
            play(store, 55);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void duringASaveThatAlsoMendsADamagedCopy(String damaged) {
        MockStorage card = cardWith(10, 20);
        card.put(damaged, new byte[] {1, 2, 3});
        cutEverywhere(card, store -> play(store, 55));
    }

    @Test
    void oneCutAfterAnotherNeverLosesAScoreThatHadLoaded() {
        Random random = new Random(1);
        MockStorage card = new MockStorage();
        int wholeSave = (int) cardWith(1).bytesWritten();
        for (long score = 1; score <= 60; score++) {
            Store store = boot(card);
            List<Long> before = scoresIn(store);
            play(store, score);
            card.losePowerAfter(random.nextInt(wholeSave * 3 / 2));
            store.worker().step();
            card.restorePower();

            assertThat(scoresIn(boot(card))).isIn(before, scoresIn(store));
            assertThat(replaysMatch(boot(card), card)).isTrue();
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
        for (int cut = 0; cut <= CUTS; cut++) {
            MockStorage card = duplicate(original);
            Store store = boot(card);
            change.accept(store);
            card.losePowerAfter(cut == 1 ? 5 : uncut.bytesWritten() * cut / CUTS);
            store.worker().step();
            card.restorePower();

            Store restarted = boot(card);
            List<Long> loaded = scoresIn(restarted);
            assertThat(replaysMatch(restarted, card)).as("cut %d", cut).isTrue();
            restarted.worker().step();
            assertThat(scoresIn(boot(without(cut % 2 == 0 ? COPY_A : COPY_B, card))))
                    .isEqualTo(loaded);
            if (loadedInTurn.isEmpty()
                    || !loadedInTurn.get(loadedInTurn.size() - 1).equals(loaded)) {
                loadedInTurn.add(loaded);
            }
        }
        assertThat(loadedInTurn).containsExactly(before, scoresIn(reference));
    }
}
