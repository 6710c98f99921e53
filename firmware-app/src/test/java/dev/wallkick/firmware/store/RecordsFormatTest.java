package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.SPRINT;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replayOf;
import static dev.wallkick.firmware.store.Stores.resealed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordsFormatTest {
    static IntStream releasedFormats() {
        return IntStream.rangeClosed(1, RecordsFormat.VERSION);
    }

    @Test
    void writesTheGoldenFile() throws IOException {
        MockStorage card = new MockStorage();
        ManualClock clock = new ManualClock();
        clock.setDate(1_800_000_000, 60);
        Store store = Store.open(card, clock);
        store.worker().step();
        play(store, 5);
        store.resetScores();
        store.beginEvent();
        play(store, 7);
        store.remove(store.scores(MARATHON).get(0));
        store.add(new TableId("ultra", "normal", 10, 20, "level 9"), Ranking.HIGHEST_SCORE, 3, 0, 9, new byte[0]);
        store.keepNote("drill", "Tuck", "passed");
        play(store, 1200);
        store.nameLatest("ADA");
        play(store, 800);
        store.add(SPRINT, Ranking.SHORTEST_TIME, 5000, 40, 4321, replayOf(5000));
        store.nameLatest("BO ");
        IntStream.range(0, 5).forEach(pulse -> store.countPaidPulse(2));
        store.countGame(4321);
        store.choose("brightness", "50", "80");
        store.worker().step();
        assertThat(card.files().get(COPY_A)).isEqualTo(golden(RecordsFormat.VERSION));
    }

    @Test
    void readsAllThatVersion2Added() throws IOException {
        MockStorage card = new MockStorage();
        card.put(COPY_A, golden(2));
        Store store = boot(card);
        assertThat(store.scores(MARATHON).get(0).ended().text()).isEqualTo("2027-01-15T09:00:00+01:00");
        assertThat(store.scores(new TableId("ultra", "normal", 10, 20, "level 9")))
                .hasSize(1);
        assertThat(store.note("drill", "Tuck")).isEqualTo("passed");
        store.undo();
        store.undo();
        assertThat(Stores.scoresIn(store)).containsExactly(1200L, 800L, 7L, 5L);
        assertThat(store.eventScores(MARATHON)).extracting(Score::score).containsExactly(1200L, 800L, 7L);
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void aFileOfEachReleasedFormatTakesANewRecordAndKeepsItsOwn(int version) throws IOException {
        MockStorage card = new MockStorage();
        card.put(COPY_A, golden(version));
        Store store = boot(card);
        play(store, 2000);
        store.nameLatest("CY ");
        store.worker().step();

        Store restarted = boot(card);
        assertThat(restarted.scores(MARATHON))
                .extracting(Score::name, Score::score)
                .containsExactly(tuple("CY ", 2000L), tuple("ADA", 1200L), tuple("---", 800L));
        assertThat(restarted.scores(SPRINT))
                .extracting(Score::name, Score::lines, Score::ticks)
                .containsExactly(tuple("BO ", 40, 4321));
        assertThat(restarted.ledger()).isEqualTo(new Ledger(2, 1, 5, 1, 4321));
        assertThat(restarted.setting("brightness", "50")).isEqualTo("80");
    }

    @Test
    void whateverPassesTheChecksumIsRefusedOrCanBePlayedOnAndSavedAgain() throws IOException {
        byte[] golden = golden(RecordsFormat.VERSION);
        Random random = new Random(1);
        int sound = 0;
        for (int round = 0; round < 2000; round++) {
            int length = random.nextInt(10) == 0 ? Integer.BYTES + random.nextInt(golden.length) : golden.length;
            byte[] file = Arrays.copyOf(golden, length);
            file[random.nextInt(length)] = (byte) random.nextInt();
            if (RecordsFormat.decode(resealed(file)) instanceof RecordsFormat.Sound) {
                sound++;
                MockStorage card = new MockStorage();
                card.put(COPY_A, resealed(file));
                Store store = boot(card);
                play(store, 1);
                store.worker().step();
                assertThat(Stores.scoresIn(boot(card))).as("round %d", round).contains(1L);
            }
        }
        assertThat(sound).isBetween(500, 1800);
    }

    private static byte[] golden(int version) throws IOException {
        try (InputStream in = RecordsFormatTest.class.getResourceAsStream("scores-format-" + version + ".bin")) {
            return in.readAllBytes();
        }
    }
}
