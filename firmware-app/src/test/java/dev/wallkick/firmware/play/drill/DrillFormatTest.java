package dev.wallkick.firmware.play.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Games;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrillFormatTest {
    private static final String CLEAN = """
            version: 1
            name: Roof
            hint: Turn under it
            queue: S T
            goal: T-spin double
            board:
            .....XXX
            XXX.XXXX
            """;

    private static String rewritten(String text) throws BadInputException {
        return DrillFormat.write(DrillFormat.parse("my.drill", text));
    }

    @Test
    void theGoldenFileOfVersionOneReadsAndWritesAsItAlwaysHas() throws IOException, BadInputException {
        String golden;
        try (InputStream in = getClass().getResourceAsStream("golden-v1.drill")) {
            golden = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        Drill drill = DrillFormat.parse("golden-v1.drill", golden);
        Scenario scenario = drill.scenario();

        assertThat(drill.name()).isEqualTo("Golden");
        assertThat(drill.hint()).isEqualTo("Every kind of goal: #1 = best");
        assertThat(drill.width()).isEqualTo(6);
        assertThat(drill.heightOn(6)).isEqualTo(8);
        assertThat(scenario.terrain()).containsExactly(0b111110, 0, 0b000001);
        assertThat(scenario.pieceCount()).isEqualTo(7);
        assertThat(scenario.piece(6)).isSameAs(Piece.L);
        Goal[] goals = {
            new Goal(Goal.ANY, Goal.ANY, false, false),
            new Goal(1, Goal.ANY, false, true),
            new Goal(0, Spin.MINI, false, false),
            new Goal(3, Spin.FULL, false, false),
            new Goal(4, Goal.ANY, true, false)
        };
        assertThat(scenario.goalCount()).isEqualTo(goals.length);
        for (int index = 0; index < goals.length; index++) {
            assertThat(scenario.goal(index)).usingRecursiveComparison().isEqualTo(goals[index]);
        }
        assertThat(DrillFormat.write(drill)).isEqualTo(golden);
    }

    @Test
    void theExampleInTheManualCanBeWon() throws IOException, BadInputException {
        String page = Files.readString(Path.of("../docs/drills.md"));
        String example = page.split("```text\n", -1)[1].split("```", -1)[0];

        assertThat(parseSolvable("roof.drill", example, KickTable.SRS).name()).isEqualTo("Roof");
    }

    @Test
    void aCarelessFileReadsLikeACleanOne() throws BadInputException {
        assertThat(rewritten("""
                #####  my drill  #####
                  NAME = "Roof"\t
                Board :
                  ________
                  _____###
                # the notch is below

                  ###.xxxx\u00A0
                #goal: single
                Goal: tspin  DOUBLE,
                queue s,t  #roof first
                Hint:Turn under it""")).isEqualTo(CLEAN);
    }

    @Test
    void aDrillWithoutANameTakesItsFiles() throws BadInputException {
        Drill drill = DrillFormat.parse("/my.drills/first_try.drill", "queue: I\ngoal: single\nboard:\n....\n");

        assertThat(drill.name()).isEqualTo("first try");
        assertThat(DrillFormat.write(drill)).endsWith("name: first try\nqueue: I\ngoal: single\nboard:\n....\n");
    }

    @Test
    void anyNameSurvivesBeingWrittenAndRead() throws BadInputException {
        Drill drill = DrillFormat.parse("my.drill", CLEAN);
        for (String name : new String[] {"No # 1", "# 1", "\"Roof\"", "'tis Bo's'", "a: b = c", "Zo\u00EB"}) {
            String text = DrillFormat.write(new Drill(name, name, drill.width(), drill.scenario(), List.of()));

            assertThat(DrillFormat.parse("my.drill", text))
                    .extracting(Drill::name, Drill::hint)
                    .containsExactly(name, name);
        }
    }

    @Test
    void aWiderFieldIsFilledAsHighAsTheLargestClear() throws BadInputException {
        Drill drill = DrillFormat.parse("my.drill", "queue: OO\ngoal: double\nboard:\n....");

        assertThat(drill.setup(Rules.STANDARD).scenario().terrain()).containsExactly(0b1111110000, 0b1111110000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "queue: III\ngoal: single, single, single",
                "queue: OO\ngoal: perfect clear",
                "queue: OOOO\ngoal: double, double",
                "solution: O 0 0 0, O 0 2 0, I 0 0 0, O 0 0 0, O 0 2 0\ngoal: double, single, double"
            })
    void aNarrowDrillThatClearsAboveItsBoardCanBeWonOnAWiderField(String text) throws BadInputException {
        Drill drill = parseSolvable("my.drill", text + "\nboard:\n....", KickTable.SRS);

        assertThat(new Solver(drill.setup(Rules.STANDARD), Turns.BOTH_WAYS).finish())
                .isEqualTo(Solver.Status.SOLVED);
    }

    @Test
    void clearsTooManyToFillBesideNeedAFieldOfTheDrillsOwnWidth() throws BadInputException {
        Drill drill =
                parseSolvable("my.drill", "solution: " + "I 0 0 0, ".repeat(50) + "\nboard:\n....", KickTable.SRS);

        assertThat(drill.fits(Rules.STANDARD)).isFalse();
        assertThat(drill.fits(Rules.STANDARD.withField(4, 20, 1))).isTrue();
    }

    @Test
    void aDrillThatGoesOnAfterAPerfectClearNeedsAFieldOfItsOwnWidth() throws BadInputException {
        Drill drill = parseSolvable("my.drill", "queue: II\ngoal: perfect clear, single\nboard:\n....", KickTable.SRS);

        assertThat(drill.fits(Rules.STANDARD)).isFalse();
        assertThat(drill.fits(Rules.STANDARD.withField(4, 20, 1))).isTrue();
    }

    @Test
    void aWiderFieldIsFilledOnTheRight() throws BadInputException {
        assertThat(DrillFormat.parse("my.drill", CLEAN)
                        .setup(Rules.STANDARD)
                        .scenario()
                        .terrain())
                .containsExactly(0b1111110111, 0b1111100000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 1    | version: 3         | my.drill:1: version: this drill is of version 3
            name: Roof    | nmae: Roof         | my.drill:2: nmae: there is no such key. Did you mean "name"?
            name: Roof    | Roof               | my.drill:2: "Roof" is not a setting
            name: Roof    | name: R\u0007f     | my.drill:2: name: "R\\u0007f" has an invisible character
            Roof          | A name of twenty-five ch. | my.drill:2: name: it has 25 characters. Use at most 24
            hint:         | name:              | my.drill:3: name: this was already given at line 2
            S T           | S Q                | my.drill:4: queue: "Q" is not a piece
            queue: S T    | ''                 | my.drill: queue: it is missing
            S T           | TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT | my.drill:4: queue: it has 33 pieces
            double        | duble              | my.drill:5: goal: "duble" is not a word of a goal. Did you mean "double"?
            double        | double triple      | my.drill:5: goal: "T-spin double triple" names two clears
            double        | quad               | my.drill:5: goal: no piece can make "T-spin quad"
            double        | double, quad, quad | my.drill:5: goal: there are more goals than pieces
            T-spin double | ''                 | my.drill:5: goal: it is missing
            board:        | ''                 | my.drill:7: board: this row has no "board:" before it
            board:        | baord:             | my.drill:6: baord: there is no such key. Did you mean "board"?
            XXX.XXXX      | XXXXXXXX           | my.drill:8: board: this row is full
            XXX.XXXX      | XXX.XXX            | my.drill:8: board: this row has 7 cells, but the first has 8
            XXX.XXXX      | XXX XXXX           | my.drill:8: board: " " is not a cell
            XXX.XXXX      | ###o####           | my.drill:8: board: "o" is not a cell
            .....XXX      | ..X                | my.drill:7: board: this row has 3 cells. Give it 4 to 16
            """)
    void aMistakeIsReportedOnceWithItsLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> rewritten(CLEAN.replace(right, wrong)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void allMistakesAreReportedAtOnce() {
        assertThatThrownBy(() -> rewritten("")).hasMessageContainingAll("queue:", "goal:", "board:");
        assertThatThrownBy(() -> rewritten(CLEAN.replace("S T", "5 T") + "X.......\n".repeat(15)))
                .hasMessageContainingAll("my.drill:4: queue", "my.drill:23: board: the board is more than 16 rows");
    }

    @Test
    void anyDamageGivesADrillOrARefusal() {
        String keys = "\n\n #:=,.X\"TIO-\uD83D";
        Random random = new Random(1);
        int read = 0;
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder(CLEAN);
            for (int slip = random.nextInt(3); slip >= 0; slip--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), String.valueOf(keys.charAt(random.nextInt(keys.length()))));
            }
            try {
                String clean = rewritten(text.toString());
                assertThat(DrillFormat.write(parseSolvable("my.drill", clean, KickTable.SRS)))
                        .isEqualTo(clean);
                read++;
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("my.drill:");
            }
        }
        assertThat(read).isGreaterThan(50);
    }

    @Test
    void aDrillThatCannotBeWonIsRefusedAtItsGoal() throws BadInputException {
        assertThat(parseSolvable("my.drill", CLEAN, KickTable.SRS).name()).isEqualTo("Roof");
        assertThatThrownBy(() -> parseSolvable("my.drill", CLEAN.replace("S T", "O T"), KickTable.SRS))
                .hasMessageStartingWith("my.drill:5: goal: no way of placing this queue meets the goal");
        String kicked = CLEAN.replace("T-spin double", "kick single");
        assertThatThrownBy(() -> parseSolvable("my.drill", kicked, Games.noKicks()))
                .hasMessageStartingWith("my.drill:5: goal: no way");
    }

    @Test
    void theSearchGivesUpAtAStatedBudget() {
        String endless = CLEAN.replace("S T", "OOOOOOOOOOOOOOOT").replace("double", "triple");

        assertThatThrownBy(() -> parseSolvable("my.drill", endless, KickTable.SRS))
                .hasMessageStartingWith("my.drill:5: goal: the search gave up after 1000000 placements");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#    ###", "# ######", "#       ", "### # ##", "#  X####"})
    void aRowDrawnWithSpacesIsRefusedAndNeverDropped(String row) {
        assertThatThrownBy(() -> rewritten(CLEAN.replace(".....XXX", row)))
                .hasMessageStartingWith("my.drill:7: board: \" \" is not a cell. Use .");
        assertThatThrownBy(() -> rewritten(CLEAN.replace("\n.....XXX", " " + row)))
                .hasMessageStartingWith("my.drill:6: board: \" \" is not a cell.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "# ", "# XXX..XXX", "# x marks it", "# ######################"})
    void aCommentAmongTheRowsStaysAComment(String comment) throws BadInputException {
        assertThat(rewritten(CLEAN + comment)).isEqualTo(CLEAN);
    }

    private static Drill parseSolvable(String file, String text, KickTable kicks) throws BadInputException {
        return DrillFormat.parseSolvable(file, text, kicks, Turns.BOTH_WAYS, new SearchAllowance());
    }
}
