package dev.wallkick.sim.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.text.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FumensTest {
    private static final FilledCells EMPTY = new FilledCells(10, Set.of());
    private static final DrillDraft BEFORE = Drafts.unsolved("Mine", "S T", "quad", EMPTY);
    private static final FumenPage ROOFED =
            new FumenPage(List.of("XXXXXXXXX.", "XX....XXX."), new PlacedPiece(Piece.O, Facing.SPAWN, 0, 2), "");
    private static final PlacedPiece SEALED_IN = new PlacedPiece(Piece.I, Facing.SPAWN, 2, 0);

    private static Fumens.Pasted paste(String text) throws BadInputException {
        return Fumens.paste(text, BEFORE, KickTable.SRS, false);
    }

    private static Fumens.Pasted paste(FumenPage... pages) throws BadInputException {
        return paste(Fumen.write(List.of(pages)));
    }

    @Test
    void everyOpenerIsCopiedOutPastedBackAndSavedAsItself() throws BadInputException {
        for (Drill opener : Drills.openers()) {
            String queue = DrillDraft.spelt(IntStream.range(0, opener.scenario().pieceCount())
                    .mapToObj(opener.scenario()::piece)
                    .toList());
            String solution =
                    opener.solution().stream().map(PlacedPiece::toString).collect(Collectors.joining(", "));
            Fumens.Pasted pasted = paste(Fumens.of(new DrillDraft("", queue, "", EMPTY, true, solution, List.of())));

            assertThat(pasted.faults()).isEmpty();
            assertThat(pasted.comments()).isEmpty();
            assertThat(pasted.draft().toFile(KickTable.SRS, false))
                    .isEqualTo(DrillFormat.write(new Drill("Mine", "", 10, opener.scenario(), opener.solution())));
        }
    }

    @Test
    void bareBoardKeepsTheQueueAndMayHaveAFullRow() throws BadInputException {
        FilledCells board = new FilledCells(
                10,
                IntStream.rangeClosed(0, 10)
                        .mapToObj(index -> new Cell(index % 10, index / 10))
                        .collect(Collectors.toSet()));
        String fumen = Fumens.of(Drafts.unsolved("", "", "", board));

        assertThat(Fumen.read("", 1, fumen))
                .containsExactly(new FumenPage(List.of("X.........", "XXXXXXXXXX"), null, ""));
        assertThat(paste(fumen).draft()).isEqualTo(Drafts.unsolved("Mine", "S T", "", board));
        assertThat(paste(fumen).faults()).singleElement().asString().contains("full");
    }

    @Test
    void unreachablePlacementIsNamedByItsPageThenAndWhenSaving() throws BadInputException {
        Fumens.Pasted pasted = paste(ROOFED, ROOFED.next(null), ROOFED.next(SEALED_IN));
        String message = "solution: the I of page 3 is where no presses can bring it.";

        assertThat(pasted.faults()).singleElement().asString().startsWith(message);
        assertThatThrownBy(() -> pasted.draft().toFile(KickTable.SRS, false)).hasMessageStartingWith(message);
    }

    @Test
    void halfTurnIsAllowedWhereThereIsAButtonForIt() throws BadInputException {
        String fumen = Fumen.write(List.of(new FumenPage(
                List.of("XXX....XXX", "XXXXX.XXXX", "XXXXX..XXX"), new PlacedPiece(Piece.L, Facing.RIGHT, 5, 0), "")));

        assertThat(paste(fumen).faults()).singleElement().asString().contains("the L of page 1 needs a half turn");
        assertThat(Fumens.paste(fumen, BEFORE, KickTable.SRS, true).faults()).isEmpty();
        assertThat(paste(fumen).draft().toFile(KickTable.SRS, true)).contains("L R 5 0");
    }

    @Test
    void solutionStopsWhereTheBoardIsRedrawn() throws BadInputException {
        Fumens.Pasted pasted = paste(ROOFED, new FumenPage(List.of(), SEALED_IN, ""));

        assertThat(pasted.draft().solution()).isEqualTo("O 0 0 2");
        assertThat(pasted.faults()).singleElement().asString().contains("before page 2");
    }

    @Test
    void commentsAreListedOnceWithoutQuizzesAndUpToALimit() throws BadInputException {
        FumenPage quiz = new FumenPage(List.of(), SEALED_IN, "#Q=[](I)O;#Q=[](T);flat\nfirst \u001B");
        assertThat(paste(quiz, quiz.next(null)).comments()).containsExactly("Page 1: flat first \\u001B");

        FumenPage[] many = IntStream.range(0, 20)
                .mapToObj(page -> new FumenPage(List.of(), null, "note " + page))
                .toArray(FumenPage[]::new);
        assertThat(paste(many).comments()).hasSize(9).endsWith("Page 8: note 7", "and 12 more comments");
    }

    @Test
    void gameIsCopiedInColourWithItsHoldAndPreviews() throws BadInputException {
        Drill drill = new DrillDraft(
                        "", "T O I S Z J L", "", new FilledCells(10, Set.of(new Cell(0, 0))), true, "", List.of())
                .toPlay();
        Match match = new Match(drill.setup(Rules.STANDARD.withHandling(new Handling(10, 2, 20, 30, 0, 0))));
        Stream.of(Action.HOLD, Action.HARD_DROP).forEach(action -> match.apply(Input.of(0, action, true)));
        FumenPage page = Fumen.read("", 1, Fumens.of(match.game(0))).get(0);

        assertThat(page.board()).containsExactly("....OO....", "X...OO....");
        assertThat(page.comment()).startsWith("#Q=[T](I)SZJ");
    }

    @Test
    void whatAFumenCannotHoldIsRefused() {
        DrillDraft narrow = Drafts.unsolved("", "T", "", new FilledCells(8, Set.of()));
        assertThatThrownBy(() -> Fumens.of(narrow)).hasMessageContaining("this field is 8");
        assertThatThrownBy(() -> Fumens.paste("v115@vhAAgH", narrow, KickTable.SRS, false))
                .hasMessageContaining("this field is 8");
        assertThatThrownBy(() -> Fumens.of(Drafts.unsolved("", "T", "", new FilledCells(10, Set.of(new Cell(0, 23))))))
                .hasMessageContaining("this stack is 24");
        assertThatThrownBy(() -> paste(" ")).hasMessageStartingWith("The clipboard holds no text.");
    }
}
