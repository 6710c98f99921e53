package dev.wallkick.firmware.store.old;

import static dev.wallkick.firmware.store.old.OldCards.boot;
import static dev.wallkick.firmware.store.old.OldCards.card;
import static dev.wallkick.firmware.store.old.OldCards.duplicate;
import static dev.wallkick.firmware.store.old.OldCards.evening;
import static dev.wallkick.firmware.store.old.OldCards.resealed;
import static dev.wallkick.firmware.store.old.OldCards.resource;
import static dev.wallkick.firmware.store.old.OldCards.shown;
import static dev.wallkick.firmware.store.old.OldCards.shownByRelease2;
import static dev.wallkick.firmware.store.old.OldCards.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.store.backup.Backup;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OldFilesTest {
    static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");
    private static final String A = "scores-a.bin";
    private static final String B = "scores-b.bin";

    @ParameterizedTest
    @ValueSource(strings = {"release-1", "began-on-1", "today", "event", "merged", "older", "ties"})
    void aFolderShowsWhatRelease2DidNowAndAfterEachUndo(String name) throws Exception {
        MockStorage card = card(name);
        List<String> beforeAnySave = tables(card);
        assertThat(withoutThoseThatMovedUp(shown(card))).isEqualTo(shownByRelease2(name));

        assertThat(boot(card).problems()).isEmpty();
        assertThat(card.files()).containsAllEntriesOf(card(name).files());
        for (String old : card(name).files().keySet()) {
            card.delete(old);
        }
        assertThat(tables(card)).isEqualTo(beforeAnySave);
        assertThat(withoutThoseThatMovedUp(shown(card))).isEqualTo(shownByRelease2(name));
    }

    /** In "merged", two games take the last places of an event's table, which two names no longer hold twice. */
    private static List<String> withoutThoseThatMovedUp(List<String> shown) {
        String movedUp = ".*\"place\":(9|10),.*\"event\".*(b6c41fffe69b3270|6bea5bd2bfefe01a).*";
        return shown.stream().filter(line -> !line.matches(movedUp)).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"release-1", "event", "older"})
    void aBackupFillsANewCardAndASecondRestoreAddsNothing(String name) throws Exception {
        MockStorage card = new MockStorage();
        Store store = boot(card);
        Path zip = Path.of(OldCards.class.getResource(name + ".zip").toURI());
        try (Backup backup = Backup.open(zip)) {
            assertThat(Stores.restore(store, backup)).isPositive();
            Map<String, byte[]> once = card.files();
            assertThat(Stores.restore(store, backup)).isZero();
            assertThat(card.files()).containsExactlyEntriesOf(once);
        }
        assertThat(shown(card)).isEqualTo(shownByRelease2(name));
    }

    @Test
    void aSecondStartWritesNothing() throws IOException {
        MockStorage card = card("event");
        boot(card);
        long written = card.bytesWritten();
        assertThat(boot(card).worker().flush()).isTrue();
        assertThat(card.bytesWritten()).isEqualTo(written);
    }

    @Test
    void anEventThatOnlyUndoKnewIsListedAndTakesNoLaterGameWhenItResumes() throws Exception {
        MockStorage card = card("newer");
        Store store = boot(card);
        try (Archive archive = Archive.open(card, name -> name, evening())) {
            assertThat(archive.queries().events())
                    .extracting(Event::running, Event::games)
                    .containsExactly(tuple(false, 2L));
        }
        store.undo();
        store.worker().step();
        assertThat(store.eventScores(MARATHON)).extracting(Score::name).containsExactly("CY ", "DEE");
    }

    @Test
    void replaysGiveTheGradeTheLevelAndTheStartLevel() throws Exception {
        List<Result> results = new ArrayList<>();
        try (Archive archive = Archive.open(card("event"), name -> name, evening())) {
            archive.queries().forEachGame(false, game -> results.add(game.result()));
        }
        assertThat(results.stream()
                        .map(result -> List.of(
                                result.table().mode(),
                                result.table().rules(),
                                result.grade(),
                                result.level(),
                                result.startLevel()))
                        .distinct()
                        .map(Object::toString))
                .containsExactlyInAnyOrder(
                        "[arcade, , 9, 14, -1]",
                        "[arcade, , 9, 15, -1]",
                        "[arcade, , 9, 16, -1]",
                        "[arcade, , 9, 17, -1]",
                        "[classic, , , 0, 0]",
                        "[marathon, , , 1, -1]",
                        "[marathon, level 5, , 5, -1]");
    }

    /** Five Marathon games, under four configs. */
    @Test
    void release1sScoresAreSortedByTheRulesInTheirReplaysIfTheyHaveThem() throws IOException {
        MockStorage card = new MockStorage();
        for (String name : List.of(A, "score-1.wkr", "score-2.wkr", "score-3.wkr", "score-4.wkr", "score-5.wkr")) {
            card.put(name, resource("release-1/" + name));
        }
        Store store = boot(duplicate(card));
        assertThat(store.tables().stream()
                        .map(table -> table.rules()
                                + store.scores(table).stream()
                                        .map(Score::name)
                                        .sorted()
                                        .toList()))
                .containsExactly("[ADA, DAS]", "kicks a28d05a7[KIK]", "level 99[LVL]", "lock 600[LOK]");

        card.put("score-2.wkr", card.read("score-3.wkr"));
        assertThat(boot(card).scores(MARATHON)).extracting(Score::name).containsExactlyInAnyOrder("ADA", "DAS", "LVL");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aFileOfEachFormatTakesANewRecordAndKeepsItsOwn(int version) throws IOException {
        MockStorage card = new MockStorage();
        card.put(A, resource("scores-format-" + version + ".bin"));
        Store store = Store.open(card, evening());
        store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 2000, 4, 600), new byte[0]);
        store.nameLatest("CY ");
        store.worker().step();

        Store restarted = boot(card);
        assertThat(restarted.scores(MARATHON))
                .extracting(Score::name, Score::score)
                .containsExactly(tuple("CY ", 2000L), tuple("ADA", 1200L), tuple("---", 800L));
        assertThat(restarted.scores(new TableId("sprint", "pro", 10, 20, "")))
                .extracting(Score::name, Score::lines, Score::ticks)
                .containsExactly(tuple("BO ", 40, 4321));
        assertThat(restarted.ledger()).isEqualTo(new Ledger(2, 1, 5, 1, 4321));
        assertThat(restarted.setting("brightness", "50")).isEqualTo("80");
    }

    @ParameterizedTest
    @ValueSource(strings = {A, B})
    void eitherCopyMayBeStaleDamagedMissingOrUnreadable(String worse) throws Exception {
        List<String> whole = tables(card("newer"));
        byte[] sound = card("newer").read(worse);
        for (byte[] bytes :
                List.of(card("older").read(worse), Arrays.copyOf(sound, 99), new byte[0], new byte[2 << 20])) {
            MockStorage card = card("newer");
            card.put(worse, bytes);
            assertThat(tables(card)).isEqualTo(whole);
            boot(card);
            assertThat(tables(card)).isEqualTo(whole);
            assertThat(card.files().get(worse)).isEqualTo(bytes);
        }
        MockStorage failing = new MockStorage() {
            @Override
            public synchronized byte[] read(String name) throws IOException {
                if (name.equals(worse)) {
                    throw new IOException(name + ": Input/output error");
                }
                return super.read(name);
            }
        };
        card("newer").files().forEach(failing::put);
        assertThat(tables(failing)).isEqualTo(whole);
        assertThat(boot(failing).scores(MARATHON)).hasSize(5);
    }

    @Test
    void twoDamagedCopiesOrANewerOneAreRefusedByName() throws IOException {
        MockStorage card = new MockStorage();
        byte[] sound = card("older").read(A);
        card.put(A, Arrays.copyOf(sound, 99));
        assertThatThrownBy(() -> tables(card))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(A, "damaged");
        card.put(
                A,
                resealed(ByteBuffer.wrap(sound)
                        .putShort(Integer.BYTES, (short) 9)
                        .array()));
        assertThatThrownBy(() -> tables(card))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(A, "format 9");
    }

    @Test
    void whateverPassesTheChecksumIsRefusedOrCanBePlayedOnAndSaved() throws IOException {
        byte[] golden = resource("scores-format-2.bin");
        Random random = new Random(1);
        int sound = 0;
        for (int round = 0; round < 60; round++) {
            byte[] file = golden.clone();
            file[Integer.BYTES + Short.BYTES + random.nextInt(file.length - 10)] = (byte) random.nextInt();
            MockStorage card = new MockStorage();
            card.put(A, resealed(file));
            Store store = Store.open(card, evening());
            store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 1, 4, 600), new byte[0]);
            assertThat(store.worker().flush()).as("round %d", round).isTrue();
            sound += store.problems().isEmpty() ? 1 : 0;
            assertThat(boot(card).scores(MARATHON)).as("round %d", round).anyMatch(game -> game.score() == 1);
        }
        assertThat(sound).isBetween(15, 55);
    }

    @Test
    void aCutAtAnyPointLosesNothingAndLeavesTheOldFiles() throws Exception {
        MockStorage whole = card("older");
        boot(whole);
        List<String> expected = shownByRelease2("older");
        for (long bytes = 0; bytes < whole.bytesWritten(); bytes += bytes < 60 ? 10 : 8191) {
            MockStorage card = card("older");
            card.losePowerAfter(bytes);
            boot(card);
            assertThat(card.hasPower()).isFalse();
            card.restorePower();
            boot(card);
            assertThat(card.files()).containsAllEntriesOf(card("older").files());
            for (String old : card("older").files().keySet()) {
                card.delete(old);
            }
            assertThat(shown(card)).as("after %d bytes", bytes).isEqualTo(expected);
        }
    }

    @Test
    void aCardWithRoomOnlyForTheScoresKeepsThemAndServesTheOldReplays() throws Exception {
        MockStorage whole = card("event");
        boot(whole);
        MockStorage card = card("event");
        card.setCapacity(whole.bytesUsed() - 1000);
        Store store = boot(card);
        assertThat(store.worker().flush()).isTrue();
        assertThat(store.problems()).isEmpty();
        assertThat(tables(card)).isEqualTo(tables(whole));
    }
}
