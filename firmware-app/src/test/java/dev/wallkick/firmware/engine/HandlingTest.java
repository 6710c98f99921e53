package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.AutoShift;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandlingTest {
    private static Play withShift(int das, int arr) {
        return Play.on(Rules.STANDARD.withHandling(new Handling(das, arr, 20, 30, 6, 18)), "", "TTT");
    }

    @ParameterizedTest
    @CsvSource({
        // das, arr, moves, the T's column, which starts at 3
        "10, 2, +right,                          4",
        "10, 2, +right 9,                        4",
        "10, 2, +right 10,                       5",
        "10, 2, +right 11,                       5",
        "10, 2, +right 12,                       6",
        "10, 2, +left 10,                        1",
        "10, 2, +right 9 -right 20,              4",
        "10, 2, +right +right,                   4",
        "10, 0, +right 9,                        4",
        "10, 0, +right 10,                       7",
        "0,  0, +left 1,                         0",
        "10, 2, +right 30 +left 9,               6",
        "10, 2, +right 30 +left 10,              5",
        "10, 2, +right 30 +left 2 -left 2,       7",
        "10, 2, +left 30 +right 2 -right 2,      0",
        "10, 2, +right 30 +left -right 10,       5",
        "10, 2, +right charge 1,                 5",
        "10, 2, +right charge 2,                 5",
        "10, 0, +left charge 1,                  0",
        "10, 2, charge +right 9,                 4",
        "10, 2, +charge +right -charge 9,        4",
        "10, 0, drop +right 9,                   4",
        "10, 0, drop +right 10,                  7",
    })
    void autoShift(int das, int arr, String moves, int column) {
        assertThat(withShift(das, arr).play(moves).x()).isEqualTo(column);
    }

    @Test
    void chargeShowsForTheInspector() {
        Play play = withShift(10, 2).play("+left");
        AutoShift shift = play.game.controls().autoShift();
        assertThat(play.game.report().has(Report.SHIFTED)).isTrue();
        play.play("4");
        assertThat(shift.charge()).isEqualTo(4);
        assertThat(shift.direction()).isEqualTo(-1);
        play.play("7");
        assertThat(shift.charge()).isEqualTo(10);
        play.play("-left");
        assertThat(shift.charge()).isZero();
        assertThat(shift.direction()).isZero();
    }

    @Test
    void pressesWithinOneFrameActInTheirOrder() {
        assertThat(Play.on(Rules.STANDARD, "", "I").play("+drop +left").picture())
                .isEqualTo("...IIII...");
        assertThat(Play.on(Rules.STANDARD, "", "I").play("+left +drop").picture())
                .isEqualTo("..IIII....");
    }

    @Test
    void nextPieceEntersAfterTheDelays() {
        Play play = Play.on(Rules.STANDARD, "###....###", "IO").play("drop 23");
        assertThat(play.game.hasPiece()).isFalse();
        assertThat(play.play("1").game.report().has(Report.SPAWNED)).isTrue();
        assertThat(play.play("drop 5").game.hasPiece()).isFalse();
        assertThat(play.play("1").game.hasPiece()).isTrue();
    }

    @Test
    void pressesBetweenPiecesAreKeptInOrderButDropsAreNot() {
        Play play = Play.on(Rules.STANDARD, "", "OTJL").play("drop left hold cw right drop soft 6");
        assertThat(play.pieces()).isEqualTo(1);
        assertThat(play.game.heldPiece()).isEqualTo(Piece.T);
        assertThat(play.game.piece().facing()).isEqualTo(Facing.RIGHT);
        assertThat(play.x()).isEqualTo(4);
        assertThat(play.game.piece().y()).isEqualTo(18);
        assertThat(play.play("drop 6").x()).as("they act only once").isEqualTo(3);
    }

    @Test
    void floodOfPressesBetweenPiecesKeepsTheFirstThirtyTwo() {
        Play play = Play.on(Rules.STANDARD, "", "OT").play("drop " + "cw ".repeat(31) + "left left 6");
        assertThat(play.x()).isEqualTo(2);
    }

    @Test
    void keptPressesActBeforeTheFastestGravity() {
        Play play = Play.on(Rules.STANDARD.withStartLevel(20), "", "OO").play("drop left left 6");
        assertThat(play.bottom()).isZero();
    }

    @Test
    void holdSwapsOncePerLockAndARefusalChangesNothing() {
        Play play = Play.on("", "TOIS").play("cw left +hold");
        assertThat(play.game.report().has(Report.HELD)).isTrue();
        assertThat(play.game.piece().piece()).isEqualTo(Piece.O);
        long before = play.play("-hold left").match.hash();
        assertThat(play.play("+hold").match.hash()).isEqualTo(before);
        assertThat(play.game.report().isEmpty()).isTrue();

        play.play("-hold drop hold");
        assertThat(play.game.heldPiece()).isEqualTo(Piece.I);
        assertThat(play.game.piece().piece()).isEqualTo(Piece.T);
        assertThat(play.game.piece().facing()).isEqualTo(Facing.SPAWN);
        assertThat(play.x()).isEqualTo(3);
        assertThat(play.game.queue().preview(0)).isEqualTo(Piece.S);
    }

    /** The O starts two columns from a hole of its own width, which lies two columns from the wall. */
    @ParameterizedTest
    @CsvSource({
        "modern-3, 0, 1200, 1, +soft, 2",
        "modern-3, 1, 1200, 1, +soft, 2",
        "modern-3, 0, 1, 19, 0, 2",
        "modern-3, 0, 1200, 1, 0, 0",
        "modern-3, 0, 20, 1, +soft, 0",
        "modern-2, 0, 1200, 1, +soft, 0"
    })
    void instantSlideEntersTheFirstHoleIfTheFallIsInstantToo(
            String ruleset, int arr, int softDrop, int level, String held, int column) {
        Rules rules = Rules.named(ruleset)
                .withHandling(new Handling(4, arr, softDrop, 30, 0, 0))
                .withStartLevel(level);
        Play play = Play.on(rules, "##..#####.\n".repeat(3), "O").play(held + " 1 +left 10");
        assertThat(play.cells()).startsWith(column + ",");
    }

    @Test
    void slideThatFallsOnItsWayIsStillOneMove() {
        Rules rules = Rules.STANDARD.withHandling(new Handling(4, 0, 1200, 30, 0, 0));
        Play play = Play.on(rules, "", "O").play("+soft 1 +left 6");
        assertThat(play.cells()).startsWith("0,0");
        assertThat(play.game.lockTimer().movesLeft())
                .as("the press and the slide")
                .isEqualTo(13);
    }
}
