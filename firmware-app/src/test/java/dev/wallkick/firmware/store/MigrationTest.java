package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.boot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.KickFile;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The folder was written by release 1: five Marathon games, under four configs. */
class MigrationTest {
    static MockStorage release1Card() throws IOException {
        MockStorage card = new MockStorage();
        for (String name : List.of(COPY_A, "score-1.wkr", "score-2.wkr", "score-3.wkr", "score-4.wkr", "score-5.wkr")) {
            try (InputStream file = MigrationTest.class.getResourceAsStream("release-1/" + name)) {
                card.put(name, file.readAllBytes());
            }
        }
        card.put(COPY_B, card.read(COPY_A));
        return card;
    }

    /** Each table's rules, and the names in it that have their replays. */
    static List<String> tables(Store store) {
        return store.listing(name -> name).tables().stream()
                .map(table -> table.rules()
                        + table.scores().stream()
                                .filter(score -> score.replay() != null)
                                .map(score -> score.name())
                                .sorted()
                                .toList())
                .toList();
    }

    @Test
    void scoresAreSortedByTheRulesInTheirReplaysAndStaySo() throws IOException {
        MockStorage card = release1Card();
        Store store = boot(card);
        List<String> sorted = List.of("[ADA, DAS]", "kicks a28d05a7[KIK]", "level 99[LVL]", "lock 600[LOK]");
        assertThat(tables(store)).isEqualTo(sorted);
        assertThat(store.worker().flush()).isTrue();
        assertThat(card.bytesWritten()).as("release 1 can still open it").isZero();

        store.countGame(60);
        store.worker().step();
        assertThat(tables(boot(card))).isEqualTo(sorted);
    }

    @Test
    void aScoreWhoseReplayIsLostStaysWhereItWas() throws IOException {
        MockStorage card = release1Card();
        card.put("score-2.wkr", new byte[0]);
        assertThat(boot(card).scores(MARATHON)).extracting(Score::name).containsExactlyInAnyOrder("ADA", "DAS", "LVL");
    }

    @Test
    void aBackupFromBeforeTheUpgradeAddsNothingTwice() throws IOException, BadInputException {
        Store store = boot(release1Card());
        List<String> before = tables(store);
        store.countGame(60);
        store.restore(release1Card(), name -> name);
        assertThat(tables(store)).isEqualTo(before);
        assertThat(store.ledger().plays()).isEqualTo(6);
    }

    @Test
    void levelDelaysAndKicksMakeATableOfTheirOwnAndAutoShiftDoesNot() {
        Rules usual = Rules.STANDARD;
        Rules slow = usual.withHandling(new Handling(10, 2, 20, 600, 0, 1));
        int[][] inPlace = new int[KickTable.TURNS][2];
        assertThat(TableId.of("marathon", "normal", usual.withHandling(new Handling(5, 0, 99, 30, 6, 18))))
                .isEqualTo(MARATHON);
        assertThat(TableId.of("marathon", "normal", slow.withStartLevel(15)).rules())
                .isEqualTo("level 15, lock 600, entry 0, clear 1");
        assertThat(TableId.of("marathon", "easy", slow).rules()).isEmpty();
        assertThat(TableId.of("marathon", "pro", usual.withKicks(new KickTable(inPlace, inPlace)))
                        .rules())
                .isEqualTo("kicks a28d05a7");
    }

    @Test
    void srsPlusIsOtherKicksAndModesWithRulesOfTheirOwnIgnoreTheConfig() throws BadInputException {
        Rules plus = Rules.STANDARD.withKicks(KickTable.SRS_PLUS);
        assertThat(TableId.of("dig", "normal", plus).rules()).isEqualTo("kicks srs-plus");
        assertThat(List.of("classic", "arcade"))
                .allMatch(mode -> TableId.of(mode, "normal", plus.withStartLevel(9))
                        .rules()
                        .isEmpty());
        Rules fromFile = Rules.STANDARD.withKicks(KickFile.read(Path.of("../examples/kicks/srs.json")));
        assertThat(TableId.of("marathon", "normal", fromFile)).isEqualTo(MARATHON);
    }
}
