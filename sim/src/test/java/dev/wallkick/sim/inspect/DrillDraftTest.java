package dev.wallkick.sim.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.text.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrillDraftTest {
    private static final FilledCells GAP = FilledCells.of(8, (x, y) -> y == 0 && (x < 2 || x > 4));

    @Test
    void solvableDraftBecomesADrillFile() throws BadInputException {
        assertThat(Drafts.unsolved("Gap", "t", "Single", GAP).toFile(KickTable.SRS, false))
                .isEqualTo("""
                version: 1
                name: Gap
                queue: T
                goal: single
                board:
                XX...XXX
                """);
    }

    @Test
    void withNoNameItIsKnownByItsFile() throws BadInputException {
        String text = Drafts.unsolved(" ", "t", "Single", GAP).toFile(KickTable.SRS, false);
        assertThat(DrillFormat.parse("drills/gap.drill", text).name()).isEqualTo("gap");
    }

    @Test
    void previewShowsTheSolutionAsFarAsItsFirstClear() {
        DrillDraft draft = new DrillDraft("", "", "", GAP, false, "O 0 0 1, T 0 2 0, I 0 4 0", List.of());
        assertThat(draft.preview())
                .hasSize(8)
                .containsEntry(new Cell(3, 1), Piece.T)
                .doesNotContainValue(Piece.I);
        assertThat(new DrillDraft("", "", "", GAP, false, "O 0", List.of()).preview())
                .isEmpty();
    }

    @Test
    void withNoGoalItIsFreePlayAndCannotBeSaved() throws BadInputException {
        DrillDraft draft = Drafts.unsolved("Gap", "TO", " ", GAP);
        Scenario scenario = draft.toPlay().scenario();
        assertThat(scenario.hasGoal()).isFalse();
        assertThat(scenario.pieceCount()).isEqualTo(2);
        assertThat(scenario.terrain()).containsExactly(0b11100011);
        assertThatThrownBy(() -> draft.toFile(KickTable.SRS, false)).hasMessageContaining("needs a goal");
    }

    @Test
    void unsolvableDraftCanBeTriedButNotSaved() throws BadInputException {
        DrillDraft draft = Drafts.unsolved("Gap", "O", "quad", GAP);
        assertThat(draft.toPlay().scenario().hasGoal()).isTrue();
        assertThatThrownBy(() -> draft.toFile(KickTable.SRS, false)).hasMessageStartingWith("goal: no way of placing");
    }

    @Test
    void mistakeNamesTheFieldRatherThanALine() {
        assertThatThrownBy(() -> Drafts.unsolved("Gap", "TQ", "", GAP).toPlay())
                .hasMessageStartingWith("queue: \"Q\" is not a piece.");
        assertThatThrownBy(() -> Drafts.unsolved("Full", "T", "", FilledCells.of(8, (x, y) -> y < 2))
                        .toPlay())
                .hasMessage("board: this row is full, so it would have cleared. Empty one of its cells.");
    }
}
