package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.text.BadInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KickFileTest {
    private static final Path SRS = Path.of("../examples/kicks/srs.json");
    private static final String NO_KICKS = """
            {"SRScommon": {"offset_ptn_lst": [[[0, 0]]],
                           "ptn_select_mat": [[0,0,0,0], [0,0,0,0], [0,0,0,0], [0,0,0,0]]},
             "SRSminoI":  {"offset_ptn_lst": [[[0,0]]],
                           "ptn_select_mat": [[-1,0,null,0], [0,-1,0,-1], [-1,0,-1,0], [0,-1,0,-1]]}}
            """;

    private static List<String> everyKick(KickTable table) {
        List<String> kicks = new ArrayList<>();
        for (Piece piece : List.of(Piece.T, Piece.I)) {
            for (int turn = 0; turn < KickTable.TURNS; turn++) {
                int from = turn / 2;
                int quarters = turn % 2 == 0 ? Facing.CLOCKWISE : Facing.ANTICLOCKWISE;
                for (int kick = 0; kick < table.count(piece, from, quarters); kick++) {
                    kicks.add(table.dx(piece, from, quarters, kick) + "," + table.dy(piece, from, quarters, kick));
                }
            }
        }
        return kicks;
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> KickFile.parse("k.json", text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theExampleWithYDownIsTheBuiltInTableWithYUp() throws Exception {
        assertThat(KickFile.read(SRS)).usingRecursiveComparison().isEqualTo(KickTable.SRS);
    }

    @Test
    void patternsOfOnlyZeroGiveNoKicksWhateverTheUnusedCellsHold() throws Exception {
        assertThat(everyKick(KickFile.parse("k.json", NO_KICKS))).hasSize(16).containsOnly("0,0");
    }

    @Test
    void halfTurnTakesOnlyAPatternThatNoQuarterTurnUses() throws Exception {
        KickTable table = KickFile.parse("k.json", """
                {"SRScommon": {"offset_ptn_lst": [[[0, 0], [1, 0]], [[0, 0], [2, -1]]],
                               "ptn_select_mat": [[0,0,1,0], [0,0,0,0], [99,0,0,0], [0,1,0,0]]},
                 "SRSminoI":  {"offset_ptn_lst": [[[0,0]]],
                               "ptn_select_mat": [[-1,0,null,0], [0,-1,0,0], ["x",0,-1,0], [0,-1,0,-1]]}}
                """);
        assertThat(table.kicks(Piece.T, Facing.SPAWN, Facing.HALF_TURN)).containsExactly(0, 0, 2, 1);
        assertThat(table.kicks(Piece.T, Facing.LEFT, Facing.HALF_TURN)).containsExactly(0, 0, 2, 1);
        for (int from : new int[] {Facing.RIGHT, Facing.REVERSE}) {
            assertThat(table.kicks(Piece.T, from, Facing.HALF_TURN))
                    .isEqualTo(KickTable.SRS_PLUS.kicks(Piece.T, from, Facing.HALF_TURN));
            assertThat(table.kicks(Piece.I, from, Facing.HALF_TURN))
                    .as("a piece without kicks")
                    .containsExactly(0, 0);
        }
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne(@TempDir Path folder) throws Exception {
        String typed = "\uFEFF// my table\n"
                + Files.readString(SRS).toUpperCase(Locale.ROOT).replace("[1, 0]", "[\"1\", +0,]");
        Path file = Files.writeString(folder.resolve("k"), typed.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
        assertThat(everyKick(KickFile.read(file))).isEqualTo(everyKick(KickTable.SRS));
    }

    @Test
    void everyErrorComesAtOnceWithItsLineAndKey() {
        String broken = NO_KICKS.replace("[[[0, 0]]]", "[[[0, 9], [1]]]")
                .replace("[[0,0,0,0]", "[[0,1,0,0]")
                .replace("SRSminoI", "SRSminol");
        assertThatThrownBy(() -> KickFile.parse("k.json", broken)).hasMessage("""
                k.json:1: SRScommon.offset_ptn_lst[0][0]: "9" is not an offset. Use a whole number from -8 to 8.
                k.json:1: SRScommon.offset_ptn_lst[0][1]: an offset is two numbers. Write it as [dx, dy].
                k.json:2: SRScommon.ptn_select_mat[0][1]: "1" is not the index of a pattern. Use a whole number from 0 to 0.
                k.json:3: SRSminol: there is no such key. Did you mean "SRSminoI"?""");
    }

    @Test
    void whatIsNotAKickFileIsRefused() {
        assertRefused("", "k.json:1: there is no JSON here.");
        assertRefused("[1, 2]", "k.json:1: SRScommon: this key is missing.");
        assertRefused("{\n oops", "k.json:2: this is not JSON");
        assertRefused(NO_KICKS + NO_KICKS, "k.json:5: more follows");
        assertRefused("[".repeat(50_000), "k.json:1: this is nested too deeply");
        assertRefused("{\"version\": 2}", "of version 2, and this Wallkick reads version 1");
        assertRefused(NO_KICKS.replace("[[[0,0]]]", "[[]]"), "k.json:3: SRSminoI.offset_ptn_lst[0]: a pattern is");
        assertRefused(NO_KICKS.replace("[[0,0,0,0], ", "["), "k.json:2: SRScommon.ptn_select_mat: this is not 4 rows");
        assertRefused(NO_KICKS.replace("SRSminoI", "srscommon"), "k.json:3: SRScommon: this was already given");
    }

    @Test
    void aFileCutAnywhereIsRefused() {
        for (int length = 0; length < NO_KICKS.strip().length(); length++) {
            assertRefused(NO_KICKS.substring(0, length), "k.json:");
        }
    }
}
