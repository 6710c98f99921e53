package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.ui.game.VersusReport;
import dev.wallkick.firmware.visit.Wins;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwoPlayerTest {
    @Test
    void pressDuringTheCountdownJoinsAndEachSideHasItsOwnPiece() {
        Booth booth = new Booth()
                .on()
                .tap(START)
                .tapSecond(START)
                .await("play")
                .tapSecond(HARD_DROP)
                .run(5 * SECOND);
        assertThat(booth.match().game(0).stats().pieces()).isZero();
        assertThat(booth.match().game(1).stats().pieces()).isOne();
        assertThat(booth.topOut().match().winner()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"32, 16, 0, false", "32, 16, 1, true", "32, 32, 1, false", "64, 64, 0, true", "64, 64, 1, true"})
    void winnerIsPaintedInTheColourOfTheirOwnWell(int width, int height, int winner, boolean swapped) {
        Booth booth = new Booth().sized(width, height).on().tap(RIGHT).tapSecond(ROTATE_CW);
        if (swapped) {
            booth.tap(RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, ROTATE_CW);
        }
        booth.tap(START).await("play");
        assertThat(booth.flow.round().selection.seat()).isEqualTo(swapped ? 1 : 0);
        Seat seat = booth.flow.round().presenter.layout.seat(winner);
        Box wall = seat.rightWall;
        int own = hue(booth.picture().get(wall.left(), wall.bottom() - 1));
        assertThat(own).isEqualTo(hue(Themes.STANDARD.player(winner)));
        while (booth.screen().equals("play")) {
            (winner == 0 ? booth.tapSecond(HARD_DROP) : booth.tap(HARD_DROP)).run(12);
        }
        assertThat(hues(booth.run(SECOND + SECOND / 2).picture(), seat.field.rows(3, seat.field.height() - 6)))
                .as("the verdict")
                .contains(own)
                .doesNotContain(hue(Themes.STANDARD.player(1 - winner)));
        assertThat(hues(booth.await("results").picture(), new Box(width / 4, 0, width / 2, 5)))
                .as("the results")
                .containsOnly(own);
    }

    /** To the nearest twelfth of the circle. */
    private static int hue(int rgb) {
        return Math.round(12 * Color.RGBtoHSB(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, null)[0]);
    }

    /** Those of the bright pixels. */
    private static List<Integer> hues(Frame frame, Box box) {
        return IntStream.range(0, box.width() * box.height())
                .map(at -> frame.get(box.left() + at % box.width(), box.top() + at / box.width()))
                .filter(rgb -> Colours.peak(rgb) > 0xC0)
                .mapToObj(TwoPlayerTest::hue)
                .toList();
    }

    @Test
    void pressInTheMenuJoins() {
        Booth booth = new Booth()
                .on()
                .tap(RIGHT)
                .tapSecond(ROTATE_CW)
                .expect("menu-profile")
                .tapSecond(ROTATE_CW);
        assertThat(booth.await("play")
                        .tapSecond(HARD_DROP)
                        .match()
                        .game(1)
                        .stats()
                        .pieces())
                .isOne();
    }

    @Test
    void nobodyJoinsOnANarrowPanelOrAGameUnderWay() {
        assertThat(new Booth()
                        .sized(16, 32)
                        .on()
                        .tap(START)
                        .tapSecond(START)
                        .match()
                        .players())
                .isOne();
        Booth underWay =
                new Booth().playing().tapSecond(HARD_DROP).tapSecond(START).expect("play");
        assertThat(underWay.tap(START, START).tapSecond(START).match().players())
                .isOne();
        assertThat(underWay.game().stats().pieces()).isZero();
    }

    @Test
    void someoneAloneCanPlayFromTheSecondPanel() {
        Booth booth = new Booth()
                .on()
                .tapSecond(START)
                .await("play")
                .tapSecond(HARD_DROP)
                .run(SECOND)
                .tap(HARD_DROP);
        assertThat(booth.game().stats().pieces()).isOne();
    }

    @Test
    void strongerBotsPlayFasterAndAreRecorded() {
        int piecesOfWeaker = 0;
        for (int strength = 0; strength < 3; strength++) {
            Booth booth = new Booth().sized(10, 20).on().menu("VERSUS").tap(LEFT);
            for (int step = 0; step < strength; step++) {
                booth.tap(RIGHT);
            }
            booth.tap(START).await("play").run(10 * SECOND);
            assertThat(booth.match().setup().mode()).isEqualTo(Modes.VERSUS);
            assertThat(booth.match().game(1).stats().pieces()).isGreaterThan(piecesOfWeaker);
            assertThat(booth.flow.replaySoFar().reachesItsResult()).isTrue();
            piecesOfWeaker = booth.match().game(1).stats().pieces();
        }
    }

    @Test
    void rematchKeepsTheTallyUntilTheVisitEnds() {
        Booth booth = new Booth().on().tap(START).tapSecond(START).await("play");
        booth.topOut().passResults().expect("menu-again").tapSecond(START).await("play");
        booth.topOut().await("results");
        assertThat(results(booth)).contains("WINS 0-2");

        booth.passResults().expect("menu-again").run(10 * SECOND).expect("title");
        assertThat(booth.tap(START, Button.ROTATE_CCW)
                        .tapSecond(START)
                        .flow
                        .round()
                        .wins())
                .isEqualTo(Wins.NONE);
    }

    @Test
    void friendWhoJoinsAfterGamesAgainstTheBotStartsLevel() {
        Booth booth = new Booth().on().menu("VERSUS").tap(START).await("play");
        booth.topOut().passResults().tap(START).expect("countdown");
        assertThat(booth.flow.round().wins()).isEqualTo(new Wins(0, 1));
        assertThat(booth.tapSecond(START).flow.round().wins()).isEqualTo(Wins.NONE);
    }

    @Test
    void eitherProCanPauseWithTheChord() {
        Booth booth = Booth.with(Scheme.FOUR_BUTTON);
        booth.profile = Profile.PRO;
        booth.on().tapSecond(ROTATE_CW).tap(ROTATE_CW, ROTATE_CW).await("play");
        booth.press(LEFT).press(RIGHT).run(SECOND).expect("pause");
    }

    @Test
    void loneStartButtonOnTheSecondPanelIsTheFirstPlayers() {
        Booth booth = new Booth();
        for (Button button : Button.values()) {
            booth.switches.setWired(1, button, button == START);
        }
        booth.on()
                .tap(RIGHT)
                .tapSecond(START)
                .expect("countdown")
                .tapSecond(START)
                .await("play");
        assertThat(booth.match().players()).isOne();
        booth.await("title").tapSecond(START).await("play").tap(HARD_DROP);
        assertThat(booth.game().stats().pieces()).isOne();
    }

    @Test
    void parentOnProPlaysAChildOnEasyAndTheRematchAndReplayKeepBoth() {
        for (boolean parentBegins : List.of(true, false)) {
            Booth booth = new Booth().on();
            (parentBegins
                            ? booth.tap(START).tapSecond(ROTATE_CW)
                            : booth.tapSecond(START).tap(ROTATE_CW))
                    .expect("menu-profile");
            booth.tap(Button.RIGHT, ROTATE_CW)
                    .tapSecond(LEFT)
                    .expect("menu-profile")
                    .tapSecond(ROTATE_CW)
                    .expect("countdown");
            for (int game = 0; game < 2; game++) {
                Match match =
                        booth.await("play").tap(HARD_DROP).tapSecond(HARD_DROP).match();
                assertThat(match.game(0).rules().handling().arr()).isZero();
                assertThat(match.game(0).stats().pieces()).isOne();
                assertThat(match.game(1).rules().handling().lockDelay()).isEqualTo(60);
                assertThat(match.game(1).stats().pieces())
                        .as("on Easy that button turns")
                        .isZero();
                assertThat(booth.run(5 * SECOND).flow.replaySoFar().reachesItsResult())
                        .isTrue();
                booth.topOut().passResults().tap(START);
            }
        }
    }

    @Test
    void friendsWhoChooseProfilesPayOneCreditEachAsTheGameStarts() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(1);
        booth.on().tap(Button.COIN, START).tapSecond(ROTATE_CW).expect("countdown");
        booth.tap(Button.COIN).tapSecond(ROTATE_CW).expect("menu-profile");
        assertThat(booth.store.ledger().credits()).isEqualTo(2);
        assertThat(booth.tap(ROTATE_CW).await("countdown").store.ledger().credits())
                .isZero();
    }

    @Test
    void resultsCountTheRowsThatEachSideSent() {
        Booth booth = new Booth().on().tap(START).tapSecond(START).await("play").playWell(40 * SECOND);
        int sent = booth.game().stats().attack();
        assertThat(sent).isPositive();
        int tenths = sent * 600 * SECOND / booth.match().ticks();
        assertThat(results(booth))
                .contains("ROWS SENT " + sent + "-0", "SENT/MIN " + tenths / 10 + "." + tenths % 10 + "-0.0");
    }

    static List<String> results(Booth booth) {
        return VersusReport.pairs(booth.flow.round(), Integer.MAX_VALUE).stream()
                .map(pair -> pair.label() + " " + pair.both())
                .toList();
    }
}
