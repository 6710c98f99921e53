package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.api.Test;

class LockDownTest {
    private static final String FOURTEEN_MOVES = "left 29 right 29 ".repeat(7).strip();

    @Test
    void landedPieceLocksAfterHalfASecond() {
        Play play = Play.on("", "T").play("down 29");
        assertThat(play.pieces()).isZero();
        assertThat(play.game.lockTimer().framesLeft()).isEqualTo(1);
        assertThat(play.play("1").pieces()).isEqualTo(1);
        assertThat(play.game.report().has(Report.HARD_DROPPED)).isFalse();
    }

    @Test
    void fourteenMovesStallAndTheFifteenthLocksForEveryPiece() {
        Play play = Play.on("", "OO");
        for (int piece = 0; piece < 2; piece++) {
            play.play("down " + FOURTEEN_MOVES);
            assertThat(play.pieces()).isEqualTo(piece);
            assertThat(play.game.lockTimer().movesLeft()).isEqualTo(1);
            assertThat(play.play(piece == 0 ? "cw" : "left").pieces()).isEqualTo(piece + 1);
        }
    }

    @Test
    void movesBeforeLandingAndBlockedMovesAreFree() {
        Play play = Play.on("", "O").play("left right ".repeat(10) + "left left left left down 20 left");
        assertThat(play.game.lockTimer().movesLeft()).isEqualTo(15);
        assertThat(play.play("10").pieces()).isEqualTo(1);
    }

    @Test
    void onlyANewLowestRowGivesTheMovesBack() {
        Play play = Play.on("....#.....", "O").play("down " + "left right ".repeat(6) + "right");
        assertThat(play.game.lockTimer().movesLeft()).isEqualTo(2);
        assertThat(play.play("soft").game.lockTimer().movesLeft()).isEqualTo(15);

        // A floor kick lifts the T, and falling back to the same row earns nothing.
        play = Play.on("", "T").play("down cw ccw");
        assertThat(play.bottom()).isEqualTo(1);
        assertThat(play.play("soft").game.lockTimer().movesLeft()).isEqualTo(13);
    }

    @Test
    void shiftOntoALedgeLandsThePieceAndAKickDownwardGivesTheMovesBack() {
        Play play = Play.on("...#......\n".repeat(19), "O").play("left");
        assertThat(play.play("left").game.lockTimer().movesLeft()).isEqualTo(14);

        play = Play.on(SpinTest.TRIPLE_SLOT, "T").play(SpinTest.INTO_TRIPLE_SLOT);
        assertThat(play.game.lockTimer().movesLeft()).isEqualTo(15);
    }

    @Test
    void pieceOutOfMovesInTheAirLocksAsItLands() {
        Play play = Play.on("", "T").play("down " + "left right ".repeat(6) + "left cw ccw left right");
        assertThat(play.game.lockTimer().movesLeft()).isZero();
        assertThat(play.pieces()).isZero();
        assertThat(play.play("soft").pieces()).isEqualTo(1);
    }

    @Test
    void slidingOverAGapCannotStallForEver() {
        Play play = Play.on("#####..###", "O").play("down " + "right 10 left 10 ".repeat(8) + "30");
        assertThat(play.pieces()).isEqualTo(1);
    }

    @Test
    void pieceThatIsKickedUpAgainAndAgainWithoutLandingFallsAndLocksAtTheThirtieth() {
        Play play = Play.on("", "I")
                .play("soft ".repeat(18) + "cw ccw left soft soft ".repeat(29).strip());
        assertThat(play.pieces()).isZero();
        assertThat(play.game.lockTimer().movesLeft()).isEqualTo(15);
        assertThat(play.play("cw").pieces()).isEqualTo(1);
        assertThat(play.lock().bottom()).isZero();
    }

    @Test
    void instantSlideIsOneMove() {
        Rules instant = Rules.STANDARD.withHandling(new Handling(0, 0, 20, 30, 0, 0));
        Play play = Play.on(instant, "", "O").play("down +left 5 -left +right 5");
        assertThat(play.x()).isEqualTo(8);
        assertThat(play.game.lockTimer().movesLeft()).isEqualTo(11);
    }

    @Test
    void lateHardDropIsNotTakenOutOnTheNextPiece() {
        assertThat(Play.on("", "TT").play("down 30 9 drop").pieces()).isEqualTo(1);
        assertThat(Play.on("", "TT").play("down 30 10 drop").pieces()).isEqualTo(2);
        assertThat(Play.on("", "TT").play("drop drop").pieces()).isEqualTo(2);

        Rules slowEntry = Rules.STANDARD.withHandling(new Handling(10, 2, 20, 30, 12, 0));
        Play play = Play.on(slowEntry, "", "TT").play("down 30 2 +drop 40");
        assertThat(play.pieces()).isEqualTo(1);
        assertThat(play.play("-drop +drop").pieces()).isEqualTo(2);
    }

    @Test
    void withoutATimerOnlyAHardDropLocks() {
        Rules untimed = Rules.STANDARD.withHandling(new Handling(10, 2, 20, Handling.NO_LOCK_TIMER, 0, 0));
        Play play = Play.on(untimed, "", "O").play("down " + "left right ".repeat(20) + "70000");
        assertThat(play.pieces()).isZero();
        assertThat(play.play("drop").pieces()).isEqualTo(1);
    }

    @Test
    void noLockDelayLocksOnTheFirstTickAtRest() {
        Rules hasty = Rules.STANDARD.withHandling(new Handling(10, 2, 20, 0, 0, 0));
        assertThat(Play.on(hasty, "", "O").play("down 1").pieces()).isEqualTo(1);
    }
}
