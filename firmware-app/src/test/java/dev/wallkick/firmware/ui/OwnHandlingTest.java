package dev.wallkick.firmware.ui;

import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.OwnHandling.Setting;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OwnHandlingTest {
    /** Handling comes just before the scores, which are last. */
    private static Booth openHandling(Booth booth) {
        return booth.tap(RIGHT).expect("menu-mode").pick("HANDLING");
    }

    /** BAA shortens the delay by three frames, and ends up on the list of settings. */
    private static Booth shortenDelay(Booth booth) {
        openHandling(booth.on())
                .expect("sign-in")
                .tap(RIGHT, ROTATE_CW, ROTATE_CW, ROTATE_CW)
                .expect("menu-handling");
        return booth.tap(ROTATE_CW)
                .expect("menu-value")
                .tap(LEFT, LEFT, LEFT, ROTATE_CW)
                .expect("tryout");
    }

    private static Handling handling(Booth booth) {
        return booth.game().rules().handling();
    }

    @ParameterizedTest
    @EnumSource
    void changeIsTriedOnAPieceAndThenPlayedWithOnAnyPanel(Scheme scheme) {
        Booth booth = shortenDelay(Booth.with(scheme));
        int x = booth.game().piece().x();
        int y = booth.game().piece().y();
        assertThat(booth.press(LEFT).run(6).game().piece().x()).isEqualTo(x - 1);
        assertThat(booth.run(1).game().piece().x()).isEqualTo(x - 2);
        assertThat(booth.release(LEFT).run(2 * Booth.SECOND).game().piece().y()).isEqualTo(y);

        booth.run(Booth.SECOND).expect("menu-handling").tap(LEFT, ROTATE_CW).expect("menu-mode");
        booth.pick("MARATHON").tap(ROTATE_CW, ROTATE_CW).await("play");
        assertThat(handling(booth).das()).isEqualTo(7);
        assertThat(booth.store.ledger().plays()).as("a try is no game").isZero();
    }

    @Test
    void itOutlastsAPowerCutUnderTheInitialsAndAStrangerGetsTheDefaults() {
        Booth booth = shortenDelay(new Booth()).await("title");
        assertThat(handling(booth.tap(ROTATE_CW).await("play")).das()).isEqualTo(10);

        openHandling(booth.on()).expect("sign-in").tap(ROTATE_CW, START).await("play");
        assertThat(handling(booth).das()).isEqualTo(7);

        openHandling(booth.on())
                .tap(LEFT, ROTATE_CW)
                .expect("sign-in")
                .tap(START, LEFT, START)
                .await("play");
        assertThat(handling(booth).das()).as("for AAA").isEqualTo(10);
    }

    @Test
    void whatWasLeftAloneFollowsTheProfileAndTheBotKeepsItsOwn() {
        Booth booth = new Booth();
        booth.profile = Profile.PRO;
        booth.mode = Modes.VERSUS;
        booth.on().store.keepNote("handling", "BAA", "3 - - 0");
        booth.store.keepNote("handling", "players", "BAA");
        booth.menu("HANDLING").expect("sign-in");
        booth.tap(ROTATE_CW, START).await("play");
        assertThat(handling(booth))
                .extracting(Handling::das, Handling::arr, Handling::entryDelay, Handling::hasInitialActions)
                .containsExactly(3, 0, 0, false);
        assertThat(booth.match().game(1).rules().handling().das()).isEqualTo(7);
    }

    @Test
    void drillsArePlayedWithItToo() {
        Booth booth = shortenDelay(new Booth()).tap(START).tap(LEFT, ROTATE_CW).expect("menu-mode");
        booth.pick("LEARN").tap(START).await("play");

        assertThat(booth.match().setup().mode()).isSameAs(Modes.DRILL);
        assertThat(handling(booth))
                .extracting(Handling::das, Handling::lockDelay)
                .containsExactly(7, 90);
    }

    @Test
    void resetForgetsTheHandlingAndKeepsTheName() {
        Booth booth = shortenDelay(new Booth()).tap(START).expect("menu-handling");
        assertThat(booth.store.note("handling", "BAA")).isEqualTo("7 - - -");
        booth.pick("RESET");
        assertThat(booth.store.note("handling", "BAA")).isEmpty();
        assertThat(booth.store.recentPlayers()).containsExactly("BAA");
    }

    @Test
    void noteWithValuesOfAnotherReleaseKeepsThoseThatAreKnown() {
        Booth booth = new Booth().on();
        booth.store.keepNote("handling", "ZED", "9999 0 x 1 7");
        assertThat(OwnHandling.load(booth.store, "ZED").over(Handling.NORMAL))
                .usingRecursiveComparison()
                .isEqualTo(Handling.NORMAL.withSpeeds(10, 0, 20).withInitialActions(true));
    }

    @Test
    void listHoldsTheFifteenLatestPlayersAndTheOthersKeepTheirHandling() {
        Booth booth = new Booth().on();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            new OwnHandling("A " + letter).with(Setting.REPEAT, 1).save(booth.store);
            booth.store.meet("A " + letter);
        }
        assertThat(booth.store.recentPlayers()).hasSize(15).startsWith("A Z", "A Y");
        assertThat(OwnHandling.load(booth.store, "A A").value(Setting.REPEAT, Handling.NORMAL))
                .isOne();
    }

    @Test
    void tryEndsAfterHalfAMinuteHoweverBusy() {
        Booth booth = shortenDelay(new Booth());
        for (int second = 0; second < 30; second++) {
            booth.expect("tryout").tap(ROTATE_CW).run(Booth.SECOND);
        }
        booth.expect("menu-handling");
    }
}
