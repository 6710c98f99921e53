package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.visit.Wins;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Edge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PauseTest {
    @Test
    void timeStandsStillUntilTheCountAfterAPauseHasRun() {
        Booth booth = new Booth().playing().run(10).tap(START).run(10 * SECOND).expect("pause");
        booth.tap(START).expect("countdown").await("play");
        assertThat(booth.match().ticks()).isEqualTo(10);
    }

    @Test
    void buttonsReleasedDuringAPauseAreNotLeftDown() {
        Booth booth = new Booth().playing().press(LEFT).press(SOFT_DROP).run(2).tap(START);
        booth.release(LEFT).release(SOFT_DROP).tap(START).await("play").run(SECOND);
        for (int action = 0; action < Action.COUNT; action++) {
            assertThat(booth.game().controls().isHeld(action)).isFalse();
        }
        assertThat(booth.flow.replaySoFar().reachesItsResult()).isTrue();
    }

    @Test
    void countChargesAutoShiftAndTheReplayAgrees() {
        Booth booth = new Booth()
                .playing()
                .tap(START, START)
                .press(LEFT)
                .await("play")
                .run(5);
        assertThat(booth.game().piece().x()).isZero();
        assertThat(booth.flow.replaySoFar().reachesItsResult()).isTrue();
    }

    @Test
    void startHeldForASecondRetriesAndKeepsTheScore() {
        Booth booth = new Booth().playing().tap(HARD_DROP);
        Match first = booth.match();
        booth.press(START)
                .run(SECOND - 1)
                .expect("pause")
                .run(1)
                .expect("countdown")
                .release(START)
                .await("play");
        assertThat(booth.match()).isNotSameAs(first);
        assertThat(booth.savedScores("marathon", "normal")).hasSize(1);
        assertThat(booth.store.ledger().plays()).isOne();
    }

    @Test
    void proRetriesWithinASecondAndAHalf() {
        Booth booth = new Booth();
        booth.profile = Profile.PRO;
        Match first = booth.playing().match();
        assertThat(booth.press(START).run(3 * SECOND / 2).expect("play").match())
                .isNotSameAs(first);
    }

    @Test
    void quittingKeepsTheScoreAndShowsTheResults() {
        Booth booth = new Booth()
                .playing()
                .tap(HARD_DROP, START, LEFT, ROTATE_CW)
                .expect("results")
                .run(1);
        assertThat(booth.savedScores("marathon", "normal")).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void pauseFromOutsideCanBeResumedInEveryScheme(Scheme scheme) {
        Booth booth = Booth.with(scheme).on();
        booth.flow.pause();
        booth.expect("title").tap(ROTATE_CW).await("play").flow.pause();
        booth.expect("pause").tap(ROTATE_CW).await("play");
    }

    @Test
    void withNoStartButtonOnlyProPausesOnTheHeldChord() {
        Booth.with(Scheme.FOUR_BUTTON)
                .playing()
                .press(LEFT)
                .press(RIGHT)
                .run(2 * SECOND)
                .expect("play");
        Booth pro = Booth.with(Scheme.FOUR_BUTTON);
        pro.profile = Profile.PRO;
        pro.playing().press(LEFT).press(RIGHT).run(SECOND).expect("pause");
    }

    @Test
    void forgottenPauseEndsTheVisitAndKeepsTheScore() {
        Booth booth = new Booth().playing().tap(HARD_DROP, START).await("title").run(1);
        assertThat(booth.savedScores("marathon", "normal")).hasSize(1);
    }

    @Test
    void retryAfterATopScoreStillAsksForItsName() {
        Booth booth = new Booth().playing().playWell(10 * SECOND);
        booth.press(START)
                .await("initials")
                .release(START)
                .run(SECOND)
                .tap(START)
                .run(1);
        assertThat(booth.savedScores("marathon", "normal").get(0).name()).isEqualTo("AAA");
    }

    @Test
    void paidRetrySpendsACreditOnlyOnASecondPress() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(1);
        booth.on()
                .tap(COIN, COIN, START)
                .await("play")
                .press(START)
                .run(5 * SECOND)
                .expect("menu-again");
        assertThat(booth.store.ledger().credits()).isOne();
        booth.release(START).tap(START).expect("countdown");
        assertThat(booth.store.ledger().credits()).isZero();
    }

    @Test
    void onePlayerCannotRetryVersusForTwo() {
        Booth booth = paidVersus();
        Match match = booth.match();
        booth.press(START)
                .run(5 * SECOND)
                .release(START)
                .tap(RIGHT, START, START)
                .expect("pause");
        assertThat(booth.tap(LEFT).tapSecond(START).await("play").match()).isSameAs(match);
        assertThat(booth.store.ledger().credits()).isEqualTo(2);
    }

    @Test
    void versusRetriesWhenTheOtherSaysYesOrHoldsStartToo() {
        paidVersus()
                .press(START)
                .run(SECOND)
                .release(START)
                .tapSecond(RIGHT)
                .tapSecond(START)
                .expect("menu-again");
        Booth both = paidVersus().press(START).run(10);
        both.flow.edge(Edge.of(1, START, true));
        assertThat(both.run(SECOND).expect("menu-again").store.ledger().credits())
                .isEqualTo(2);
    }

    @Test
    void quittingVersusGivesTheOtherPlayerTheWin() {
        assertThat(paidVersus().tap(START, LEFT, ROTATE_CW).flow.round().wins()).isEqualTo(new Wins(0, 1));
    }

    private static Booth paidVersus() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(1);
        return booth.on().tap(COIN, COIN, COIN, COIN, START).tapSecond(START).await("play");
    }
}
