package dev.wallkick.firmware.screen;

import static dev.wallkick.firmware.screen.Booth.SECOND;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Action;
import dev.wallkick.firmware.engine.Match;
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
    void startHeldForASecondRetriesAndRanksNothing() {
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
        assertThat(booth.savedScores("marathon", "normal")).isEmpty();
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
}
