package dev.wallkick.firmware.ui;

import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.HOLD;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.ROTATE_HALF;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.ui.game.SoloReport;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesetFlowTest {
    private static Booth inMode(Booth booth, Mode mode) {
        booth.mode = mode;
        return booth;
    }

    private static Booth on(Profile profile) {
        Booth booth = new Booth();
        booth.profile = profile;
        return booth;
    }

    @ParameterizedTest
    @CsvSource({
        "10, 20, classic arcade dig",
        "16, 16, classic arcade dig",
        "8, 32, classic dig",
        "8, 16, classic dig",
        "10, 15, ''",
        "12, 12, ''",
        "8, 10, ''"
    })
    void menuOffersAModeOnlyOnAFieldThatSuitsIt(int width, int height, String expected) {
        List<String> offered = new ArrayList<>();
        for (String group : List.of("SURVIVE", "TIMED")) {
            for (String card : new Booth()
                    .sized(width, height)
                    .on()
                    .menu(group)
                    .flow
                    .offer()
                    .cards()) {
                Booth booth = new Booth().sized(width, height).on().menu(group).turnTo(card);
                offered.add(booth.tap(START)
                        .expect("countdown")
                        .match()
                        .setup()
                        .mode()
                        .id());
            }
        }
        offered.retainAll(List.of("classic", "arcade", "dig"));
        assertThat(String.join(" ", offered)).isEqualTo(expected);
    }

    @Test
    void resultsLeaveOutALevelThatNeverChanges() {
        assertThat(SoloReport.facts(
                        inMode(new Booth(), Modes.ULTRA).playing().flow.round()))
                .extracting(Fact::label)
                .contains("LINES")
                .doesNotContain("LEVEL");
    }

    @Test
    void aModeThatTheMenuLeavesOutCannotBeLaunchedEither() {
        Booth booth = new Booth().sized(12, 12).on();

        assertThatThrownBy(() -> booth.flow.start(Modes.DIG))
                .hasMessage("dig needs a field at least 16 high, and this panel's is 10x12. Choose another mode.");
        booth.expect("title");
    }

    @Test
    void classicAsksForALevelIgnoresTheProfileAndKeepsOneTable() {
        Booth booth = inMode(on(Profile.EASY), Modes.CLASSIC)
                .on()
                .tap(RIGHT, ROTATE_CW, ROTATE_CW)
                .expect("menu-level");
        booth.tap(LEFT, ROTATE_CW).await("play");
        assertThat(booth.game().stats().level()).isEqualTo(19);
        assertThat(booth.game().rules().handling().das()).isEqualTo(16);
        assertThat(booth.tap(HARD_DROP).game().piece().facing()).isEqualTo(Facing.SPAWN);
        booth.topOut().await("title");
        assertThat(booth.savedScores("classic", "normal")).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"SOFT_DROP", "HARD_DROP"})
    void fourButtonsPlayClassicWithEitherDropWired(Button drop) {
        Booth booth = inMode(Booth.with(Scheme.FOUR_BUTTON), Modes.CLASSIC).playing();
        booth.press(drop).run(36).release(drop);
        assertThat(booth.game().piece().isResting()).isTrue();
        assertThat(booth.press(drop).run(2).game().stats().pieces()).isOne();
    }

    @Test
    void upOnAStickBlocksNoShiftWhereItDropsNothing() {
        Booth booth = inMode(Booth.with(Scheme.STICK_AB), Modes.ARCADE).playing();
        int x = booth.game().piece().x();
        assertThat(booth.press(HARD_DROP).tap(LEFT).game().piece().x()).isEqualTo(x - 1);
    }

    @Test
    void halfTurnButtonTurnsByHalf() {
        assertThat(new Booth().playing().tap(ROTATE_HALF).game().piece().facing())
                .isEqualTo(Facing.REVERSE);
    }

    @ParameterizedTest
    @CsvSource({"PRO, true", "NORMAL, false", "EASY, false"})
    void turnAndHoldHeldThroughTheCountdownApplyOnPro(Profile profile, boolean apply) {
        Booth booth = on(profile).on().tap(ROTATE_CW).expect("countdown");
        booth.press(ROTATE_CCW).press(HOLD).await("play");
        assertThat(booth.game().heldPiece() != null).isEqualTo(apply);
        assertThat(booth.game().piece().facing()).isEqualTo(apply ? Facing.LEFT : Facing.SPAWN);
    }

    @Test
    void turnThatIsStillDownTurnsTheNextPieceButNotOneThatAPauseHeldUp() {
        Booth booth = inMode(new Booth(), Modes.ARCADE)
                .playing()
                .press(ROTATE_CW)
                .press(SOFT_DROP)
                .run(30);
        assertThat(booth.release(SOFT_DROP).run(30).game().piece().facing()).isEqualTo(Facing.RIGHT);
        assertThat(booth.game().stats().pieces()).isOne();
        assertThat(booth.tap(START)
                        .expect("pause")
                        .tap(START)
                        .await("play")
                        .game()
                        .piece()
                        .facing())
                .isEqualTo(Facing.RIGHT);
    }

    @Test
    void digIsRankedByItsTime() {
        Booth booth = inMode(new Booth(), Modes.DIG).playing().playWell(120 * Booth.SECOND);
        int ticks = booth.match().ticks();
        assertThat(booth.match().isCompleted()).isTrue();
        assertThat(booth.await("title").savedScores("dig", "normal"))
                .singleElement()
                .matches(score -> score.ticks() == ticks);
    }
}
