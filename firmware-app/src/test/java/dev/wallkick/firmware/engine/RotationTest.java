package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Turn;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RotationTest {
    @ParameterizedTest
    @CsvSource({
        "I, drop,        ...IIII...",
        "O, drop,        ....OO..../....OO....",
        "T, drop,        ....T...../...TTT....",
        "S, drop,        ....SS..../...SS.....",
        "Z, drop,        ...ZZ...../....ZZ....",
        "J, drop,        ...J....../...JJJ....",
        "L, drop,        .....L..../...LLL....",
        "I, cw drop,     .....I..../.....I..../.....I..../.....I....",
        "I, ccw drop,    ....I...../....I...../....I...../....I.....",
        "O, cw drop,     ....OO..../....OO....",
        "T, cw drop,     ....T...../....TT..../....T.....",
        "T, ccw drop,    ....T...../...TT...../....T.....",
        "J, cw cw drop,  ...JJJ..../.....J....",
        "S, cw drop,     ....S...../....SS..../.....S....",
    })
    void piecesSpawnCentredAndTurnAboutTheirBox(String piece, String moves, String rows) {
        assertThat(Play.on("", piece).play(moves).picture()).isEqualTo(rows.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource({
        "T, 0, R, -1 0 -1 1 0 -2 -1 -2", "T, 2, R, -1 0 -1 1 0 -2 -1 -2",
        "T, R, 0, 1 0 1 -1 0 2 1 2", "T, R, 2, 1 0 1 -1 0 2 1 2",
        "T, 0, L, 1 0 1 1 0 -2 1 -2", "T, 2, L, 1 0 1 1 0 -2 1 -2",
        "T, L, 0, -1 0 -1 -1 0 2 -1 2", "T, L, 2, -1 0 -1 -1 0 2 -1 2",
        "I, 0, R, -2 0 1 0 -2 -1 1 2", "I, L, 2, -2 0 1 0 -2 -1 1 2",
        "I, R, 0, 2 0 -1 0 2 1 -1 -2", "I, 2, L, 2 0 -1 0 2 1 -1 -2",
        "I, R, 2, -1 0 2 0 -1 2 2 -1", "I, 0, L, -1 0 2 0 -1 2 2 -1",
        "I, 2, R, 1 0 -2 0 1 -2 -2 1", "I, L, 0, 1 0 -2 0 1 -2 -2 1",
    })
    void kicksAreThoseOfSrs(char letter, char from, char to, String kicks) {
        Piece piece = Piece.ofLetter(letter);
        int facing = Facing.ofLetter(from);
        int quarters = Facing.turned(Facing.ofLetter(to), -facing);
        StringBuilder table = new StringBuilder();
        for (int kick = 0; kick < KickTable.SRS.count(piece, facing, quarters); kick++) {
            table.append(KickTable.SRS.dx(piece, facing, quarters, kick)).append(' ');
            table.append(KickTable.SRS.dy(piece, facing, quarters, kick)).append(' ');
        }
        assertThat(table.toString().strip()).isEqualTo("0 0 " + kicks);
    }

    @Test
    void uprightIKicksOffTheLeftWall() {
        Play play = Play.on("", "I").play("cw left left left left left left +cw");
        assertThat(play.game.report().has(Report.KICKED)).isTrue();
        Turn turn = play.game.lastTurn();
        assertThat(turn.attempts()).isEqualTo(2);
        assertThat(turn.quarters()).isEqualTo(Facing.CLOCKWISE);
        assertThat(turn.kick()).isEqualTo(2);
        assertThat(turn.from().x()).isEqualTo(-2);
        assertThat(turn.from().facing()).isEqualTo(Facing.RIGHT);
        assertThat(play.play("drop").picture()).isEqualTo("IIII......");
        assertThat(play.lock().wasKicked()).isTrue();
    }

    @Test
    void pieceKnowsItsCellsAndWhereItsGhostLies() {
        ActivePiece piece = Play.on("....#.....", "T").game.piece();
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            cells.append(" ").append(piece.cellX(cell)).append(",").append(piece.cellY(cell));
        }
        assertThat(cells).hasToString(" 3,19 4,19 5,19 4,20");
        assertThat(piece.dropRoom()).isEqualTo(18);
    }

    @Test
    void floorKickLiftsThePiece() {
        Play play = Play.on("", "T").play("down ccw");
        assertThat(play.game.lastTurn().quarters()).isEqualTo(Facing.ANTICLOCKWISE);
        assertThat(play.game.lastTurn().kick()).isEqualTo(2);
        assertThat(play.play("drop").picture()).isEqualTo("""
                .....T....
                ....TT....
                .....T....""");
    }

    @Test
    void turnInPlaceIsNoKick() {
        Play play = Play.on("", "T").play("+cw");
        assertThat(play.game.report().has(Report.TURNED)).isTrue();
        assertThat(play.game.report().has(Report.KICKED)).isFalse();
        assertThat(play.game.report().isEmpty()).isFalse();
        assertThat(play.play("drop").lock().wasKicked()).isFalse();
    }

    @Test
    void blockedTurnChangesNothingAndRemembersTheFieldAsItWas() {
        Play play = Play.on("#####.####\n".repeat(8), "I").play("cw down +cw");
        assertThat(play.game.report().has(Report.TURNED)).isFalse();
        Turn turn = play.game.lastTurn();
        assertThat(turn.kick()).isEqualTo(Turn.FAILED);
        assertThat(turn.to()).usingRecursiveComparison().isEqualTo(turn.from());
        assertThat(play.play("drop").lock().lines()).isEqualTo(4);
        assertThat(turn.wasFilled(0, 7)).isTrue();
        assertThat(turn.wasFilled(5, 7)).isFalse();
    }

    @Test
    void anotherTableReplacesSrs() {
        int[][] none = new int[8][];
        Arrays.fill(none, new int[] {0, 0});
        KickTable kickless = new KickTable(none, none);
        Play play = Play.on(Play.INSTANT.withKicks(kickless), "", "T").play("down cw drop");
        assertThat(play.picture()).isEqualTo("....T.....\n...TTT....");

        for (int[] bad : new int[][] {{}, {0, 0, 1}, {9, 0}, {0, -9}, new int[34]}) {
            none[3] = bad;
            assertThatIllegalArgumentException().isThrownBy(() -> new KickTable(none, none));
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 20, 1", "10, 20, 2", "10, 16, 2", "8, 20, 2", "4, 8, 1"})
    void turningAFreshPieceNeverEndsTheGame(int width, int height, int drop) {
        for (char letter : "IOTSZJL".toCharArray()) {
            Play play = Play.on(Play.INSTANT.withField(width, height, drop), "", String.valueOf(letter));
            assertThat(play.bottom()).isEqualTo(height - drop);
            for (int frame = 0; frame < 8; frame++) {
                play.play("cw 1");
                assertThat(play.match.isOver()).isFalse();
                for (int cell = 0; cell < 4; cell++) {
                    assertThat(play.game.piece().cellX(cell)).isBetween(0, width - 1);
                }
            }
        }
    }
}
