package dev.wallkick.firmware.store.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary acts of an owner, each of which could easily cost data. A game is known here by its lines. */
class NothingIsLostTest {
    private static final TableId MARATHON = Card.TABLES.get(0);

    private final ManualClock clock = new ManualClock();
    private Card card;

    @BeforeEach
    void start() {
        clock.setDate(1_800_000_000, 0);
        card = new Card(clock);
    }

    @Test
    void todaysTablesAreBackWhenAnEventEnds() {
        play(card, 1);
        card.store().beginEvent();
        assertThat(lines(card.store().eventScores(MARATHON))).isEmpty();
        play(card, 2);
        card.store().endEvent();
        card.save();
        assertThat(lines(card.store().eventScores(MARATHON))).containsExactly(1, 2);
    }

    @Test
    void theFirstEventsWinnersCanBeListedAfterASecond() throws IOException, BadInputException {
        for (int event = 1; event <= 3; event++) {
            card.store().beginEvent();
            play(card, event);
        }
        try (Archive archive = card.archive()) {
            assertThat(lines(archive.top(
                            MARATHON,
                            Period.ofEvent(archive.queries().events().get(0).id()))))
                    .containsExactly(1);
        }
    }

    @Test
    void undoingTheEndOfAnEventMovesNoGameInOrOut() {
        card.store().beginEvent();
        play(card, 1);
        card.store().endEvent();
        IntStream.rangeClosed(2, 12).forEach(game -> card.play(0, 900, game, 60));
        card.store().undo();
        card.save();
        assertThat(lines(card.store().eventScores(MARATHON))).containsExactly(1);
    }

    @Test
    void undoingAResetKeepsTheGamesPlayedSince() throws IOException, BadInputException {
        IntStream.rangeClosed(1, 10).forEach(game -> play(card, game));
        card.store().resetScores();
        play(card, 11);
        card.store().undo();
        card.save();
        assertThat(lines(card.games())).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
    }

    @Test
    void restoringAfterAResetKeepsTheGamesPlayedSince() throws IOException, BadInputException {
        IntStream.rangeClosed(1, 10).forEach(game -> play(card, game));
        MockStorage backup = card.backup();
        card.store().resetScores();
        play(card, 11);
        card.restore(backup);
        assertThat(lines(card.games())).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
    }

    @Test
    void aNewerStickThatIsMountedLateKeepsItsCreditsAndEvent() throws IOException, BadInputException {
        Card older = olderImage();
        play(older, 3);
        card.files.files().forEach(older.files::put);
        play(older, 4);
        assertHasTheNewerState(older);
        assertThat(lines(older.games())).containsExactly(1, 2, 3, 4);
    }

    @Test
    void aNewerBackupBringsItsCreditsAndEventToAnOlderImage() throws IOException, BadInputException {
        Card older = olderImage();
        older.restore(card.backup());
        assertHasTheNewerState(older);
    }

    @Test
    void aCardsOwnSettingAndEventStandInWhicheverOrderBackupsCome() throws IOException, BadInputException {
        card.store().choose("code", "", "old");
        card.store().beginEvent();
        card.save();
        Card image = card.cloned();
        card.store().choose("code", "", "new");
        card.store().beginEvent();
        play(card, 1);
        Card friend = new Card(clock);
        friend.store().choose("code", "", "friend's");
        friend.store().beginEvent();
        friend.save();
        for (List<Card> order : List.of(List.of(card, friend), List.of(friend, card))) {
            Card target = image.cloned();
            for (Card source : order) {
                target.restore(source.backup());
            }
            assertThat(target.store().setting("code", "")).isEqualTo("new");
            assertThat(lines(target.store().eventScores(MARATHON))).containsExactly(1);
        }
    }

    @Test
    void twoCabinetsThatBeganOnTheFirstReleaseCountAsTwo() throws IOException, BadInputException {
        Card one = new Card(clock, holding("release-1/scores-a.bin"));
        Card two = new Card(clock, holding("scores-format-1.bin"));
        one.store().countGame(60);
        one.save();
        assertThat(two.store().ledger().plays()).isPositive();
        var sum = one.store().ledger().plus(two.store().ledger());
        one.restore(holding("scores-format-1.bin"));
        assertThat(one.store().ledger()).isEqualTo(sum);
        two.restore(one.backup());
        assertThat(two.store().ledger()).isEqualTo(sum);
    }

    @Test
    void restoresRoundThreeCabinetsDoubleNoCreditAndTurnNoTie() throws IOException, BadInputException {
        List<Card> cards = List.of(card, new Card(clock), new Card(clock));
        for (int number = 0; number < 3; number++) {
            cards.get(number).store().addCredits(1 << number);
            play(cards.get(number), number + 1);
        }
        for (int turn = 6; turn > 0; turn--) {
            cards.get((turn - 1) % 3).restore(cards.get(turn % 3).backup());
        }
        assertThat(cards).allSatisfy(each -> {
            assertThat(each.store().ledger().credits()).isEqualTo(7);
            assertThat(lines(each.store().scores(MARATHON))).containsExactly(1, 2, 3);
        });
    }

    @Test
    void aRestoreThatRunsOutOfRoomLeavesNothingBehind() throws IOException, BadInputException {
        Card other = new Card(clock);
        for (int game = 0; game < 5; game++) {
            other.store().add(new Result(MARATHON, Ranking.HIGHEST_SCORE, game, 0, 60), new byte[50_000]);
        }
        other.save();
        play(card, 1);
        Map<String, byte[]> before = card.files.files();
        card.files.setCapacity(card.files.bytesUsed() + 120_000);
        assertThatThrownBy(() -> Stores.restore(card.store(), other.backup())).hasMessageContaining("No space");
        assertThat(card.files.files()).usingRecursiveComparison().isEqualTo(before);
        play(card, 2);
        assertThat(lines(card.games())).containsExactly(1, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scores-a.db", "scores-b.db"})
    void theCopyThatACutLeftBehindIsWrittenFirst(String behind) {
        play(card, 1);
        byte[] older = card.files.files().get(behind);
        play(card, 2);
        List<String> written = new ArrayList<>();
        MockStorage files = new MockStorage() {
            @Override
            public synchronized void write(String name, byte[] data) throws IOException {
                written.add(name);
                super.write(name, data);
            }
        };
        card.files.files().forEach(files::put);
        files.put(behind, older);
        Store store = Store.open(files, clock);
        store.addCredits(1);
        assertThat(store.worker().flush()).isTrue();
        assertThat(written).filteredOn(name -> name.endsWith(".db")).startsWith(behind);
    }

    @Test
    void noTableMakesRoomForAnother() throws IOException, BadInputException {
        for (int table = 0; table < 250; table++) {
            TableId id = new TableId("marathon", "normal", 10, 20, "lock " + table);
            card.store().add(new Result(id, Ranking.HIGHEST_SCORE, 1, table, 60), new byte[0]);
        }
        card.save();
        card.restart();
        assertThat(card.store().tables()).hasSize(250);
        assertThat(card.games()).hasSize(250);
    }

    @Test
    void withNoDateTheEarlierGameWinsATieAcrossRestartsAndRestores() throws IOException, BadInputException {
        ManualClock noDate = new ManualClock();
        Card first = new Card(noDate);
        for (int game = 1; game <= 6; game++) {
            play(first, game);
            first.restart();
        }
        Card second = new Card(noDate);
        second.restore(first.backup());
        play(second, 7);
        assertThat(lines(second.store().scores(MARATHON))).containsExactly(1, 2, 3, 4, 5, 6, 7);
    }

    /** Returns a running clone, after which the card itself gains credits and an event. */
    private Card olderImage() {
        card.store().addCredits(1);
        play(card, 1);
        Card older = card.cloned();
        card.store().addCredits(4);
        card.store().beginEvent();
        play(card, 2);
        return older;
    }

    private static void assertHasTheNewerState(Card older) {
        older.restart();
        assertThat(older.store().ledger().credits()).isEqualTo(5);
        assertThat(older.store().hasEvent()).isTrue();
        assertThat(lines(older.store().eventScores(MARATHON))).contains(2).doesNotContain(1, 3);
    }

    private static MockStorage holding(String goldenFile) throws IOException {
        MockStorage files = new MockStorage();
        try (InputStream in = Store.class.getResourceAsStream(goldenFile)) {
            files.put("scores-a.bin", in.readAllBytes());
        }
        return files;
    }

    /** All of these games tie. */
    private static void play(Card on, int lines) {
        on.play(0, 100, lines, 60);
        on.save();
    }

    private static List<Integer> lines(List<Score> games) {
        return games.stream().map(Score::lines).toList();
    }
}
