package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitialActionsTest {
    private static final Rules INITIAL = Rules.STANDARD.withHandling(Handling.NORMAL.withInitialActions(true));
    private static final Rules INITIAL_AT_ONCE = Rules.STANDARD.withHandling(Play.NO_DELAYS.withInitialActions(true));

    private static String inPlayAndHeld(Rules rules, String moves) {
        Play play = Play.on(rules, "", "OTJL").play(moves);
        return "" + play.game.piece().piece() + Facing.letter(play.facing()) + " " + play.game.heldPiece();
    }

    @ParameterizedTest
    @CsvSource({
        "drop 1 cw hold 5, JR T",
        "drop 1 +cw +hold 5, JR T",
        "drop 1 hold cw 5, JR T",
        "drop 5 half hold 1, J2 T",
        "drop 1 cw 1 hold 4, J0 T",
        "drop 1 cw 1 ccw hold 4, JL T"
    })
    void turnAndHoldPressedTogetherBetweenPiecesTurnThePieceThatComesIntoPlay(String moves, String expected) {
        assertThat(inPlayAndHeld(Rules.STANDARD, moves)).isEqualTo(expected);
    }

    @Test
    void underTheFirstReleasesRulesThatTurnStillGoesIntoHold() {
        assertThat(inPlayAndHeld(Rules.named("modern-1"), "drop 1 cw hold 5")).isEqualTo("J0 T");
    }

    @ParameterizedTest
    @CsvSource({
        "+cw drop 6, T0 null, TR null",
        "+half drop 6, T0 null, T2 null",
        "drop 1 +ccw 5, TL null, TL null",
        "drop 1 cw +cw 5, T2 null, T2 null",
        "drop 1 +cw 1 +hold 4, J0 T, JR T",
        "drop 1 +cw 1 hold 4, J0 T, JR T",
        "+hold drop 6, J0 O, O0 J",
        "+cw hold, T0 O, TR O",
        "+cw drop 1 -cw 5, T0 null, T0 null"
    })
    void buttonThatIsDownActsOnceOnTheEnteringPieceIfThatIsChosen(String moves, String without, String with) {
        assertThat(inPlayAndHeld(Rules.STANDARD, moves)).isEqualTo(without);
        assertThat(inPlayAndHeld(INITIAL, moves)).isEqualTo(with);
    }

    @Test
    void theyWorkWithNoDelayBetweenPiecesAndCountAsAPress() {
        assertThat(inPlayAndHeld(INITIAL_AT_ONCE, "+hold +ccw drop")).isEqualTo("OL J");
        assertThat(Play.on(INITIAL_AT_ONCE, "", "OT")
                        .play("+cw drop drop")
                        .lock()
                        .presses())
                .isEqualTo(1);
    }

    @Test
    void initialHoldSavesAGameWhoseNextPieceHasNoRoom() {
        String tower = "......#...\n".repeat(21);
        assertThat(Play.on(INITIAL, tower, "OIO").play("left drop 6").match.isOver())
                .isTrue();
        assertThat(Play.on(INITIAL, tower, "OIO")
                        .play("left drop +hold 6")
                        .match
                        .isOver())
                .isFalse();
    }
}
