package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.Wins;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Names, what two people can set, and the visit that is offered again. */
class PlayersTest {
    private static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");

    private static Booth knowing(Booth booth) {
        booth.players = 2;
        booth.on().store.keepRecentPlayers(List.of("ADA", "BOB"));
        booth.store.keepNote("handling", "ADA", "4 - - -");
        booth.store.keepNote("handling", "BOB", "6 - - -");
        return booth;
    }

    private static void add(Booth booth, String name, long score) {
        booth.store.add(name, new Result(MARATHON, Ranking.HIGHEST_SCORE, score, 1, 1), new byte[0]);
    }

    private static Booth second(Booth booth, Button... buttons) {
        for (Button button : buttons) {
            booth.tapSecond(button);
        }
        return booth;
    }

    /** ADA on the left and BOB on the right, both on the card of their profile, which is now Pro. */
    private static Booth adaAndBob() {
        Booth booth = knowing(new Booth()).tap(RIGHT).tapSecond(ROTATE_CW);
        booth.tap(RIGHT, RIGHT, ROTATE_CW).expect("sign-in").tap(ROTATE_CW);
        // ADA is taken, so BOB comes first.
        return second(booth, RIGHT, RIGHT, ROTATE_CW, ROTATE_CW).expect("menu-profile");
    }

    private static Round loseOnTheLeft(Booth booth) {
        return booth.await("play")
                .topOut()
                .passResults()
                .expect("menu-again")
                .flow
                .round();
    }

    @Test
    void aReturningGuestNamesAScoreWithAPressOrTwo() {
        Booth booth = knowing(new Booth()).tap(START).await("play").scoreAndTopOut();
        booth.await("initials").run(SECOND).tap(RIGHT, ROTATE_CW).expect("scores");
        assertThat(booth.store.scores(MARATHON)).extracting(Score::name).containsExactly("BOB");
        assertThat(booth.store.recentPlayers()).containsExactly("BOB", "ADA");
    }

    @Test
    void lookingThroughTheNamesClaimsNoneAndNewLeadsToTheLetters() {
        Booth booth = knowing(new Booth()).tap(START).await("play").scoreAndTopOut();
        booth.await("initials").run(SECOND).tap(RIGHT).await("menu-again");
        assertThat(booth.store.latestGame().name()).isEqualTo(Score.UNNAMED);

        booth.tap(START).await("play").scoreAndTopOut().await("initials").run(SECOND);
        booth.tap(LEFT, ROTATE_CW, RIGHT, ROTATE_CW, ROTATE_CW, ROTATE_CW).expect("scores");
        assertThat(booth.store.latestGame().name()).isEqualTo("BAA");
    }

    @Test
    void aSmallPanelShowsTheNameBeforeItCanBeTaken() {
        Booth booth = knowing(Booth.with(Scheme.FOUR_BUTTON).sized(10, 20));
        booth.tap(ROTATE_CW).await("play").scoreAndTopOut().await("initials").run(SECOND);
        booth.tap(ROTATE_CW).expect("initials").tap(ROTATE_CW).expect("scores");
        assertThat(booth.store.latestGame().name()).isEqualTo("ADA");
    }

    @Test
    void aNamePickedBeforeTheGameBringsItsHandlingAndIsNotAskedFor() {
        Booth booth =
                knowing(new Booth()).menu("NAME").tap(RIGHT, ROTATE_CW, START).await("play");
        assertThat(booth.game().rules().handling().das()).isEqualTo(6);
        booth.scoreAndTopOut().passResults().expect("scores").await("menu-again");
        assertThat(booth.savedScores("marathon", "normal"))
                .extracting(Score::name)
                .containsExactly("BOB");

        booth.tap(LEFT, LEFT).run(SECOND).tap(ROTATE_CW).expect("sign-in").tap(RIGHT, ROTATE_CW);
        assertThat(booth.await("play").game().rules().handling().das()).isEqualTo(4);
    }

    @Test
    void aPersonalBestOutsideTheTopTenIsToldWithItsPlace() {
        Booth booth = knowing(new Booth());
        for (int game = 0; game < 12; game++) {
            add(booth, Score.UNNAMED, 1_000_000);
        }
        add(booth, "ADA", 5);
        add(booth, "BOB", 7);
        booth.menu("NAME").tap(ROTATE_CW, START).await("play").scoreAndTopOut();
        Standing standing = booth.passResults().expect("standing").flow.round().standing();
        assertThat(standing.beatsEarlierBest()).isTrue();
        assertThat(List.of(standing.bestBefore().score(), standing.place(), standing.games()))
                .containsExactly(5L, 13L, 15L);

        booth.await("menu-again").tap(START).await("play").tap(Button.HARD_DROP, START, LEFT, ROTATE_CW);
        Standing worse = booth.passResults().expect("standing").flow.round().standing();
        assertThat(worse.beatsEarlierBest()).isFalse();
        assertThat(List.of(worse.best().id(), worse.place(), worse.games()))
                .containsExactly(standing.game().id(), 13L, 16L);
    }

    @Test
    void aTableThatIsNotFullNeedsNoDiskToTellAStanding() {
        Booth booth = knowing(new Booth());
        booth.disk.setReadOnly(true);
        add(booth, "BOB", 9);
        add(booth, "ADA", 5);
        add(booth, "ADA", 3);
        add(booth, "ADA", 7);
        Standing standing = booth.store.standing(booth.store.latestGame()).answer();
        assertThat(List.of(standing.bestBefore().score(), standing.place(), standing.games()))
                .containsExactly(5L, 2L, 4L);
    }

    @Test
    void eachSeatHasItsNameHandlingAndHandicap() {
        Booth booth = second(adaAndBob(), RIGHT, RIGHT, ROTATE_CW, ROTATE_CW, ROTATE_CCW, ROTATE_CW);
        Match match = booth.tap(ROTATE_CW).await("play").match();
        assertThat(match.game(0).rules().handling().das()).isEqualTo(4);
        assertThat(match.game(1).rules().handling().das()).isEqualTo(6);
        assertThat(List.of(match.setup().handicap(0), match.setup().handicap(1)))
                .containsExactly(100, 200);
        Score game = loseOnTheLeft(booth).saved();
        assertThat(List.of(game.name(), game.result().duel().rival())).containsExactly("ADA", "BOB");
    }

    @Test
    void aMatchToTwoEndsAndTheRecordGoesOnFromEitherSeat() {
        Booth booth = adaAndBob().tap(RIGHT, RIGHT, RIGHT, RIGHT, ROTATE_CW, START);
        assertThat(loseOnTheLeft(booth).matchWinner()).isEqualTo(Match.NOBODY);
        Round last = loseOnTheLeft(booth.tap(START));
        assertThat(last.matchWinner()).isOne();
        assertThat(last.rivalry()).isEqualTo(new Wins(0, 2));

        booth.tap(LEFT, LEFT).run(SECOND).tap(ROTATE_CW).expect("menu-profile");
        Round swapped = loseOnTheLeft(booth.tap(LEFT, LEFT, LEFT, ROTATE_CW, START));
        assertThat(swapped.selection.nameOf(0)).isEqualTo("BOB");
        assertThat(swapped.wins()).isEqualTo(new Wins(0, 1));
        assertThat(swapped.rivalry()).isEqualTo(new Wins(2, 1));
    }

    @Test
    void aRaceIsChosenByJoiningItsModeOrOnEitherHalf() {
        Booth booth = knowing(new Booth()).menu("ULTRA");
        booth.tapSecond(LEFT).tapSecond(ROTATE_CW).tap(START).await("play");
        assertThat(booth.match().setup().mode().id()).isEqualTo("ultra-race");

        Booth halves =
                second(adaAndBob(), RIGHT, RIGHT, RIGHT, ROTATE_CW, START).await("play");
        assertThat(halves.match().setup().mode().id()).isEqualTo("sprint-race");
    }

    @Test
    void aRacesResultsGiveItsOwnFiguresAndTheRecord() {
        Booth booth = second(adaAndBob(), RIGHT, RIGHT, RIGHT, ROTATE_CW, START).await("play");
        booth.playWell(120 * SECOND).await("results");
        assertThat(booth.flow.round().sideName(booth.match().winner())).isEqualTo("ADA");
        assertThat(String.join(", ", TwoPlayerTest.results(booth)))
                .matches("WINS 1-0, TIME 0:[0-9.]+, ALL TIME 1-0, LINES 4.-0, PIECES/SEC [0-9.]+-[0-9.]+");
    }

    @Test
    void theTallyOutlastsABreakAndFollowsTheNamesToTheirNewSeats() {
        Booth booth = adaAndBob().tap(START);
        loseOnTheLeft(booth);
        booth.await("title").run(150 * SECOND).tapSecond(ROTATE_CW).expect("resume");
        booth.tap(ROTATE_CW).expect("resume").run(SECOND).tap(ROTATE_CW).expect("menu-profile");
        Selection again = booth.tap(LEFT, LEFT, LEFT, ROTATE_CW, START).flow.round().selection;
        assertThat(List.of(again.nameOf(0), again.nameOf(1))).containsExactly("BOB", "ADA");
        assertThat(again.wins()).isEqualTo(new Wins(1, 0));
    }

    private static Booth afterASprintOnPro() {
        Booth booth = new Booth().on().menu("SPRINT", "PRO").await("play");
        return booth.topOut().await("menu-again");
    }

    @Test
    void anyPressOffersTheLastVisitAndOneMoreDeclinesIt() {
        for (Button first : List.of(ROTATE_CW, START, LEFT, RIGHT)) {
            Booth taken = afterASprintOnPro().await("title").tap(first).expect("resume");
            assertThat(taken.run(SECOND).tap(ROTATE_CW).flow.round().selection.label())
                    .isEqualTo("SPRINT PRO");
        }
        for (Button no : List.of(LEFT, RIGHT, ROTATE_CCW)) {
            Booth stranger =
                    afterASprintOnPro().await("title").tap(ROTATE_CW, no).expect("countdown");
            assertThat(stranger.flow.round().selection.label()).isEqualTo("MARATHON");
        }

        Booth declined =
                afterASprintOnPro().await("title").tap(RIGHT, ROTATE_CCW).expect("menu-mode");
        assertThat(declined.tap(START).flow.round().selection.label()).isEqualTo("MARATHON");

        Booth waited = afterASprintOnPro().await("title").tap(ROTATE_CW).run(5 * SECOND);
        assertThat(waited.flow.round().selection.label()).isEqualTo("MARATHON");
    }

    @Test
    void nothingIsOfferedAfterThreeMinutesAQuitOrTheUsualGame() {
        afterASprintOnPro().await("title").run(180 * SECOND).tap(RIGHT).expect("menu-mode");
        afterASprintOnPro().tap(RIGHT, ROTATE_CW).expect("title").tap(RIGHT).expect("menu-mode");
        new Booth().playing().topOut().await("title").tap(RIGHT).expect("menu-mode");
    }

    @Test
    void aNameThatTheOwnerHasMendedIsNotOfferedAgain() {
        Booth booth = knowing(new Booth()).menu("NAME").tap(ROTATE_CW, START);
        booth.await("play").topOut().await("title").tap(RIGHT).expect("resume");
        booth.tap(RIGHT).await("title").store.rename(booth.store.latestGame(), "ANN");
        assertThat(booth.tap(RIGHT)
                        .expect("menu-mode")
                        .tap(START)
                        .expect("countdown")
                        .flow
                        .round()
                        .selection
                        .nameOf(0))
                .isEmpty();
    }

    @Test
    void aNudgeOfTheSecondStickJoinsNothing() {
        Booth booth = knowing(Booth.with(Scheme.STICK_AB));
        Button[] stick = {LEFT, RIGHT, SOFT_DROP, Button.HARD_DROP};
        second(booth.tap(RIGHT), stick).expect("menu-mode").pick("ENDLESS").tap(ROTATE_CW);
        assertThat(second(booth, stick).expect("countdown").match().players()).isOne();
        second(booth.await("play").topOut().await("menu-again"), stick).expect("menu-again");
    }

    @Test
    void backAfterAJoinRestoresWhatWasChosenAndCostsNothing() {
        for (Button join : List.of(ROTATE_CW, START)) {
            Booth booth = new Booth();
            booth.operator = Owners.charging(1);
            knowing(booth).tap(Button.COIN, Button.COIN).menu("SPRINT").turnTo("PRO");
            booth.tapSecond(ROTATE_CW).tap(ROTATE_CCW, ROTATE_CW).expect("countdown");
            booth.tapSecond(join).tap(ROTATE_CCW).expect("countdown");
            assertThat(booth.flow.round().selection)
                    .extracting(Selection::mode, Selection::profile, Selection::people)
                    .containsExactly(Modes.SPRINT, Profile.PRO, 1);
            assertThat(booth.store.ledger().credits()).isOne();
        }
    }
}
