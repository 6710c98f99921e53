package dev.wallkick.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.ManyGames;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The smallest database is longer than a fuzzer's input, so the input is a list of harms to do to a sound one. */
final class FuzzedDatabase {
    private static final String COPY_A = "scores-a.db";
    private static final String COPY_B = "scores-b.db";
    private static final int BYTES_PER_HARM = 4;
    private static final byte[] SOUND = sound();

    /** Most of the file is unused. */
    private static final int[] IN_USE = IntStream.range(1, SOUND.length)
            .filter(at -> (SOUND[at] | SOUND[at - 1]) != 0)
            .toArray();

    private FuzzedDatabase() {}

    /** Whatever befalls one copy, every answer stays the same, before the repair and after it. */
    static void checkBesideASoundCopy(byte[] harms) throws IOException {
        MockStorage card = new MockStorage();
        card.put(COPY_A, SOUND);
        card.put(COPY_B, SOUND);
        List<Object> expected = answers(card);
        card.put(harms.length % 2 == 0 ? COPY_A : COPY_B, harmed(harms));
        assertThat(answers(card)).isEqualTo(expected);
        Store store = Store.open(card, new ManualClock());
        store.keepNote("topic", "key", "saved");
        assertThat(store.worker().scrub()).as("%s", store.problems()).isTrue();
        assertThat(answers(card)).isEqualTo(expected);
    }

    /** A backup has only one copy. */
    static MockStorage backup(byte[] harms) {
        MockStorage backup = new MockStorage();
        backup.put(COPY_A, harmed(harms));
        return backup;
    }

    /** Each harm is three bytes that choose a place, and the byte to put there. */
    private static byte[] harmed(byte[] harms) {
        byte[] file = SOUND.clone();
        for (int at = 0; at + BYTES_PER_HARM <= harms.length; at += BYTES_PER_HARM) {
            int place = (harms[at] & 0xFF) << 16 | (harms[at + 1] & 0xFF) << 8 | (harms[at + 2] & 0xFF);
            file[IN_USE[place % IN_USE.length]] = harms[at + 3];
        }
        return file;
    }

    private static List<Object> answers(MockStorage card) throws IOException {
        try (Archive archive = Archive.open(card, name -> name, new ManualClock())) {
            List<Object> answers = new ArrayList<>(
                    List.of(archive.ledger(), archive.queries().events(), archive.choices(), archive.undoable()));
            archive.queries().forEachGame(false, answers::add);
            for (TableId table : archive.tables()) {
                answers.add(archive.top(table, Period.ALL_TIME));
            }
            return answers;
        } catch (BadInputException refusal) {
            throw new AssertionError("one copy is sound", refusal);
        }
    }

    private static byte[] sound() {
        MockStorage card = new MockStorage();
        Store store = Store.open(card, new ManualClock());
        ManyGames.play(store, 0, 100, new byte[] {1});
        store.resetScores();
        store.beginEvent();
        IntStream.range(0, 6).forEach(game -> ManyGames.play(store, game % 2, game, new byte[] {2}));
        store.remove(store.scores(store.tables().get(0)).get(0));
        store.endEvent();
        store.undo();
        store.choose("volume", "1", "2");
        try {
            ManyGames.save(store);
            return card.read(COPY_A);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
