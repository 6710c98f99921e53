package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.field.Turn;
import org.junit.jupiter.api.Test;

class SpinTest {
    static final String DOUBLE_SLOT = """
            ####......
            ###...####
            ####.#####""";

    static final String TRIPLE_SLOT = """
            ....##....
            .....#....
            ####.#####
            ###..#####
            ####.#####""";

    static final String INTO_TRIPLE_SLOT = "left left down right ccw";

    @Test
    void bothFrontCornersAndOneBehindMakeAFullSpin() {
        Play play = Play.on("""
                ####......
                ###...###.
                ####.#####""", "T").play("cw down cw");
        assertThat(play.game.piece().spin()).isEqualTo(Spin.FULL);
        assertThat(play.game.lastTurn().spin()).isEqualTo(Spin.FULL);
        assertThat(play.play("drop").lock().lines()).isEqualTo(1);
        assertThat(play.lock().points()).isEqualTo(800);
    }

    @Test
    void oneFrontCornerMakesOnlyAMini() {
        Play play = Play.on(".#########", "T").play("left left left down cw drop");
        assertThat(play.picture()).isEqualTo("T.........\nTT........");
        assertThat(play.lock().spin()).isEqualTo(Spin.MINI);
        assertThat(play.lock().points()).isEqualTo(200);
        assertThat(play.game.stats().tSpins()).isEqualTo(1);
    }

    @Test
    void hardDropOfNoRowsAndBlockedShiftsKeepTheSpin() {
        Play play = Play.on(DOUBLE_SLOT, "T").play("cw down cw left right soft drop");
        assertThat(play.lock().spin()).isEqualTo(Spin.FULL);
        assertThat(play.lock().lines()).isEqualTo(2);
    }

    @Test
    void fallingIntoThreeCornersIsNoSpin() {
        Play play = Play.on(DOUBLE_SLOT, "T").play("cw drop");
        assertThat(play.lock().lines()).isEqualTo(1);
        assertThat(play.lock().spin()).isEqualTo(Spin.NONE);
        assertThat(play.game.stats().tSpins()).isZero();
    }

    @Test
    void fallAfterTheTurnCancelsIt() {
        ActivePiece piece = spunT("""
                ...#.#....
                ..........
                ...#......
                ..........""", 3, 1, Facing.SPAWN, true);
        assertThat(piece.spin()).isEqualTo(Spin.MINI);
        assertThat(piece.fall(1)).isEqualTo(1);
        assertThat(piece.spin()).isEqualTo(Spin.NONE);
    }

    private static ActivePiece spunT(String board, int x, int y, int fromFacing, boolean clockwise) {
        Playfield field = new Playfield(10, Play.terrain(board));
        ActivePiece piece = new ActivePiece(field);
        piece.follow(Turn.of(
                field, KickTable.SRS, Piece.T, fromFacing, x, y, clockwise ? Facing.CLOCKWISE : Facing.ANTICLOCKWISE));
        return piece;
    }

    @Test
    void theLastKickTurnsAMiniIntoAFullSpin() {
        Play play = Play.on("""
                ....##....
                .....#....
                ####.#####
                ###..#####
                ###..#####""", "T").play(INTO_TRIPLE_SLOT);
        assertThat(play.game.lastTurn().kick()).isEqualTo(4);
        assertThat(play.play("drop").lock().spin()).isEqualTo(Spin.FULL);
        assertThat(play.lock().lines()).isEqualTo(2);
    }

    @Test
    void twoCornersAreNoSpinAndOtherPiecesNeverSpin() {
        assertThat(Play.on("####.#####", "T").play("cw down cw drop").lock().spin())
                .isEqualTo(Spin.NONE);
        Playfield field = new Playfield(10, Play.terrain("...#.#....\n..........\n...#......"));
        assertThat(Turn.of(field, KickTable.SRS, Piece.J, Facing.RIGHT, 3, 0, Facing.CLOCKWISE)
                        .spin())
                .isEqualTo(Spin.NONE);
    }
}
