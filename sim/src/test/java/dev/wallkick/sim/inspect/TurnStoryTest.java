package dev.wallkick.sim.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TurnStoryTest {
    private static TurnStory clockwise(int[] terrain, Piece piece, int facing, int x, int y) {
        return TurnStory.of(
                Turn.of(new Playfield(10, terrain), KickTable.SRS, piece, facing, x, y, Facing.CLOCKWISE), 10);
    }

    private static List<String> captions(TurnStory story) {
        return story.kicks().stream()
                .map(kick -> kick.offset() + ": " + kick.verdict(story.board()))
                .toList();
    }

    @Test
    void exampleNeedsEveryKick() {
        TurnStory story = TurnStory.example();
        assertThat(story.headline()).isEqualTo("T turned clockwise, from facing 0 to R");
        assertThat(captions(story))
                .containsExactly(
                        "in place: Hits the stack",
                        "1 left: Hits the stack",
                        "1 left, 1 up: Hits the stack",
                        "2 down: Hits the stack",
                        "1 left, 2 down: Fits, so it is taken");
        assertThat(story.kicks().get(0).blocked()).containsExactly(new Cell(4, 2));
        assertThat(story.spinVerdict()).isEqualTo("T-spin");
        assertThat(story.spinReason()).startsWith("4 of the 4 corners");
    }

    @Test
    void wallKickNamesTheWallAndLeavesLaterKicksUntried() {
        TurnStory story = clockwise(new int[0], Piece.T, Facing.RIGHT, -1, 5);
        assertThat(captions(story))
                .startsWith("in place: Hits the wall", "1 right: Fits, so it is taken", "1 right, 1 down: Not needed");
        assertThat(story.spinReason()).startsWith("0 of the 4 corners").contains("needs 3");
    }

    @Test
    void miniIsExplainedByItsFrontCorners() {
        TurnStory story = clockwise(new int[] {0b1111111110}, Piece.T, Facing.SPAWN, 0, 0);
        assertThat(story.spinVerdict()).isEqualTo("Mini T-spin");
        assertThat(story.spinReason()).contains("3 of the 4", "only one front one");
    }

    @Test
    void halfTurnShowsItsOwnKicks() {
        Turn turn = Turn.of(new Playfield(10, new int[0]), KickTable.SRS, Piece.T, 0, 3, -1, Facing.HALF_TURN);
        TurnStory story = TurnStory.of(turn, 10);
        assertThat(story.headline()).isEqualTo("T turned by half, from facing 0 to 2");
        assertThat(story.summary()).startsWith("A half turn").endsWith("It moved 1 up.");
        assertThat(captions(story)).hasSize(6).startsWith("in place: Hits the floor", "1 up: Fits, so it is taken");
    }

    @Test
    void centreColumnRefusalShowsTheKickThatWouldHaveFitted() {
        Playfield field = new Playfield(10, new int[] {0, 0, 1 << 4});
        Piece piece = Rules.ARCADE.piece(Piece.T.index());
        TurnStory story =
                TurnStory.of(Turn.of(field, Rules.ARCADE.kicks(), piece, Facing.SPAWN, 3, 0, Facing.CLOCKWISE), 10);
        assertThat(story.headline()).isEqualTo("T could not turn clockwise, from facing 0 to R");
        assertThat(story.summary()).contains("centre column");
        assertThat(captions(story))
                .containsExactly(
                        "in place: Hits the stack",
                        "1 right: Would fit, but is barred",
                        "1 left: Would fit, but is barred");
        assertThat(story.spinReason()).isEqualTo("Only the modern rules score for spinning.");
    }

    @Test
    void everyCardAgreesWithTheEngine() {
        Random random = new Random(6);
        int failures = 0;
        for (int trial = 0; trial < 3000; trial++) {
            int[] terrain = random.ints(6, 0, 1023).toArray();
            Piece piece = Piece.of(random.nextInt(Piece.COUNT));
            TurnStory story = clockwise(terrain, piece, random.nextInt(4), random.nextInt(9) - 1, random.nextInt(7));
            for (Kick kick : story.kicks()) {
                if (kick.outcome() != Kick.Outcome.NOT_TRIED) {
                    assertThat(kick.blocked().isEmpty()).isEqualTo(kick.outcome() == Kick.Outcome.WON);
                }
            }
            failures += story.headline().contains("could not turn") ? 1 : 0;
        }
        assertThat(failures).isBetween(100, 2900);
    }
}
