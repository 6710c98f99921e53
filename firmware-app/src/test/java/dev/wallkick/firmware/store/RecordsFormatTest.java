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
        Store store = boot(card);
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
        assertThat(sound).isBetween(500, 1500);
    }

    private static byte[] golden(int version) throws IOException {
        try (InputStream in = RecordsFormatTest.class.getResourceAsStream("scores-format-" + version + ".bin")) {
            return in.readAllBytes();
        }
    }
}
