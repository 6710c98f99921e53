package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.asFormat;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.clock;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.gamesOn;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static dev.wallkick.firmware.store.Stores.without;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.store.sql.Copies;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFileTest {
    private static final byte[] RUBBISH = {1, 2, 3};
    private static final int PAGE = 4096;

    private final MockStorage card = cardWith(100, 200);
    private final byte[] sound = card.files().get(COPY_A);

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void aFileCutShortOrFilledWithZerosIsKeptAsideAndCostsNothing(String name) {
        for (byte[] damaged : List.of(
                new byte[sound.length],
                Arrays.copyOf(sound, 50),
                Arrays.copyOf(sound, PAGE),
                Arrays.copyOf(sound, sound.length / 2 + 7))) {
            MockStorage spoilt = duplicate(card);
            spoilt.put(name, damaged);
            assertThat(recovered(spoilt, name).problems())
                    .containsExactly(name + " was damaged, and is kept as damaged-1.db.");
            assertThat(spoilt.files().get("damaged-1.db")).isEqualTo(damaged);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void noFlippedBitIsShownOrSpreadToTheOtherCopy(String name) {
        Random random = new Random(name.hashCode());
        for (int flips = 0; flips < 25; ) {
            int at = random.nextInt(random.nextInt(8) == 0 ? 100 : sound.length);
            if (at < 100 || sound[at] != 0) {
                flips++;
                byte[] flipped = sound.clone();
                flipped[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
                MockStorage spoilt = duplicate(card);
                spoilt.put(name, flipped);
                recovered(spoilt, name);
            }
        }
    }

    @Test
    void theScrubFindsDamageToAGameThatIsInNoTable() throws Exception {
        MockStorage full = cardWith(777, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010);
        ManualClock clock = clock();
        Store store = Store.open(full, clock);
        store.worker().step();
        full.put(COPY_B, replaced(full.files().get(COPY_B), "\"score\":777", "\"score\":778"));
        clock.advanceMillis(1000);
        store.worker().step();

        assertThat(store.problems()).containsExactly("scores-b.db was damaged, and is kept as damaged-1.db.");
        assertThat(gamesOn(without(COPY_A, full))).hasSize(11).contains("--- 777");
    }

    @Test
    void twoCopiesThatAreDamagedInDifferentGamesMendEachOther() throws Exception {
        card.put(COPY_A, replaced(sound, "\"score\":100", "\"score\":900"));
        card.put(COPY_B, replaced(sound, "\"score\":200", "\"score\":800"));
        Store store = boot(card);
        assertThat(scoresIn(store)).containsExactly(200L, 100L);
        store.worker().step();
        assertThat(gamesOn(card)).containsExactly("--- 100", "--- 200");
    }

    @Test
    void anEmptiedCopyIsWrittenAgain() {
        card.put(COPY_A, new byte[0]);
        assertThat(recovered(card, COPY_A).problems()).isEmpty();
    }

    @Test
    void withBothCopiesDamagedBothAreKeptAndTheCabinetStartsAfresh() {
        card.put(COPY_A, RUBBISH);
        card.put(COPY_B, new byte[9]);
        assertThatThrownBy(() -> gamesOn(card)).isInstanceOf(BadInputException.class);
        Store store = boot(card);
        play(store, 5);
        store.worker().step();

        assertThat(scoresIn(boot(card))).containsExactly(5L);
        assertThat(card.files().get("damaged-1.db")).isEqualTo(RUBBISH);
        assertThat(card.files().get("damaged-2.db")).isEqualTo(new byte[9]);
    }

    @Test
    void onceAHundredAreSetAsideSavingStopsRatherThanOverwriteOne() {
        for (int number = 1; number <= Copies.MOST_SET_ASIDE; number++) {
            card.put("damaged-" + number + ".db", new byte[number]);
        }
        card.put(COPY_A, RUBBISH);
        Store store = boot(card);
        play(store, 300);
        assertThat(store.worker().flush()).isFalse();
        assertThat(store.problems()).singleElement().asString().contains("Delete damaged-*.db");

        card.put("damaged-7.db", new byte[0]);
        store.worker().flush();
        assertThat(scoresIn(boot(card))).containsExactly(300L, 200L, 100L);
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void aNewerFormatIsLeftUntouched(String name) {
        card.put(
                name,
                asFormat(
                        4,
                        replaced(
                                sound,
                                "TABLE writer(id INTEGER PRIMARY KEY, seq)",
                                "TABLE writer(id INTEGER PRIMARY KEY, new)")));
        Map<String, byte[]> before = card.files();
        Store store = boot(card);
        play(store, 300);
        store.keepLatestReplay(RUBBISH);

        assertThat(store.worker().flush()).isFalse();
        assertThat(card.files()).containsAllEntriesOf(before).doesNotContainKey("latest.wkr");
        assertThat(scoresIn(store)).contains(300L);
        assertThat(store.problems())
                .containsExactly("Nothing is saved: " + name + ": the file has format 4, and this Wallkick reads"
                        + " up to format 3. Upgrade Wallkick, or use another state folder.");
    }

    private static Store recovered(MockStorage spoilt, String name) {
        Store store = boot(spoilt);
        assertThat(scoresIn(store)).containsExactly(200L, 100L);
        assertThat(store.worker().scrub()).as("%s", store.problems()).isTrue();
        play(store, 300);
        assertThat(store.worker().flush()).as("%s", store.problems()).isTrue();
        assertThat(store.problems()).allMatch(problem -> problem.startsWith(name + " was damaged"));
        assertThat(scoresIn(boot(without(COPY_A, spoilt)))).containsExactly(300L, 200L, 100L);
        assertThat(scoresIn(boot(without(COPY_B, spoilt)))).containsExactly(300L, 200L, 100L);
        return store;
    }

    private static byte[] replaced(byte[] file, String text, String other) {
        String all = new String(file, ISO_8859_1);
        assertThat(all.contains(text)).isTrue();
        return all.replace(text, other).getBytes(ISO_8859_1);
    }
}
