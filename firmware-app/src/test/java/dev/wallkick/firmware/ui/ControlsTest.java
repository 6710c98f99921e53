package dev.wallkick.firmware.ui;

import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.HOLD;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ControlsTest {
    @Test
    void wiredButtonsChooseTheScheme() {
        assertThat(Scheme.forWired(Set.of())).isEqualTo(Scheme.KEYBOARD);
        assertThat(Scheme.forWired(Set.of(Button.COIN, Button.SERVICE))).isEqualTo(Scheme.KEYBOARD);
        assertThat(Scheme.forWired(Set.of(LEFT, RIGHT, ROTATE_CW, SOFT_DROP))).isEqualTo(Scheme.FOUR_BUTTON);
        assertThat(Scheme.forWired(Set.of(LEFT, RIGHT, ROTATE_CW, SOFT_DROP, HARD_DROP)))
                .isEqualTo(Scheme.FOUR_BUTTON);
        assertThat(Scheme.forWired(EnumSet.range(LEFT, ROTATE_CCW))).isEqualTo(Scheme.STICK_AB);
        assertThat(Scheme.forWired(EnumSet.allOf(Button.class))).isEqualTo(Scheme.STICK_FULL);
    }

    @Test
    void firstButtonOfAChordActsAtOnceAndTheSwapDiscardsItsMove() {
        Booth booth = Booth.with(Scheme.FOUR_BUTTON).playing();
        Piece first = booth.game().piece().piece();
        int spawnX = x(booth);

        assertThat(x(booth.press(LEFT))).isEqualTo(spawnX - 1);
        booth.run(PlayerControls.CHORD_TICKS).press(RIGHT).run(30);

        assertThat(booth.game().heldPiece()).isEqualTo(first);
        assertThat(x(booth))
                .isEqualTo(booth.game().rules().spawnX(booth.game().piece().piece()));
    }

    @Test
    void bothTurnButtonsHoldOnAStickWithNoHoldButton() {
        Booth booth = Booth.with(Scheme.STICK_AB).playing().press(ROTATE_CCW).press(ROTATE_CW);
        assertThat(booth.game().heldPiece()).isNotNull();
        assertThat(facing(booth)).isEqualTo(Facing.SPAWN);
    }

    @Test
    void buttonsTooFarApartAreNoChord() {
        Booth booth = Booth.with(Scheme.STICK_AB).playing();
        booth.press(ROTATE_CW).run(PlayerControls.CHORD_TICKS + 1).press(ROTATE_CCW);
        assertThat(booth.game().heldPiece()).isNull();
    }

    @Test
    void chordWhoseHoldWouldBeRefusedLeavesThePieceAsItWas() {
        Booth booth = Booth.with(Scheme.STICK_AB).playing().tap(HOLD);
        assertThat(facing(booth.press(ROTATE_CW).press(ROTATE_CCW))).isEqualTo(Facing.SPAWN);
    }

    @Test
    void chordIsOffWhenSwitchedOffOrWhenHoldHasAButton() {
        Booth off = Booth.with(Scheme.FOUR_BUTTON);
        off.holdChord = false;
        assertThat(off.playing().press(LEFT).press(RIGHT).game().heldPiece()).isNull();
        Booth full = Booth.with(Scheme.STICK_FULL).playing();
        assertThat(full.press(ROTATE_CW).press(ROTATE_CCW).game().heldPiece()).isNull();
    }

    @Test
    void dropLocksALandedPieceOnlyOnAFreshPress() {
        Booth booth = Booth.with(Scheme.FOUR_BUTTON).playing().press(SOFT_DROP);
        while (!booth.game().piece().isResting()) {
            booth.run(1);
        }
        assertThat(pieces(booth.run(5))).isZero();

        assertThat(pieces(booth.release(SOFT_DROP).press(SOFT_DROP))).isOne();

        int nextY = booth.run(10).game().piece().y();
        assertThat(booth.run(20).game().piece().y())
                .as("the next piece, with Drop still down")
                .isEqualTo(nextY);
    }

    @ParameterizedTest
    @EnumSource(names = {"STICK_AB", "STICK_FULL"})
    void upThroughADiagonalAndBackDropsOnePieceAndShiftsNone(Scheme scheme) {
        Booth booth = Booth.with(scheme).playing();
        booth.press(HARD_DROP).run(8).press(RIGHT).run(2).release(RIGHT).run(10).release(HARD_DROP);
        assertThat(pieces(booth)).isOne();
        assertThat(x(booth))
                .isEqualTo(booth.game().rules().spawnX(booth.game().piece().piece()));
    }

    @Test
    void brushingUpWhileShiftingDropsNothing() {
        Booth booth = Booth.with(Scheme.STICK_FULL).playing();
        booth.press(RIGHT)
                .run(2)
                .press(HARD_DROP)
                .run(10)
                .release(RIGHT)
                .run(2)
                .release(HARD_DROP)
                .run(10);
        assertThat(pieces(booth)).isZero();
    }

    @Test
    void rollingFromASideToUpDropsOnce() {
        Booth booth = Booth.with(Scheme.STICK_FULL).playing();
        booth.press(RIGHT).press(HARD_DROP).release(RIGHT).run(PlayerControls.STRAIGHT_UP_TICKS);
        assertThat(pieces(booth)).isOne();
        assertThat(pieces(booth.run(30))).isOne();
    }

    @Test
    void rollingFromUpToASideShifts() {
        Booth booth = Booth.with(Scheme.STICK_FULL).playing().press(HARD_DROP).run(10);
        int spawnX = x(booth);
        assertThat(x(booth.press(RIGHT).release(HARD_DROP))).isEqualTo(spawnX + 1);
    }

    @Test
    void keyboardDropsWhileADirectionIsHeld() {
        assertThat(pieces(new Booth().playing().press(LEFT).run(12).press(HARD_DROP)))
                .isOne();
    }

    @Test
    void onEasyUpTurnsAndNeverMasksTheTurnButton() {
        Booth booth = Booth.with(Scheme.STICK_FULL);
        booth.profile = Profile.EASY;
        assertThat(facing(booth.playing().press(HARD_DROP))).isEqualTo(Facing.RIGHT);
        assertThat(facing(booth.tap(ROTATE_CW))).isEqualTo(Facing.REVERSE);
        assertThat(pieces(booth)).isZero();
    }

    @Test
    void proShiftsToTheWallAtOnceAndHasNoDelayBetweenPieces() {
        Booth booth = new Booth();
        booth.profile = Profile.PRO;
        assertThat(x(booth.playing().press(LEFT).run(7))).isZero();
        assertThat(booth.tap(HARD_DROP).game().hasPiece()).isTrue();
    }

    @Test
    void pressThatStartsAGameDoesNotAlsoPlayIt() {
        Booth booth = new Booth().on().press(SOFT_DROP).await("play").run(30).release(SOFT_DROP);
        assertThat(booth.game().stats().score()).isZero();
    }

    @Test
    void diagonalMovesAMenuOneStep() {
        Booth booth = Booth.with(Scheme.STICK_AB).on().tap(RIGHT);
        booth.press(RIGHT).tap(SOFT_DROP).release(RIGHT).tap(ROTATE_CW, ROTATE_CW, ROTATE_CW);
        assertThat(booth.match().setup().mode().id()).isEqualTo("sprint");
    }

    private static int x(Booth booth) {
        return booth.game().piece().x();
    }

    private static int facing(Booth booth) {
        return booth.game().piece().facing();
    }

    private static int pieces(Booth booth) {
        return booth.game().stats().pieces();
    }
}
