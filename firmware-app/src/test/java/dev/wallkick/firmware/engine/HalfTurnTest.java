package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HalfTurnTest {
    private static Turn turn(KickTable kicks, String board, int facing, int x, int y, int quarters) {
        return Turn.of(new Playfield(10, Play.terrain(board)), kicks, Piece.T, facing, x, y, quarters);
    }

    private static String kicks(KickTable table, Piece piece, int from, int quarters) {
        List<String> kicks = new ArrayList<>();
        for (int kick = 1; kick < table.count(piece, from, quarters); kick++) {
            kicks.add(table.dx(piece, from, quarters, kick) + "," + table.dy(piece, from, quarters, kick));
        }
        return String.join(" ", kicks);
    }

    @Test
    void halfTurnIsOnePressAndKicksOffTheFloor() {
        Play play = Play.on("", "T").play("down half");
        assertThat(play.cells()).isEqualTo("3,1 4,0 4,1 5,1");
        assertThat(play.game.lastTurn().kick()).isEqualTo(1);
        assertThat(play.game.lockTimer().movesLeft()).isEqualTo(LockTimer.MOVES - 1);
        assertThat(play.play("drop").lock().presses()).isEqualTo(1);
    }

    @Test
    void onlyRulesWithHalfTurnKicksAllowIt() {
        assertThat(Rules.STANDARD.allows(Action.ROTATE_HALF)).isTrue();
        assertThat(Rules.CLASSIC.allows(Action.ROTATE_HALF)).isFalse();
    }

    @Test
    void inspectorIsToldTheHalfTurnsOwnKicks() {
        Turn turn = Play.on("", "T").play("down half").game.lastTurn();
        assertThat(turn.quarters()).isEqualTo(Facing.HALF_TURN);
        assertThat(turn.kickCount()).isEqualTo(6);
        assertThat(turn.kickX(3)).isEqualTo(-1);
        assertThat(turn.kickY(3)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0; 0,1 1,1 -1,1 1,0 -1,0;     0,1
            1; 1,0 1,2 1,1 0,2 0,1;       1,0
            2; 0,-1 -1,-1 1,-1 -1,0 1,0;  0,-1
            3; -1,0 -1,2 -1,1 0,2 0,1;    -1,0""")
    void bothRotationsHaveTheSameHalfTurns(int from, String common, String forI) {
        for (KickTable table : List.of(KickTable.SRS, KickTable.SRS_PLUS)) {
            assertThat(kicks(table, Piece.J, from, Facing.HALF_TURN)).isEqualTo(common);
            assertThat(kicks(table, Piece.I, from, Facing.HALF_TURN)).isEqualTo(forI);
            assertThat(kicks(table, Piece.O, from, Facing.HALF_TURN)).isEmpty();
        }
    }

    @Test
    void srsPlusKicksIAlikeInAMirror() {
        for (int from = 0; from < Facing.COUNT; from++) {
            int mirrored = Facing.turned(0, -from);
            for (int kick = 0; kick < 5; kick++) {
                assertThat(KickTable.SRS_PLUS.dx(Piece.I, from, Facing.CLOCKWISE, kick))
                        .isEqualTo(-KickTable.SRS_PLUS.dx(Piece.I, mirrored, Facing.ANTICLOCKWISE, kick));
                assertThat(KickTable.SRS_PLUS.dy(Piece.I, from, Facing.CLOCKWISE, kick))
                        .isEqualTo(KickTable.SRS_PLUS.dy(Piece.I, mirrored, Facing.ANTICLOCKWISE, kick));
            }
        }
    }

    @Test
    void halfTurnSpinsByItsNewFacingAndItsFifthOffsetUpgradesNothing() {
        String slot = "...#......\n..........\n...#.#....";
        assertThat(turn(KickTable.SRS, slot, Facing.SPAWN, 3, 0, Facing.HALF_TURN)
                        .spin())
                .isEqualTo(Spin.FULL);
        assertThat(turn(KickTable.SRS, slot, Facing.REVERSE, 3, 0, Facing.HALF_TURN)
                        .spin())
                .isEqualTo(Spin.MINI);

        String cave = """
                ...#.#....
                ..........
                .....#....
                ...#......
                ......#...
                .....##...""";
        assertThat(turn(KickTable.SRS, cave, Facing.RIGHT, 3, 1, Facing.HALF_TURN))
                .extracting(Turn::kick, Turn::spin)
                .containsExactly(4, Spin.MINI);
    }

    @Test
    void underSrsPlusNoTurnFromTheSideUpgradesAMini() {
        String cave = """
                ....#.#...
                ...#......
                ......#...
                ...#......
                .....##...
                ...#..#...""";
        assertThat(turn(KickTable.SRS, cave, Facing.RIGHT, 3, 1, Facing.CLOCKWISE)
                        .spin())
                .isEqualTo(Spin.FULL);
        assertThat(turn(KickTable.SRS_PLUS, cave, Facing.RIGHT, 3, 1, Facing.CLOCKWISE)
                        .spin())
                .isEqualTo(Spin.MINI);
        assertThat(KickTable.SRS_PLUS.upgradesSpin(Facing.REVERSE, Facing.CLOCKWISE, 4))
                .isTrue();
    }
}
