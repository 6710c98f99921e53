package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.COPY_A;
import static dev.wallkick.firmware.store.Stores.COPY_B;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.tournament.Tournament.Format.KNOCKOUT;
import static dev.wallkick.firmware.store.tournament.Tournament.Format.STAY_ON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TournamentsTest {
    private static final List<String> NAMES = List.of("ADA", "BOB", "CY ");

    private final MockStorage card = new MockStorage();
    private final Store store = boot(card);
    private final Tournaments tournaments = new Tournaments(store);

    @Test
    void aKnockoutResumesAfterACutAtEachStep() throws Exception {
        cutAtEach(List.of(
                at -> new Tournaments(at).begin(KNOCKOUT, "versus", 2, NAMES),
                at -> Bouts.game(at, 1),
                at -> new Tournaments(at).join("DEE"),
                at -> Bouts.game(at, 0),
                at -> Bouts.game(at, 1),
                at -> new Tournaments(at).takeBack(),
                at -> Bouts.game(at, 1),
                at -> new Tournaments(at).pass("CY "),
                at -> Bouts.game(at, 2),
                at -> Bouts.game(at, 2)));
        assertThat(boot(card).tournament().podium()).containsExactly("DEE", "ADA", "BOB", "CY ");
    }

    @Test
    void soDoTurnsWhereTheWinnerStaysOn() throws Exception {
        cutAtEach(List.of(
                at -> new Tournaments(at).begin(STAY_ON, "sprint", 1, NAMES),
                at -> Bouts.turn(at, 40, 4000),
                at -> Bouts.turn(at, 40, 3000),
                at -> Bouts.turn(at, 7, 0),
                at -> new Tournaments(at).abandon()));
        assertThat(boot(card).tournament()).isNull();
    }

    /** The cabinet is started afresh for each step. A cut in its save leaves all of the step or none of it. */
    private void cutAtEach(List<Consumer<Store>> steps) throws Exception {
        for (Consumer<Store> step : steps) {
            MockStorage original = duplicate(card);
            Store whole = boot(card);
            Object before = state(whole);
            long written = card.bytesWritten();
            step.accept(whole);
            Object shownAtOnce = state(whole);
            whole.worker().step();
            assertThat(state(boot(card))).isEqualTo(shownAtOnce).isNotEqualTo(before);
            int gamesBefore = Stores.gamesOn(original).size();
            List<Boolean> kept = new ArrayList<>();
            for (int cut = 0; cut < 3; cut++) {
                MockStorage torn = duplicate(original);
                Store cutShort = boot(torn);
                step.accept(cutShort);
                torn.losePowerAfter(cut == 0 ? 5 : (card.bytesWritten() - written) * cut * 2 / 5);
                cutShort.worker().step();
                torn.restorePower();
                Store resumed = boot(torn);
                boolean saved = !state(resumed).equals(before);
                kept.add(saved);
                assertThat(state(resumed)).isEqualTo(saved ? state(cutShort) : before);
                assertThat(Stores.gamesOn(torn))
                        .hasSize(saved ? Stores.gamesOn(card).size() : gamesBefore);
                assertHasReplays(resumed);
            }
            assertThat(kept).containsExactly(false, false, true);
        }
    }

    @Test
    void aRenameMovesNoResultAndFreesTheOldName() {
        tournaments.begin(KNOCKOUT, "versus", 2, NAMES);
        Bouts.game(store, 1);
        tournaments.rename("ADA", "BOB");
        tournaments.rename("ADA", Score.UNNAMED);
        assertThat(store.tournament().names()).isEqualTo(NAMES);
        tournaments.rename("ADA", "ANN");
        tournaments.join("ADA");
        Bouts.game(store, 1);
        tournaments.rename("ADA", "DEE");
        store.worker().step();
        assertThat(store.tournament().names()).containsExactly("ANN", "BOB", "CY ", "DEE");
        assertThat(store.tournament().wins("ANN")).isOne();
        assertThat(state(boot(card))).isEqualTo(state(store));
    }

    @Test
    void aRenameReachesItsGamesFromEitherSeatAndNoOthers() throws Exception {
        store.add("BOB", new Result(Stores.MARATHON, Ranking.HIGHEST_SCORE, 5, 1, 60), new byte[0]);
        tournaments.begin(KNOCKOUT, "versus", 2, NAMES);
        Bouts.game(store, 1);
        tournaments.takeBack();
        Bouts.game(store, 2);
        tournaments.rename("ADA", "ANN");
        tournaments.rename("BOB", "BEA");
        store.worker().step();
        Enquiry<List<Long>> wins = store.rivalry("ANN", "BEA");
        store.worker().step();
        assertThat(wins.answer()).containsExactly(1L, 1L);
        try (Archive archive = boot(card).archive(name -> name)) {
            assertThat(archive.queries().gamesOf("ADA", 0, 9)).isEmpty();
            assertThat(archive.queries().gamesOf("BOB", 0, 9))
                    .extracting(Score::score)
                    .containsExactly(5L);
            assertThat(archive.queries().gamesOf("BEA", 0, 9))
                    .extracting(game -> game.name() + game.result().duel().rival())
                    .containsExactly("ANNBEA", "ANNBEA");
        }
    }

    @Test
    void aGameCountsIfItsPlayersAreRenamedWhileTheyPlay() throws Exception {
        tournaments.begin(KNOCKOUT, "versus", 1, NAMES);
        store.worker().step();
        long seed = store.tournament().seed();
        Store command = Stores.visit(card);
        command.renamePlayer("ADA", "ANN", false);
        command.renamePlayer("BOB", "BEA", false);
        command.worker().flush();
        store.worker().flush();
        Result result = new Result(Stores.MARATHON, Ranking.UNRANKED, 900, 12, 3600)
                .against(new Duel(8, "BOB", "", 700, 9, 5, 2));
        store.add("ADA", result, new byte[0], game -> tournaments.played(game, seed));
        store.worker().step();
        assertThat(boot(card).tournament().wins("BEA")).isOne();
        try (Archive archive = store.archive(name -> name)) {
            assertThat(archive.queries().gamesOf("BEA", 0, 9))
                    .extracting(Score::name)
                    .containsExactly("ANN");
        }
    }

    @Test
    void aCutLeavesARenameInTheTournamentAndItsTurnsOrInNeither() throws Exception {
        cutAtEach(List.of(
                at -> new Tournaments(at).begin(STAY_ON, "sprint", 1, NAMES),
                at -> Bouts.turn(at, 40, 4000),
                at -> new Tournaments(at).rename("ADA", "ANN")));
        assertThat(Stores.gamesOn(card)).containsExactly("ANN 500");
    }

    @Test
    void itOutlivesAResetAndComesAlongInARestore() throws Exception {
        beginAndPlay();
        MockStorage early = duplicate(card);
        store.resetScores();
        tournaments.takeBack();
        Bouts.game(store, 2);
        store.worker().step();
        Object expected = state(store);
        assertThat(state(boot(card))).isEqualTo(expected);

        Stores.restore(store, early);
        assertThat(state(store)).as("an older backup brings back no result").isEqualTo(expected);
        Store fresh = boot(new MockStorage());
        Stores.restore(fresh, card);
        assertThat(state(fresh)).isEqualTo(expected);
        assertHasReplays(fresh);
    }

    @Test
    void anotherCabinetsDisplacesItOnlyOnceItIsOver() throws Exception {
        beginAndPlay();
        Object ours = state(store);
        MockStorage theirs = laterTournament(3);
        Stores.restore(store, theirs);
        assertThat(state(store)).isEqualTo(ours);
        byte[] once = card.read(COPY_A);
        Stores.restore(store, theirs);
        assertThat(card.read(COPY_A)).isEqualTo(once);

        Bouts.game(store, 1);
        Stores.restore(store, laterTournament(30));
        assertThat(store.tournament().format()).isEqualTo(STAY_ON);
    }

    private static MockStorage laterTournament(int gamesFirst) {
        MockStorage theirs = new MockStorage();
        Store other = boot(theirs);
        for (int game = 0; game < gamesFirst; game++) {
            Stores.play(other, game);
        }
        new Tournaments(other).begin(STAY_ON, "versus", 1, NAMES);
        other.worker().step();
        return theirs;
    }

    @Test
    void itsReplaysOutlastAnyNumberOfOtherGames() throws IOException {
        beginAndPlay();
        for (int game = 0; game < ReplayFiles.MOST_OTHERS + 20; game++) {
            store.add(new Result(Stores.SPRINT, Ranking.UNRANKED, game, 0, 60), Stores.replayOf(game));
        }
        store.worker().step();
        assertThat(card.list()).filteredOn(name -> name.startsWith("game-")).hasSize(ReplayFiles.MOST_OTHERS + 1);
        assertHasReplays(boot(card));
    }

    @Test
    void itOutlivesTheDeletionOfBothCopiesUnderTheCabinet() {
        beginAndPlay();
        for (int game = 0; game < 120; game++) {
            Stores.play(store, game);
        }
        store.worker().step();
        Store running = boot(card);
        running.worker().step();
        card.put(COPY_A, new byte[0]);
        card.put(COPY_B, new byte[0]);
        running.worker().flush();
        assertThat(state(boot(card))).isEqualTo(state(store));
    }

    @Test
    void noSecondOneBeginsWhileItIsOnAndNoneWithTheWrongNames() {
        beginAndPlay();
        tournaments.begin(STAY_ON, "versus", 1, NAMES);
        assertThat(store.tournament().format()).isEqualTo(KNOCKOUT);
        tournaments.abandon();
        for (String names : List.of("A B", "A B A", "A B ---", "A B C D E F G H I J K L M N O P Q")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> tournaments.begin(STAY_ON, "versus", 1, List.of(names.split(" ", -1))));
        }
        tournaments.begin(STAY_ON, "versus", 1, NAMES);
        assertThat(store.tournament().format()).isEqualTo(STAY_ON);
    }

    private void beginAndPlay() {
        tournaments.begin(KNOCKOUT, "versus", 1, NAMES);
        Bouts.game(store, 1);
        store.worker().step();
    }

    private static void assertHasReplays(Store store) throws IOException {
        try (Archive archive = store.archive(name -> name)) {
            for (Tournament each : archive.tournaments()) {
                for (Bout bout : each.bouts()) {
                    for (long id : bout.games()) {
                        Score game = archive.queries().game(id, true);
                        assertThat(archive.replayPath(game)).isNotNull();
                    }
                }
            }
        }
    }

    private static Object state(Store store) {
        Tournament now = store.tournament();
        return now == null
                ? "none"
                : Arrays.asList(now.id(), now.names(), now.bouts(), now.queue(), now.up(), now.toBeat(), now.seed());
    }
}
