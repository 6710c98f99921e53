package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PlacementSearchTest {
    private static long count(String board, String queue) {
        return PlacementCounter.count(new Playfield(10, Games.terrain(board)), Games.pieces(queue), KickTable.SRS);
    }

    private static Map<Long, Integer> placements(
            Rules rules, Turns turns, FallSpeed fall, Playfield field, Piece piece) {
        PieceGeometry shape = PieceGeometry.all(rules.kicks(), turns)[piece.index()];
        Board board = new Board(rules.width());
        board.load(field);
        PlacementSearch search = new PlacementSearch(rules.width(), shape);
        search.exploreFromSpawn(board, shape, rules, fall);
        int[] poses = new int[PlacementSearch.MAX_PLACEMENTS];
        Map<Long, Integer> found = new HashMap<>();
        int listed = search.list(poses);
        for (int index = 0; index < listed; index++) {
            int pose = poses[index];
            found.put(PlainSearch.cells(piece, Pose.facing(pose), shape.boxX(pose), shape.boxY(pose)), Pose.spin(pose));
        }
        assertThat(found).hasSize(listed).hasSize(search.count());
        return found;
    }

    @Test
    void countsFromAnEmptyBoardAreThoseOfOtherEngines() {
        assertThat(count("", "")).isEqualTo(1);
        assertThat(count("", "I")).isEqualTo(17);
        assertThat(count("", "IO")).isEqualTo(153);
        assertThat(count("", "IOL")).isEqualTo(5266);
        assertThat(count("", "IOLJ")).isEqualTo(188_374);
        assertThat(count("", "IOLJS")).isEqualTo(3_497_187);
    }

    @Test
    @Tag("slow")
    void countOfSixPiecesIsThatOfOtherEngines() {
        assertThat(count("", "IOLJSZ")).isEqualTo(67_002_200);
    }

    @Test
    void findsATuckInMidAir() {
        String shelf = """
                XX..XXXXX.
                ....XXXXX.
                ....XXXXX.
                XX..XXXXX.
                XX..XXXXX.""";

        // Eight on top, one down the shaft and two on the shelf.
        assertThat(count(shelf, "O")).isEqualTo(8 + 1 + 2);
    }

    @Test
    void findsATSpinTripleOnlyWithKicks() {
        Playfield field = new Playfield(10, Games.terrain("""
                XXX.......
                XX........
                XX.XXXXXXX
                XX..XXXXXX
                XX.XXXXXXX"""));
        long slot = PlainSearch.cells(Piece.T, 1, 1, 0);

        assertThat(placements(Rules.STANDARD, Turns.BOTH_WAYS, FallSpeed.SLOW, field, Piece.T))
                .containsEntry(slot, Spin.FULL);
        assertThat(placements(
                        Rules.STANDARD.withKicks(Games.noKicks()), Turns.BOTH_WAYS, FallSpeed.SLOW, field, Piece.T))
                .doesNotContainKey(slot);
    }

    @Test
    void aLandedPieceCannotCrossAWall() {
        Playfield field = new Playfield(10, Games.terrain("..X.......\n".repeat(5)));
        long behindTheWall = PlainSearch.cells(Piece.O, 0, 0, 0);

        assertThat(placements(Rules.STANDARD, Turns.BOTH_WAYS, FallSpeed.SLOW, field, Piece.O))
                .containsKey(behindTheWall);
        assertThat(placements(Rules.STANDARD, Turns.BOTH_WAYS, FallSpeed.INSTANT, field, Piece.O))
                .hasSize(6)
                .doesNotContainKey(behindTheWall);
    }

    @Test
    void agreesWithThePlainSearchOnAnyFieldAndKickTable() {
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed * 7919L);
            int width = 4 + seed % 13;
            int height = 4 + random.nextInt(29);
            Rules rules = Rules.STANDARD
                    .withField(width, height, 1 + random.nextInt(2))
                    .withKicks(List.of(KickTable.SRS, KickTable.SRS_PLUS, Games.randomKicks(random))
                            .get(seed % 3));
            Turns turns = Turns.of(random.nextInt(4) > 0, random.nextBoolean());
            FallSpeed fall = random.nextInt(3) == 0 ? FallSpeed.INSTANT : FallSpeed.SLOW;
            Playfield field = new Playfield(width, Games.randomTerrain(random, width, random.nextInt(height + 3)));
            Piece piece = random.nextInt(4) == 0 ? Piece.T : Piece.of(random.nextInt(Piece.COUNT));

            assertThat(placements(rules, turns, fall, field, piece))
                    .as("seed %d", seed)
                    .isEqualTo(new PlainSearch(rules, turns, fall).placements(field, piece));
        }
    }

    @Test
    void clearsRowsBetweenPiecesAsThePlainSearchDoes() {
        for (int seed = 0; seed < 26; seed++) {
            Random random = new Random(seed * 7919L);
            int width = 4 + seed % 13;
            int[] terrain = Games.randomTerrain(random, 4, 5);
            for (int y = 0; y < terrain.length; y++) {
                terrain[y] |= (1 << width) - (1 << 4);
            }
            Piece[] queue = {Piece.of(seed % Piece.COUNT), Piece.of(random.nextInt(Piece.COUNT))};
            PlainSearch plain =
                    new PlainSearch(Rules.STANDARD.withField(width, 20, 1), Turns.BOTH_WAYS, FallSpeed.SLOW);

            assertThat(PlacementCounter.count(new Playfield(width, terrain), queue, KickTable.SRS))
                    .as("seed %d", seed)
                    .isEqualTo(plain.count(terrain, queue, 0));
        }
    }
}
