package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.asFormat;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.MockStorage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFileTest {
    private static final byte[] RUBBISH = {1, 2, 3};

    private final MockStorage card = cardWith(100, 200);
    private final byte[] sound = card.files().get(COPY_A);

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void aFileCutAtAnyLengthOrFilledWithZerosIsKeptAsideAndCostsNothing(String name) {
        for (int length = 1; length < sound.length; length++) {
            assertRecovers(name, Arrays.copyOf(sound, length));
        }
        assertRecovers(name, new byte[sound.length]);
    }

    @Test
    void anyFlippedBitIsDamageEvenInTheVersion() {
        for (int bit = 0; bit < sound.length * Byte.SIZE; bit++) {
            byte[] flipped = sound.clone();
            flipped[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
            assertThat(RecordsFormat.decode(flipped)).isInstanceOf(RecordsFormat.Damaged.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void aFileTooLargeToReadIsMovedAsideAndSavingGoesOn(String name) {
        byte[] huge = new byte[Storage.MAX_BYTES + 1];
        card.put(name, huge);
        card.put("damaged-1.bin", huge);
        card.setReadOnly(true);
        Store store = boot(card);
        play(store, 300);
        assertThat(store.worker().flush()).isFalse();

        card.setReadOnly(false);
        assertThat(store.worker().flush()).isTrue();
        assertThat(store.problems()).containsExactly(name + " was damaged, and is kept as damaged-2.bin.");
        assertThat(card.files().get("damaged-2.bin")).hasSameSizeAs(huge);
        assertThat(scoresIn(boot(card))).containsExactly(300L, 200L, 100L);
    }

    @Test
    void anEmptiedCopyIsWrittenAgain() {
        card.put(COPY_A, new byte[0]);
        boot(card).worker().step();
        assertThat(card.files().get(COPY_A)).isNotEmpty().isEqualTo(card.files().get(COPY_B));
    }

    @Test
    void withBothCopiesDamagedBothAreKeptAndTheCabinetStartsAfresh() {
        card.put(COPY_A, RUBBISH);
        card.put(COPY_B, new byte[9]);
        Store store = boot(card);
        play(store, 5);
        store.worker().step();
        assertThat(scoresIn(boot(card))).containsExactly(5L);
        assertThat(card.files().get("damaged-1.bin")).isEqualTo(RUBBISH);
        assertThat(card.files().get("damaged-2.bin")).isEqualTo(new byte[9]);
    }

    @Test
    void theSameDamageIsSetAsideOnlyOnce() {
        for (int start = 0; start < 3; start++) {
            card.put(COPY_A, RUBBISH);
            boot(card).worker().step();
        }
        assertThat(card.files()).containsKey("damaged-1.bin").doesNotContainKey("damaged-2.bin");
    }

    @Test
    void aDamagedFileStaysWhereItIsUntilThereIsRoomToKeepIt() {
        byte[] damaged = new byte[5000];
        card.put(COPY_A, damaged);
        card.setCapacity(card.bytesUsed() + 1000);
        Store store = boot(card);
        play(store, 300);
        assertThat(store.worker().flush()).isFalse();
        assertThat(card.files().get(COPY_A)).isEqualTo(damaged);
    }

    @Test
    void onceAHundredAreSetAsideSavingStopsRatherThanOverwriteOne() {
        for (int number = 1; number <= ScoreFile.MAX_SET_ASIDE; number++) {
            card.put("damaged-" + number + ".bin", new byte[number]);
        }
        card.put(COPY_A, RUBBISH);
        long wear = card.bytesWritten();
        Store store = boot(card);
        play(store, 300);
        store.worker().step();
        assertThat(card.bytesWritten()).isEqualTo(wear);
        assertThat(store.problems()).singleElement().asString().contains("Delete damaged-*.bin");

        card.put("damaged-7.bin", new byte[0]);
        store.worker().flush();
        assertThat(scoresIn(boot(card))).containsExactly(300L, 200L, 100L);
    }

    @ParameterizedTest
    @ValueSource(strings = {COPY_A, COPY_B})
    void aNewerFormatIsLeftUntouchedWithAllItsReplays(String name) {
        card.put(name, asFormat(3, sound));
        long wear = card.bytesWritten();
        Store store = boot(card);
        play(store, 300);
        store.nameLatest("NEW");
        store.keepLatestReplay(RUBBISH);

        assertThat(store.worker().flush()).isFalse();
        assertThat(card.bytesWritten()).isEqualTo(wear);
        assertThat(scoresIn(store)).contains(300L);
        assertThat(store.problems())
                .containsExactly("Nothing is saved: " + name + ": the file has format 3, and this Wallkick reads"
                        + " up to format 2. Upgrade Wallkick, or use another state folder.");
    }

    private void assertRecovers(String name, byte[] damaged) {
        MockStorage spoilt = duplicate(card);
        spoilt.put(name, damaged);
        Store store = boot(spoilt);
        assertThat(scoresIn(store)).containsExactly(200L, 100L);
        store.worker().step();
        assertThat(spoilt.files().get("damaged-1.bin")).isEqualTo(damaged);
        assertThat(spoilt.files().get(COPY_A)).isEqualTo(spoilt.files().get(COPY_B));
        assertThat(store.problems()).containsExactly(name + " was damaged, and is kept as damaged-1.bin.");
    }
}
