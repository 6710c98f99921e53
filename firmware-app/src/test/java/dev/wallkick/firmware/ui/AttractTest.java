package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttractTest {
    private static final OperatorSettings COIN_PLAY = Owners.charging(1);

    @Test
    void showGainsTheBestReplayAndTheScoresOnceThereAreSome() {
        Booth booth = new Booth().on();
        assertThat(oneRound(booth)).containsExactly("demo", "opener-demo", "duel-demo", "controls", "title");

        booth.tap(START).await("play").topOut().run(1);
        assertThat(oneRound(booth.on()))
                .containsExactly("demo", "opener-demo", "duel-demo", "best-replay", "scores", "controls", "title");
    }

    @Test
    void showIsSilentUnlessAskedAndLeavesNoTrace() {
        Booth quiet = new Booth().on().await("controls");
        assertThat(quiet.buzzer.pitches()).isEmpty();
        assertThat(quiet.disk.bytesWritten()).isZero();

        Booth loud = new Booth();
        loud.attractSound = true;
        assertThat(loud.on().await("controls").buzzer.pitches()).isNotEmpty();
    }

    @Test
    void choicesAreForgottenWhenTheMenuTimesOut() {
        Booth booth = new Booth().on().menu("ENDLESS").tap(RIGHT);
        booth.run(29 * SECOND)
                .expect("menu-profile")
                .run(SECOND)
                .expect("title")
                .tap(START)
                .await("play");
        assertThat(booth.match().setup().mode()).isEqualTo(Modes.MARATHON);
        assertThat(booth.game().rules().handling()).isSameAs(booth.rules.handling());
    }

    @Test
    void backRetracesTheMenuAndStartPlaysAtOnce() {
        Booth booth = new Booth().on().menu("VERSUS", "REGULAR").expect("menu-profile");
        booth.tap(ROTATE_CCW)
                .expect("menu-rival")
                .tap(ROTATE_CCW)
                .expect("menu-mode")
                .tap(START)
                .expect("countdown");
        assertThat(booth.match().setup().mode()).isEqualTo(Modes.VERSUS);
    }

    @Test
    void panelDimsThenSleepsAndTheWakingPressStartsNothing() {
        Booth booth = new Booth();
        booth.operator = Owners.of(true, 1, 2, 6);
        int awake = booth.on().picture().brightness();
        assertThat(booth.run(5 * SECOND).picture().brightness()).isLessThan(awake);

        Frame asleep = booth.run(SECOND).expect("asleep").picture();
        Frame black = new Frame(booth.width, booth.height);
        black.setBrightness(asleep.brightness());
        assertThat(asleep.looksLike(black)).isTrue();

        booth.tap(START).expect("title").tap(START).await("play").run(20 * SECOND);
        assertThat(booth.expect("play").picture().brightness()).isEqualTo(awake);
    }

    @Test
    void gameCostsACreditAndCoinsCountOnEveryScreen() {
        Booth booth = new Booth();
        booth.operator = COIN_PLAY;
        booth.on().tap(START).expect("coin").tap(COIN).await("title").tap(START).await("play");
        assertThat(booth.store.ledger().credits()).isZero();

        booth.press(START)
                .run(2 * SECOND)
                .expect("pause")
                .release(START)
                .tap(START)
                .await("play");
        booth.tap(COIN, START, COIN, SERVICE, COIN).expect("service").run(1);
        assertThat(booth.on().store.ledger().credits()).isEqualTo(3);
    }

    @Test
    void secondPlayerPaysToJoin() {
        Booth booth = new Booth();
        booth.operator = COIN_PLAY;
        booth.on().tap(COIN, START).tapSecond(START);
        assertThat(booth.match().players()).isOne();
        assertThat(booth.tap(COIN).tapSecond(START).match().players()).isEqualTo(2);
        assertThat(booth.store.ledger().credits()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "FOUR_BUTTON, LEFT, RIGHT, service",
        "FOUR_BUTTON, LEFT, LEFT, title",
        "STICK_AB, ROTATE_CW, ROTATE_CCW, service",
        "STICK_AB, LEFT, RIGHT, title",
        "STICK_FULL, START, START, service"
    })
    void buttonsHeldAtPowerOnOpenTheServiceMenu(Scheme scheme, Button first, Button second, String screen) {
        Booth booth = Booth.with(scheme);
        booth.switches.holdAtPowerOn(0, first);
        booth.switches.holdAtPowerOn(0, second);
        booth.on().run(1).expect(screen).await("demo");
    }

    @Test
    void serviceSwitchSavesTheGameAndItsChangesShowAtOnce() {
        Booth booth =
                new Booth().playing().tap(HARD_DROP, SERVICE).expect("service").run(1);
        assertThat(booth.savedScores("marathon", "normal")).hasSize(1);

        assertThat(booth.tap(ROTATE_CW, RIGHT, ROTATE_CW).picture().brightness())
                .isEqualTo(65);
        booth.tap(RIGHT, RIGHT, RIGHT, ROTATE_CW, RIGHT, ROTATE_CW, SERVICE).expect("title");

        Booth expected = new Booth();
        expected.theme = "colour-blind";
        Frame title = expected.on().picture();
        title.setBrightness(65);
        assertThat(booth.picture().looksLike(title)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"FOUR_BUTTON, LEFT, RIGHT", "STICK_AB, ROTATE_CW, ROTATE_CCW", "KEYBOARD, ROTATE_CCW, ROTATE_CW"})
    void chordOpensTheServiceMenuOnlyAsTheFirstPressOfTheFirstSeconds(Scheme scheme, Button first, Button second) {
        Booth owner = Booth.with(scheme).on().run(5 * SECOND);
        owner.press(first).press(second).run(SECOND).expect("service");

        Booth late = Booth.with(scheme).on().run(10 * SECOND);
        assertThat(late.press(first).press(second).run(SECOND).screen()).isNotEqualTo("service");

        Booth masher = Booth.with(scheme).on().tap(first);
        assertThat(masher.press(first).press(second).run(SECOND).screen()).isNotEqualTo("service");
    }

    @Test
    void gameThatNeverBeginsGivesItsCreditsBack() {
        Booth booth = new Booth();
        booth.operator = COIN_PLAY;
        booth.on().tap(COIN, COIN, START).tapSecond(START).expect("countdown");
        assertThat(booth.store.ledger().credits()).isZero();
        assertThat(booth.tap(SERVICE, SERVICE).store.ledger().credits()).isEqualTo(2);

        booth.tap(START).flow.shutdown();
        assertThat(booth.store.ledger().credits()).isEqualTo(2);
        assertThat(booth.tap(START).await("play").tap(SERVICE).store.ledger().credits())
                .isOne();
    }

    @Test
    void twoFriendsMayTakeTheirTimeOverEachCoin() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(3);
        booth.on().tap(COIN, COIN, COIN, RIGHT).tapSecond(START).tap(START);
        for (int coin = 0; coin < 3; coin++) {
            booth.run(8 * SECOND).expect("coin").tap(COIN);
        }
        assertThat(booth.run(1).expect("countdown").match().players()).isEqualTo(2);
    }

    @Test
    void everyOtherRoundFeaturesAnotherGameThatHasScores() {
        Booth booth = new Booth().sized(10, 20).on();
        booth.menu("ENDLESS", "PRO").await("play").tap(HARD_DROP, SERVICE, SERVICE);
        booth.tap(RIGHT).expect("resume").menu("ULTRA", "NORMAL");
        booth.await("play").tap(HARD_DROP, SERVICE, SERVICE);
        booth.tap(START).await("play").tap(HARD_DROP, SERVICE, SERVICE);

        List<String> featured = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            featured.add(booth.await("best-replay").match().setup().mode().id());
            booth.await("scores");
        }
        assertThat(featured).containsExactly("marathon", "endless", "marathon", "ultra", "marathon");
    }

    @Test
    void tableOfTimesTellsHundredthsApartOnASmallPanel() {
        Booth first = sprintTable(60 * SECOND);
        Booth second = sprintTable(60 * SECOND + 1);
        boolean toldApart = false;
        while (first.screen().equals("scores")) {
            toldApart |= !first.run(1).picture().looksLike(second.run(1).picture());
        }
        assertThat(toldApart).isTrue();
    }

    private static Booth sprintTable(int ticks) {
        Booth booth = new Booth().on();
        booth.store.add(
                new Result(new TableId("sprint", "pro", 10, 20, ""), Ranking.SHORTEST_TIME, 0, 40, ticks), new byte[0]);
        return booth.await("scores");
    }

    private static List<String> oneRound(Booth booth) {
        List<String> screens = new ArrayList<>();
        String last = booth.screen();
        while (!screens.contains("title")) {
            if (!booth.run(1).screen().equals(last)) {
                last = booth.screen();
                screens.add(last);
            }
        }
        return screens;
    }

    @ParameterizedTest
    @CsvSource({
        "8, 32, false",
        "10, 20, false",
        "16, 16, false",
        "32, 32, true",
        "64, 32, true",
        "64, 64, true",
        "256, 128, true"
    })
    void demoSaysHowToStartBesideTheFieldOrElseAfterTheGame(int width, int height, boolean beside) {
        Booth free = new Booth().sized(width, height).on().await("demo");
        Booth paid = new Booth().sized(width, height);
        paid.operator = COIN_PLAY;
        paid.on().await("demo");
        int during = 0;
        int after = 0;
        for (int look = 1; free.run(SECOND / 2).screen().equals("demo"); look++) {
            boolean differs = !free.picture().looksLike(paid.run(SECOND / 2).picture());
            boolean playing = free.match().ticks() == look * SECOND / 2;
            during += differs && playing ? 1 : 0;
            after += differs && !playing ? 1 : 0;
        }
        assertThat(during).as("half seconds of PRESS against INSERT COIN").isBetween(beside ? 10 : 0, beside ? 50 : 0);
        assertThat(after).isEqualTo(beside ? 0 : 3);
    }

    @Test
    void openerEndsInAPerfectClearFromEitherSideAndEitherBotMayWinTheDuel() {
        Booth booth = new Booth().sized(64, 64).on();
        Set<Boolean> firstToMoveWon = new HashSet<>();
        for (int round = 0; round < 12 && firstToMoveWon.size() < 2; round++) {
            Match opener = booth.await("opener-demo").match();
            Match duel = booth.await("duel-demo").run(SECOND).match();
            int firstToMove =
                    duel.game(0).stats().pieces() > duel.game(1).stats().pieces() ? 0 : 1;
            booth.await("controls");
            assertThat(opener.game(0).lastLock().isPerfectClear()).isTrue();
            assertThat(opener.ticks()).isLessThan(10 * SECOND);
            if (duel.winner() != Match.NOBODY) {
                firstToMoveWon.add(duel.winner() == firstToMove);
            }
        }
        assertThat(firstToMoveWon).hasSize(2);
    }

    @Test
    void panelWithNoRoomForADuelOrTheOpenerPassesThemOver() {
        assertThat(oneRound(new Booth().sized(10, 20).on()))
                .containsExactly("demo", "opener-demo", "controls", "title");
        assertThat(oneRound(new Booth().sized(8, 32).on())).containsExactly("demo", "controls", "title");
    }

    @Test
    void recordIsShownFromItsBestStretch() {
        Booth booth = new Booth().sized(64, 64).playing();
        booth.run(40 * SECOND).playWell(15 * SECOND).topOut().run(1);
        Match replay = booth.on().await("best-replay").match();
        booth.run(SECOND);
        assertThat(replay.ticks()).isBetween(30 * SECOND, 40 * SECOND);
        assertThat(replay.game(0).stats().lines()).isZero();
        booth.await("scores");
        assertThat(replay.game(0).stats().lines()).isPositive();
    }
}
