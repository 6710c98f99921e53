package dev.wallkick.firmware.store.old;

import static dev.wallkick.firmware.store.old.OldCards.boot;
import static dev.wallkick.firmware.store.old.OldCards.card;
import static dev.wallkick.firmware.store.old.OldCards.evening;
import static dev.wallkick.firmware.store.old.OldCards.shown;
import static dev.wallkick.firmware.store.old.OldCards.shownByRelease2;
import static dev.wallkick.firmware.store.old.OldCards.tables;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * "older" and "newer" are one cabinet. In between, its owner took the code off, undid one removal, made another, renamed
 * BAD and ended the event. "began-on-1" is "release-1" after more play, and "restored" took in "newer" and "release-1".
 */
class OldBackupsTest {
    private static final TableId MARATHON = OldFilesTest.MARATHON;

    @ParameterizedTest
    @CsvSource({"older, newer", "newer, older"})
    void anOlderBackupChangesNothingThatANewerOneSettled(String first, String second) throws Exception {
        List<String> newer = shown(card("newer"));
        assertThat(shown(restored(card(first), second))).isEqualTo(newer);
        assertThat(shown(restored(new MockStorage(), first, second, first))).isEqualTo(newer);
    }

    @ParameterizedTest
    @CsvSource({
        "release-1, began-on-1, began-on-1",
        "began-on-1, release-1, began-on-1",
        "restored, newer, restored",
        "newer, restored, restored",
        "restored, older, restored",
        "restored, release-1, restored",
        "release-1, restored, restored"
    })
    void nothingIsCountedTwice(String own, String backup, String fullest) throws Exception {
        assertThat(boot(restored(card(own), backup)).ledger())
                .hasToString(shownByRelease2(fullest).get(0));
    }

    @ParameterizedTest
    @CsvSource({"release-1, release-1-other", "release-1-other, release-1", "release-1-other, began-on-1"})
    void twoCabinetsThatBeganOnRelease1StayTwo(String own, String other) throws Exception {
        Store ours = boot(card(own));
        MockStorage card = restored(card(own), other, own, other);
        Store joined = boot(card);
        assertThat(joined.ledger())
                .isEqualTo(ours.ledger().plus(boot(card(other)).ledger()));
        assertThat(ids(card)).containsAll(ids(card(own))).containsAll(ids(card(other)));
        assertThat(joined.setting("brightness", "50")).isEqualTo(ours.setting("brightness", "50"));
    }

    @Test
    void aCabinetThatChoseNoSettingTakesABackups() throws Exception {
        assertThat(boot(restored(card("ties"), "event")).setting("service_code", ""))
                .isEqualTo("left left right right");
    }

    @ParameterizedTest
    @CsvSource({"older, newer", "release-1, began-on-1"})
    void goingBackAndUpgradingAgainLosesNothingAndDoublesNothing(String before, String after) throws Exception {
        MockStorage card = card(before);
        Store upgraded = boot(card);
        upgraded.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 9000, 4, 600), new byte[] {1, 2, 3, 4, 5});
        upgraded.countGame(600);
        upgraded.addCredits(-1);
        upgraded.worker().step();
        long played = upgraded.scores(MARATHON).get(0).id();
        // Release 2 sees only its own files, and writes over them.
        card(after).files().forEach(card::put);

        assertThat(boot(card).ledger()).isEqualTo(boot(card(after)).ledger().plus(new Ledger(-1, 0, 0, 1, 600)));
        List<Long> expected = ids(card(after));
        expected.add(played);
        assertThat(ids(card)).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(tables(card)).noneMatch(line -> line.contains("\"replay\":null"));
    }

    /** In "long-after-event" the end of the event has left the undo stack. */
    @ParameterizedTest
    @CsvSource({"in-event, long-after-event", "long-after-event, in-event"})
    void anEventStaysOverOnceItsEndIsForgotten(String own, String backup) throws Exception {
        assertThat(boot(restored(card("in-event"), "in-event")).hasEvent()).isTrue();
        assertThat(boot(restored(card(own), backup)).hasEvent()).isFalse();
        assertThat(boot(restored(new MockStorage(), own, backup)).hasEvent()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"in-event, long-after-event", "long-after-event, in-event"})
    void oldFilesThatAreCopiedInReopenNoEvent(String own, String copied) throws Exception {
        MockStorage card = card(own);
        Store running = boot(card);
        card(copied).files().forEach(card::put);
        assertThat(Store.visit(card, evening()).hasEvent()).isFalse();
        running.worker().flush();
        assertThat(running.hasEvent()).isFalse();
        assertThat(boot(card).hasEvent()).isFalse();
    }

    /** One took three coins and one two, and then each restored the other's backup. */
    @ParameterizedTest
    @CsvSource({"swapped-a, swapped-b", "swapped-b, swapped-a"})
    void twoCabinetsThatSwapBackupsAgainKeepTheirCredits(String own, String other) throws Exception {
        MockStorage upgraded = card(other);
        boot(upgraded);
        Store store = boot(card(own));
        Stores.restore(store, upgraded);

        assertThat(List.of(store.ledger(), boot(restored(card(own), other)).ledger()))
                .containsOnly(new Ledger(5, 0, 5, 0, 0));
    }

    /** Two of its 18 games tie with games that a reset had erased, and one has been removed. */
    @Test
    void anEndedEventKeepsAGameThatTiesWithAnErasedOne() throws Exception {
        try (Archive archive = Archive.open(card("tied-event"), name -> name, evening())) {
            assertThat(archive.queries().events())
                    .filteredOn(event -> event.id() == 0x4ceb86c5494547c7L)
                    .extracting(Event::games)
                    .containsExactly(17L);
        }
    }

    private static MockStorage restored(MockStorage card, String... backups) throws IOException, BadInputException {
        Store store = boot(card);
        for (String backup : backups) {
            Stores.restore(store, card(backup));
        }
        return card;
    }

    private static List<Long> ids(MockStorage card) throws IOException, BadInputException {
        List<Long> ids = new ArrayList<>();
        try (Archive archive = Archive.open(card, name -> name, evening())) {
            archive.queries().forEachGame(false, game -> ids.add(game.id()));
        }
        return ids;
    }
}
