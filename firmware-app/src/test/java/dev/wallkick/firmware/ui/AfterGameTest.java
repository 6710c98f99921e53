package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.game.SoloReport;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Rival;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AfterGameTest {

    @Test
    void scoreIsOnTheDiskBeforeAnyNameIsAsked() {
        Booth booth = new Booth().playing().topOut().run(1).expect("game-over");
        assertThat(booth.savedScores("marathon", "normal")).singleElement().satisfies(saved -> {
            assertThat(saved.score()).isEqualTo(booth.game().stats().score());
            assertThat(saved.name()).isEqualTo(Score.UNNAMED);
        });
    }

    @Test
    void initialsWrapRoundGoBackAndAreOfferedToTheNextPlayer() {
        Booth booth = atInitials(new Booth().playing());
        booth.tap(RIGHT, ROTATE_CW, LEFT, LEFT, ROTATE_CW, ROTATE_CCW, LEFT, ROTATE_CW, ROTATE_CW)
                .expect("scores");
        assertThat(names(booth)).containsExactly("B8A");

        atInitials(booth.await("menu-again").tap(START).await("play")).tap(START);
        assertThat(names(booth)).containsExactly("B8A", "B8A");
    }

    @Test
    void heldDirectionRepeatsAndIdlingKeepsWhatWasChosen() {
        Booth booth = atInitials(new Booth().playing()).press(RIGHT).run(SECOND).release(RIGHT);
        booth.run(19 * SECOND).expect("initials").run(SECOND).expect("scores");
        assertThat(names(booth)).containsExactly("FAA");
    }

    @Test
    void untouchedInitialsDoNotCreditThePreviousPlayer() {
        Booth booth = atInitials(new Booth().playing()).tap(START);
        atInitials(booth.await("menu-again").tap(START).await("play")).await("title");
        assertThat(names(booth)).containsExactlyInAnyOrder("AAA", Score.UNNAMED);
    }

    @Test
    void sprintRanksOnlyWhenFinishedAndLeadsWithItsTime() {
        Booth booth = new Booth();
        booth.mode = Modes.SPRINT;
        booth.playing().topOut().passResults().expect("menu-again");
        assertThat(booth.savedScores("sprint", "normal")).isEmpty();

        booth.tap(START).await("play").playWell(120 * SECOND).run(1);
        assertThat(booth.savedScores("sprint", "normal"))
                .singleElement()
                .extracting(Score::ticks)
                .isEqualTo(booth.match().ticks());
    }

    @Test
    void abandonedGameEndsAfterAMinuteWithItsScoreSaved() {
        Booth booth = new Booth()
                .playing()
                .tap(HARD_DROP)
                .run(59 * SECOND)
                .expect("play")
                .run(SECOND)
                .expect("title");
        assertThat(names(booth)).containsExactly(Score.UNNAMED);
    }

    @Test
    void shutdownSavesAGameInProgressOnce() {
        Booth booth = new Booth().playing().tap(HARD_DROP);
        booth.flow.shutdown();
        booth.flow.shutdown();
        assertThat(names(booth)).hasSize(1);
        assertThat(booth.buzzer.hertz()).isZero();
    }

    @Test
    void stopOrServiceSwitchDuringNameEntryKeepsTheLetters() {
        Booth stopped = atInitials(new Booth().playing()).tap(RIGHT, ROTATE_CW, LEFT, LEFT);
        stopped.flow.shutdown();
        assertThat(names(stopped)).containsExactly("B9A");
        assertThat(names(atInitials(new Booth().playing()).tap(RIGHT, Button.SERVICE)))
                .containsExactly("BAA");
    }

    @Test
    void playGoesOnWithAReadOnlyDisk() {
        Booth booth = new Booth().playing();
        booth.disk.setReadOnly(true);
        atInitials(booth)
                .tap(START)
                .expect("scores")
                .await("menu-again")
                .tap(START)
                .await("play");
        assertThat(booth.store.lastName()).isEqualTo("AAA");
    }

    private static List<String> names(Booth booth) {
        return booth.run(1).savedScores("marathon", "normal").stream()
                .map(Score::name)
                .toList();
    }

    @Test
    void mashingHoweverLongEntersNothing() {
        Booth booth = Booth.with(Scheme.STICK_FULL).playing().scoreAndTopOut();
        List<Button> buttons = List.copyOf(EnumSet.range(LEFT, START));
        Random random = new Random(1);
        int resultsTicks = 0;
        while (!booth.screen().equals("scores")) {
            booth.tap(buttons.get(random.nextInt(buttons.size())));
            int wait = 1 + random.nextInt(SECOND / 3 - 1);
            resultsTicks += booth.run(wait).screen().equals("results") ? wait : 0;
        }
        assertThat(resultsTicks).isGreaterThan(5 * SECOND);
        assertThat(names(booth)).containsExactly(Score.UNNAMED);
    }

    @ParameterizedTest
    @CsvSource({
        "START, 8, PRO, 32, 32",
        "START, 25, NORMAL, 10, 20",
        "ROTATE_CW, 55, NORMAL, 16, 16",
        "HARD_DROP, 45, NORMAL, 64, 64",
        "HOLD, 45, NORMAL, 8, 32"
    })
    void thumpingOneButtonIsAlwaysAnsweredAndEntersNoName(
            Button button, int gap, Profile profile, int width, int height) {
        Booth booth = new Booth().sized(width, height);
        booth.profile = profile;
        booth.mono = width == 8;
        booth.playing().scoreAndTopOut();
        Set<String> seen = new HashSet<>();
        while (List.of("game-over", "results", "initials").contains(booth.screen())) {
            Frame before = booth.picture();
            assertThat(booth.tap(button).picture().looksLike(before))
                    .as("no answer on %s", booth.screen())
                    .isFalse();
            seen.add(booth.run(gap).screen());
        }
        assertThat(seen).contains("initials");
        assertThat(booth.store.lastName()).isEmpty();
    }

    @Test
    void nameCanBeEnteredOnceTheButtonsHaveRestedForASecond() {
        Booth booth = new Booth().playing().scoreAndTopOut().passResults();
        booth.run(SECOND - 1).tap(RIGHT).run(SECOND).tap(RIGHT, START);
        assertThat(names(booth)).containsExactly("BAA");
    }

    @ParameterizedTest
    @CsvSource({"10, 20", "16, 16", "32, 32", "64, 64"})
    void scoreCountsUpAndStaysToBeReadHoweverItIsPressed(int width, int height) {
        Booth booth = new Booth().sized(width, height).playing().topOut().await("results");
        Frame start = booth.picture();
        assertThat(booth.run(SECOND / 2).picture().looksLike(start))
                .as("still, where it fills the panel")
                .isEqualTo(width < 32);
        for (int press = 0; press < 3; press++) {
            booth.tap(START).expect("results").run(SECOND / 2);
        }
        booth.tap(START).expect("results").passResults().expect("menu-again");
    }

    @Test
    void recordIsShownWithTheScoreThatItBeat() {
        assertThat(recordOver(11).looksLike(recordOver(11))).isTrue();
        assertThat(recordOver(11).looksLike(recordOver(12))).isFalse();
    }

    private static Frame recordOver(long old) {
        Booth booth = new Booth().sized(64, 64).on();
        booth.store.add(
                new Result(new TableId("marathon", "normal", 10, 20, ""), Ranking.HIGHEST_SCORE, old, 1, 1),
                new byte[0]);
        return booth.tap(START)
                .await("play")
                .scoreAndTopOut()
                .await("results")
                .run(3 * SECOND)
                .picture();
    }

    @ParameterizedTest
    @CsvSource({
        "8, 16",
        "8, 32",
        "10, 20",
        "16, 16",
        "16, 32",
        "32, 16",
        "32, 32",
        "64, 32",
        "32, 64",
        "64, 64",
        "256, 128"
    })
    void gameWithNoLinesIsSavedButNotNamedAndIsGoneWithinTwentySeconds(int width, int height) {
        for (Mode mode : List.of(Modes.MARATHON, Modes.VERSUS)) {
            Booth booth = new Booth().sized(width, height);
            booth.mode = mode;
            Round round = booth.playing().flow.round();
            booth.topOut();
            Set<String> seen = new HashSet<>();
            for (int tick = 0; tick < 20 * SECOND; tick++) {
                seen.add(booth.run(1).screen());
            }
            assertThat(seen).containsExactlyInAnyOrder("game-over", "results", "menu-again", "title");
            assertThat(round.place()).isEqualTo(mode.equals(Modes.MARATHON) ? 0 : Store.NO_PLACE);
        }
    }

    @ParameterizedTest
    @EnumSource
    void againKeepsTheModeAndProfileThoughDropIsThumped(Profile profile) {
        Booth booth = Booth.with(Scheme.FOUR_BUTTON)
                .on()
                .menu("ULTRA", profile.name())
                .await("play");
        Rules first = booth.game().rules();
        booth.topOut();
        while (!booth.screen().equals("menu-again")) {
            booth.tap(Button.SOFT_DROP).run(3 * SECOND / 4);
        }
        booth.tap(Button.SOFT_DROP).expect("menu-again").tap(ROTATE_CW).await("play");
        assertThat(booth.match().setup().mode()).isEqualTo(Modes.ULTRA);
        assertThat(booth.game().rules().handling()).usingRecursiveComparison().isEqualTo(first.handling());
    }

    @Test
    void againWaitsForACoinAndAPress() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(1);
        booth.on()
                .tap(Button.COIN)
                .menu("ENDLESS", "EASY")
                .await("play")
                .tap(START, LEFT, START)
                .passResults();
        booth.run(SECOND)
                .tap(START)
                .run(9 * SECOND)
                .tap(Button.COIN)
                .run(9 * SECOND)
                .expect("menu-again");
        assertThat(booth.tap(START).match().setup().mode()).isEqualTo(Modes.ENDLESS);
        assertThat(booth.expect("countdown").store.ledger().credits()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "sprint, LINES|PIECES/SEC|EXTRA MOVES",
        "dig, LINES|PIECES|PIECES/SEC",
        "ultra, SCORE|LINES|PIECES/SEC",
        "arcade, SCORE|GRADE|LEVEL|TIME",
        "classic, SCORE|START|LEVEL"
    })
    void resultsOpenOnWhatTheModeIsAbout(String mode, String labels) {
        Booth booth = new Booth();
        booth.mode = Modes.byId(mode);
        assertThat(SoloReport.facts(booth.playing().topOut().flow.round()))
                .extracting(Fact::label)
                .startsWith(labels.split("\\|", 0))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"10, 20", "32, 32", "64, 64"})
    void leavesTurnAtOnceAndGoRound(int width, int height) {
        Booth booth = new Booth().sized(width, height).playing().topOut().await("results");
        Frame first = booth.picture();
        assertThat(booth.tap(RIGHT).picture().looksLike(first)).isFalse();
        assertThat(booth.tap(LEFT).picture().looksLike(first)).isTrue();
        int leaves = 1;
        while (!booth.tap(RIGHT).picture().looksLike(first)) {
            assertThat(++leaves).isLessThan(20);
        }
        assertThat(leaves).isGreaterThan(1);
    }

    @Test
    void resultsCanBeSeenAgainFromTheScreensThatFollow() {
        Booth booth = atInitials(new Booth().playing());
        booth.tap(ROTATE_CCW).expect("results").run(SECOND).tap(START).expect("initials");
        booth.tap(RIGHT, START).expect("scores").run(SECOND).tap(LEFT).expect("results");
        booth.await("scores").await("menu-again").tap(LEFT).run(SECOND).tap(START);
        booth.expect("results").run(SECOND).tap(START).expect("menu-again");
        assertThat(names(booth)).containsExactly("BAA");
        booth.tap(START).expect("countdown");
    }

    @Test
    void proWhoHoldsStartAfterATopOutPlaysAgainWithinTwoSeconds() {
        for (int wait = 0; wait < 6 * SECOND; wait += SECOND / 3) {
            Booth booth = new Booth();
            booth.profile = Profile.PRO;
            booth.playing().topOut().run(wait).press(START).run(2 * SECOND).expect("play");
            assertThat(booth.savedScores("marathon", "pro")).hasSize(1);
        }
        new Booth().playing().topOut().press(START).run(3 * SECOND).expect("results");
    }

    @Test
    void heldStartNeedsItsCredit() {
        Booth booth = new Booth();
        booth.profile = Profile.PRO;
        booth.operator = Owners.charging(1);
        booth.on().tap(Button.COIN, Button.COIN, START).await("play");
        booth.topOut().press(START).run(2 * SECOND).release(START).expect("play");
        assertThat(booth.store.ledger().credits()).isZero();
        booth.topOut().press(START).run(3 * SECOND).expect("results");
    }

    @Test
    void heldStartDoesNotReplayATournamentsGame() {
        Booth booth = new Booth().sized(10, 20);
        booth.profile = Profile.PRO;
        booth.on();
        new Robot(new Robot.Hands() {
                    @Override
                    public Flow flow() {
                        return booth.flow;
                    }

                    @Override
                    public void tap(int seat, Button button) {
                        booth.tap(button);
                    }

                    @Override
                    public void pass(int ticks) {
                        booth.run(ticks);
                    }
                })
                .goToCall();
        booth.run(2 * SECOND).tap(ROTATE_CW).await("play");
        assertThat(booth.flow.round().selection.profile()).isEqualTo(Profile.PRO);
        booth.topOut().press(START).run(3 * SECOND).expect("results");
    }

    @ParameterizedTest
    @CsvSource({"arcade, S3, 345, -1, S4, 345, -1", "arcade, S3, 345, -1, S3, 346, -1", "classic, '', 19, 18, '', 19, 0"
    })
    void tablesTellEqualScoresApart(
            String mode, String grade, int level, int start, String grade2, int level2, int start2) {
        assertThat(table(mode, grade, level, start).looksLike(table(mode, grade, level, start)))
                .isTrue();
        assertThat(table(mode, grade, level, start).looksLike(table(mode, grade2, level2, start2)))
                .isFalse();
    }

    @Test
    void aDirectionKeptDownOnTheOtherPanelDialsNoLetter() {
        Booth booth = new Booth();
        booth.players = 2;
        booth.playing().scoreAndTopOut().await("initials").run(2 * SECOND);
        booth.flow.edge(Edge.of(1, Button.RIGHT, true));
        booth.run(2 * SECOND).tap(Button.START).run(1);
        assertThat(booth.savedScores("marathon", "normal").get(0).name()).isEqualTo("AAA");
    }

    private static Frame table(String mode, String grade, int level, int start) {
        Store store = new Booth().on().store;
        TableId id = new TableId(mode, "normal", 10, 20, "");
        store.add(new Result(id, Ranking.HIGHEST_SCORE, 900, 9, 900, grade, level, start, null), new byte[0]);
        Page page = new Page(64, 64, false, Themes.STANDARD);
        Frame frame = new Frame(64, 64);
        page.begin(frame);
        new TopTen(new Selection(0, Modes.byId(mode), Profile.NORMAL, Rival.REGULAR), "", "", store.scores(id))
                .leaderboard(page)
                .drawAt(0);
        return frame;
    }

    private static Booth atInitials(Booth playing) {
        return playing.scoreAndTopOut().passResults().expect("initials").run(SECOND);
    }
}
