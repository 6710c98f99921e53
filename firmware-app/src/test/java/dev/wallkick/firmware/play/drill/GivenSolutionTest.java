package dev.wallkick.firmware.play.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Ending;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.play.fumen.FumenSetup;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drills of version 2: hold, a solution, the goal "build" and fumens. */
class GivenSolutionTest {
    private static final String ROOF = """
            queue: T S
            hold: yes
            goal: T-spin double
            solution: S 0 2 1, T 2 4 0
            board:
            XX.....XXX
            XXXXX.XXXX
            """;

    private static Drill solvable(String text) throws BadInputException {
        return DrillFormat.parseSolvable("my.drill", text, KickTable.SRS, Turns.BOTH_WAYS, new SearchAllowance());
    }

    private static String fumenOf(Drill drill, List<String> board) {
        return Fumen.write(FumenSetup.pagesOf(board, Drill.queueOf(drill.scenario()), drill.solution()));
    }

    private static Match play(Drill drill, int... actions) {
        Match match = new Match(drill.setupAtOwnWidth(Rules.STANDARD.withHandling(new Handling(10, 2, 20, 30, 0, 0))));
        for (int action : actions) {
            match.apply(Input.of(0, action, true));
            match.apply(Input.of(0, action, false));
        }
        return match;
    }

    @Test
    void theGoldenFileOfVersionTwoReadsAndWritesAsItAlwaysHas() throws Exception {
        String golden =
                Files.readString(Path.of("src/test/resources/dev/wallkick/firmware/play/drill/golden-v2.drill"));
        Drill drill = solvable(golden);

        assertThat(drill.scenario().allowsHold()).isTrue();
        assertThat(drill.solution()).hasSize(8).contains(new PlacedPiece(Piece.L, Facing.RIGHT, 4, 0));
        assertThat(drill.scenario().goal(1).shape()).containsExactly(0b110111, 0b010111, 0b011111, 3, 3, 3, 3, 3, 3, 3);
        assertThat(DrillFormat.write(drill)).isEqualTo(golden);
    }

    @Test
    void aReplayKeepsTheHoldAndTheShape() throws Exception {
        Drill drill = solvable(
                Files.readString(Path.of("src/test/resources/dev/wallkick/firmware/play/drill/golden-v2.drill")));
        MatchSetup setup = drill.setupAtOwnWidth(Rules.STANDARD);
        Recorder recorder = new Recorder(new Match(setup));
        InputSource teacher =
                drill.givenSolution(setup.rules(), Turns.BOTH_WAYS).demonstrate(recorder.match());
        while (!recorder.match().isOver()) {
            InputFeed.drain(teacher, recorder::apply);
            recorder.tick();
        }
        Playback playback = new Playback(ReplayFormat.read(ReplayFormat.write(recorder.replay()), "my.wkr"));
        playback.runToEnd();

        assertThat(playback.reachedRecordedResult()).isTrue();
        assertThat(playback.match().isCompleted()).isTrue();
    }

    @Test
    void theHeldPieceComesLastAndNothingComesAfterIt() throws BadInputException {
        Drill drill = DrillFormat.parse("my.drill", "queue: I O\nhold: yes\ngoal: quad\nboard:\n..........");
        Game game = play(drill, Action.HOLD, Action.HARD_DROP).game(0);

        assertThat(game.piece().piece()).isSameAs(Piece.I);
        assertThat(game.heldPiece()).isNull();
        assertThat(game.canHold()).isFalse();
        assertThat(play(drill, Action.HOLD, Action.HARD_DROP, Action.HARD_DROP)
                        .game(0)
                        .ending())
                .isEqualTo(Ending.GOAL_MISSED);
    }

    @Test
    void withHoldATryEndsOnceItsLastTIsWasted() throws BadInputException {
        assertThat(play(solvable(ROOF), Action.HARD_DROP).game(0).ending()).isEqualTo(Ending.GOAL_MISSED);
        assertThat(play(solvable(ROOF), Action.HOLD, Action.HARD_DROP).isOver()).isFalse();
    }

    @Test
    void aShapeIsBuiltInAnyOrderAndLostByOneStrayPiece() throws BadInputException {
        Drill drill = solvable("solution: O 0 4 0, O 0 6 0\nboard:\n..........");

        assertThat(play(drill, Action.RIGHT, Action.RIGHT, Action.HARD_DROP, Action.HARD_DROP)
                        .isCompleted())
                .isTrue();
        assertThat(play(drill, Action.LEFT, Action.HARD_DROP).game(0).ending()).isEqualTo(Ending.GOAL_MISSED);
    }

    @Test
    void aFumenGivesTheBoardTheQueueTheSolutionAndSoTheGoals() throws BadInputException {
        String fumen = fumenOf(solvable(ROOF), List.of("LL.....JJJ", "XXXXX.XXXX"));
        String wrapped = fumen.substring(0, 20) + "?\n  " + fumen.substring(20);
        for (String text : List.of(
                fumen,
                "fumen: " + wrapped,
                "board = \"" + fumen + "\"",
                "board:\nhttps://example.org/#?d=" + fumen,
                "Fumen:\n" + fumen + " # mine")) {
            assertThat(DrillFormat.write(solvable(text))).isEqualTo(DrillFormat.write(solvable(ROOF)));
        }
    }

    @Test
    void eachOpenersGoalsFollowFromItsFumen() throws BadInputException {
        for (Drill opener : Drills.openers()) {
            assertThat(solvable(fumenOf(opener, List.of())).goals())
                    .usingRecursiveFieldByFieldElementComparator()
                    .isEqualTo(opener.goals());
        }
    }

    @Test
    void aQuizThatEndsBeforeTheSolutionIsFollowedByTheRestOfIt() throws BadInputException {
        List<PlacedPiece> solution = Drills.openers().get(0).solution();
        Drill drill = solvable(Fumen.write(FumenSetup.pagesOf(List.of(), List.of(Piece.T, Piece.I), solution)));

        assertThat(DrillFormat.write(drill)).contains("queue: T I L O S Z J\n");
    }

    @Test
    void aFumenWithOnlyABoardTakesTheFilesQueueAndGoal() throws BadInputException {
        String board = Fumen.write(List.of(new FumenPage(List.of("XX.....XXX", "XXXXX.XXXX"), null, "hint: \u001B")));
        assertThat(DrillFormat.write(solvable("queue: S T\ngoal: T-spin double\nboard: " + board)))
                .isEqualTo("version: 1\nname: my\nqueue: S T\ngoal: T-spin double\nboard:\nXX.....XXX\nXXXXX.XXXX\n");
    }

    @Test
    void aQuizAllowsHoldEvenWithNoSolution() throws BadInputException {
        String quiz = Fumen.write(List.of(new FumenPage(List.of("XX.....XXX", "XXXXX.XXXX"), null, "#Q=[S](T)")));
        assertThat(DrillFormat.write(solvable("goal: T-spin double\nfumen: " + quiz)))
                .contains("queue: S T\nhold: yes\n");
    }

    @Test
    void aFumensFaultsAreNamedByPageOrCharacter() {
        FumenPage first =
                new FumenPage(List.of("XXXXXXXXX.", "XX....XXX."), new PlacedPiece(Piece.O, Facing.SPAWN, 0, 2), "");
        PlacedPiece sealedIn = new PlacedPiece(Piece.I, Facing.SPAWN, 2, 0);
        String unreachable = Fumen.write(List.of(first, first.next(null), first.next(sealedIn)));
        String redrawn = Fumen.write(List.of(first, new FumenPage(List.of(), sealedIn, "")));

        assertThatThrownBy(() -> solvable("\nfumen: " + unreachable))
                .hasMessageStartingWith("my.drill:2: fumen: the I of page 3 is where no presses can bring it.");
        assertThatThrownBy(() -> solvable(redrawn))
                .hasMessageStartingWith("my.drill:1: fumen: the board of page 2 is not what");
        assertThatThrownBy(() -> solvable(Fumen.write(List.of(new FumenPage(List.of("IIIILLLJJJ"), null, "")))))
                .hasMessageStartingWith("my.drill:1: fumen: its board has a full row");
        assertThatThrownBy(() -> solvable("fumen: v115@vhAAg"))
                .hasMessageStartingWith("my.drill:1: fumen: it ends after character 10");
        assertThatThrownBy(() -> solvable("fumen: example.org/x")).hasMessageContaining("is not a fumen");
        assertThatThrownBy(() -> solvable(ROOF + "fumen: " + redrawn))
                .hasMessageContaining("the board is drawn as well");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hold: yes | hold: no    | my.drill:4: solution: piece 1, S 0 2 1, is not on offer at that turn. Add "hold: yes".
            hold: yes | hold: maybe | my.drill:2: hold: "maybe" is not a choice.
            S 0 2 1   | S 0 2 0     | my.drill:4: solution: piece 1, S 0 2 0, overlaps the stack.
            S 0 2 1   | S 0 2 5     | my.drill:4: solution: piece 1, S 0 2 5, hangs in the air.
            S 0 2 1   | S 0 8 2     | my.drill:4: solution: piece 1, S 0 8 2, is outside the board.
            S 0 2 1   | S up 2 1    | my.drill:4: solution: "S up 2 1" is not a placement.
            ', T 2 4 0' | ''        | my.drill:4: solution: piece 1, S 0 2 1, is the last, and "T-spin double" is still to come.
            double    | single      | my.drill:4: solution: piece 2, T 2 4 0, makes a clear that is not the next goal
            T-spin double | build   | my.drill:3: goal: "build" means the shape that the solution leaves.
            """)
    void aMistakeIsReportedOnceWithItsPiece(String right, String wrong, String message) {
        assertThatThrownBy(() -> solvable(ROOF.replace(right, wrong)))
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aLongSolutionNeedsNoSearch() throws BadInputException {
        String rows = "O 0 0 0, O 0 2 0, O 0 4 0, O 0 6 0, O 0 8 0\n".repeat(40);
        assertThat(solvable("solution:\n" + rows + "board:\n..........").goals())
                .hasSize(40);
    }

    @Test
    void bothExamplesInTheManualAreTheShippedTki() throws Exception {
        String[] blocks = Files.readString(Path.of("../docs/drills.md")).split("```text\n", -1);
        for (String block : List.of(blocks[2], blocks[3])) {
            assertThat(solvable(block.split("```", -1)[0]).solution())
                    .isEqualTo(Drills.openers().get(0).solution());
        }
    }
}
