package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.visit.PlayableDrills;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillFlowTest {
    @Test
    void failedTryRestartsAtOnceAndTheThirdBringsADemonstrationThatSucceeds() {
        Booth booth = inFirstDrill(new Booth());
        for (int failure = 0; failure < 2; failure++) {
            booth.topOut().expect("drill-missed").run(SECOND / 3).expect("play");
        }
        Match demonstration =
                booth.topOut().run(SECOND / 3).expect("drill-demo").match();
        booth.await("play");
        assertThat(demonstration.isCompleted()).isTrue();
    }

    @Test
    void fourButtonsCanAskForTheSolutionAndLeave() {
        Booth booth = inFirstDrill(Booth.with(Scheme.FOUR_BUTTON));
        holdChord(booth)
                .tap(RIGHT, ROTATE_CW)
                .expect("drill-demo")
                .run(2 * SECOND)
                .tap(SOFT_DROP)
                .expect("play");
        holdChord(booth).tap(LEFT, ROTATE_CW).expect("title");
    }

    @ParameterizedTest
    @CsvSource({"KEYBOARD, 10, 20", "STICK_AB, 16, 16", "FOUR_BUTTON, 10, 20", "FOUR_BUTTON, 8, 16"})
    void everyDrillOnOfferCanBeSolvedWithTheButtonsAndLeadsToTheNext(Scheme scheme, int width, int height) {
        Booth booth = inFirstDrill(Booth.with(scheme).sized(width, height));
        int solved = 0;
        while (!booth.screen().equals("results")) {
            Match match = booth.await("play").match();
            if (match.setup().scenario().allowsHold()) {
                break;
            }
            Solver solver =
                    new Solver(match.setup(), scheme == Scheme.FOUR_BUTTON ? Turns.CLOCKWISE_ONLY : Turns.BOTH_WAYS);
            assertThat(solver.finish()).isEqualTo(Solver.Status.SOLVED);
            booth.follow(solver.solution().demonstrate(match), 120 * SECOND)
                    .expect("drill-solved")
                    .run(2 * SECOND);
            solved++;
        }
        int shipped = Drills.shipped().size();
        assertThat(solved).isBetween(scheme == Scheme.FOUR_BUTTON ? shipped / 2 : shipped, shipped);
    }

    @Test
    void smallestCabinetWithNoKicksStillHasADrillButNoneThatNeedsAKick() {
        int[][] noKicks = new int[KickTable.TURNS][2];
        Rules rules = Rules.STANDARD.withField(8, 16, 2).withKicks(new KickTable(noKicks, noKicks));
        assertThat(new PlayableDrills(rules, Turns.CLOCKWISE_ONLY, true, List.of(), new Booth().on().store, 1).all())
                .extracting(Drill::name)
                .contains("Tuck")
                .doesNotContain("Wall kick");
    }

    @Test
    void drillLeftAloneTimesOut() {
        inFirstDrill(new Booth()).run(20 * SECOND).expect("play").await("title");
    }

    @ParameterizedTest
    @CsvSource({"10, 20", "8, 32", "16, 16", "32, 16", "32, 32"})
    void introStaysUntilItsHintHasScrolledPast(int width, int height) {
        Booth booth =
                new Booth().sized(width, height).on().menu("LEARN", "KICKS").tap(ROTATE_CW);
        booth.run(Canvas.scrollTicks(Drills.shipped().get(0).hint(), width) - 1).expect("drill-intro");
        booth.tap(ROTATE_CW).expect("play");
    }

    @Test
    void demonstrationOnEasyLowersThePieceAsFourButtonsDo() {
        Booth easy = Booth.with(Scheme.STICK_FULL);
        easy.profile = Profile.EASY;
        Booth fourButtons = Booth.with(Scheme.FOUR_BUTTON);
        inFirstDrill(easy).tap(Button.START, RIGHT, ROTATE_CW).expect("drill-demo");
        inFirstDrill(fourButtons).tap(Button.START, RIGHT, ROTATE_CW);
        while (easy.screen().equals("drill-demo")) {
            assertThat(easy.picture().looksLike(fourButtons.picture())).isTrue();
            easy.run(1);
            fourButtons.run(1);
        }
    }

    private static Booth inFirstDrill(Booth booth) {
        return booth.on()
                .menu("LEARN", "KICKS")
                .expect("menu-drill")
                .tap(ROTATE_CW)
                .await("play");
    }

    private static Booth holdChord(Booth booth) {
        return booth.press(LEFT)
                .press(RIGHT)
                .run(SECOND)
                .expect("pause")
                .release(LEFT)
                .release(RIGHT);
    }
}
