package dev.wallkick.sim.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.inspect.Cell;
import dev.wallkick.sim.inspect.DrillDraft;
import dev.wallkick.sim.inspect.FilledCells;
import dev.wallkick.sim.inspect.GameFacts;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Simulator;
import dev.wallkick.sim.swing.widget.FileDialogs;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The editor's parts, with no window. {@link WindowTest} has the keys and the clipboard. */
class BoardEditorTest {
    private static final String TKI = "v115@vhGRQJKpBTtBvsBUmBGhBFqB";

    private Simulator bench;
    private BoardEditor editor;

    @BeforeEach
    void open() throws BadInputException, IOException {
        bench = new Simulator(Build.builtIn(), Programme.of(Modes.VERSUS, 1), new MockStorage());
        editor = new BoardEditor(
                bench.snapshot(), command -> command.accept(bench), new FileDialogs(new JPanel()), () -> {});
    }

    @AfterEach
    void close() {
        bench.close();
    }

    @Test
    void pastedFumenFillsTheFormAndIsPlayed() {
        editor.paste("https://example.org/?" + TKI + "\r\n");
        assertThat(text("queue")).isEqualTo("I L O S Z J T");
        assertThat(text("solution")).startsWith("I 0 3 0, L R 0 0, ").endsWith("T 2 1 0");
        assertThat(text("verdict")).isEqualTo("Pasted, with a solution that works: 7 pieces.");

        click("Play it");
        assertThat(DrillDraft.spelt(bench.snapshot().games().get(0).queue())).startsWith("I L O S");
    }

    @Test
    void refusedPasteChangesNothing() {
        stroke(0, 1);
        editor.paste(TKI.substring(0, 15));
        assertThat(text("verdict")).contains("it ends after character 15, in the middle of page 3");
        assertThat(board().stack()).hasSize(2);
        editor.undo();
        assertThat(board().stack()).isEmpty();
    }

    @Test
    void stackThatIsTooHighIsCutWithAWarning() {
        editor.paste(Fumen.write(List.of(new FumenPage(Collections.nCopies(20, "X........."), null, ""))));
        assertThat(board().stack()).hasSize(16);
        assertThat(text("verdict")).startsWith("The top of the stack is left out");
    }

    @Test
    void markupStaysText() {
        String markup = "<html><b>bold</b>";
        editor.paste(Fumen.write(List.of(new FumenPage(List.of(), null, markup))));
        editor.paste(markup);

        assertThat(text("comments")).isEqualTo("Page 1: " + markup);
        assertThat(text("verdict")).contains(markup);
        assertThat(Parts.within(editor))
                .noneMatch(part ->
                        part instanceof JComponent shown && shown.getClientProperty(BasicHTML.propertyKey) != null);
    }

    @Test
    void strokesTypingAndPastesAreUndoneAndRedoneInOrder() {
        stroke(0, 2);
        Parts.find(editor, JTextField.class, "queue").setText("S Z");
        editor.paste(TKI);

        editor.undo();
        assertThat(List.of(text("queue"), text("solution"))).containsExactly("S Z", "");
        editor.undo();
        assertThat(text("queue")).isEqualTo("T");
        assertThat(board().stack()).containsOnly(new Cell(0, 0), new Cell(1, 0), new Cell(2, 0));
        editor.undo();
        assertThat(board().stack()).isEmpty();
        editor.undo();
        assertThat(text("verdict")).isEqualTo("There is nothing to undo.");

        editor.redo();
        editor.redo();
        assertThat(text("queue")).isEqualTo("S Z");
        stroke(0, 0);
        editor.redo();
        assertThat(text("verdict")).isEqualTo("There is nothing to redo.");
        assertThat(board().stack()).hasSize(2);
    }

    @Test
    void historyForgetsItsOldestSteps() {
        UndoStack<Integer> history = new UndoStack<>(0);
        for (int state = 1; state <= UndoStack.MOST_STEPS + 5; state++) {
            history.add(state);
        }
        int steps = 0;
        while (history.move(-1)) {
            steps++;
        }
        assertThat(List.of(steps, history.present())).containsExactly(UndoStack.MOST_STEPS, 5);
    }

    @Test
    void eitherPlayersBoardIsCopied() throws BadInputException {
        bench.set(new Control(1, Button.HARD_DROP), true);
        for (int step = 0; step < 10; step++) {
            bench.advance(TimeUnit.MILLISECONDS.toNanos(10));
        }
        List<GameFacts> games = bench.snapshot().games();
        editor.show(bench.snapshot());

        click("Copy player 2's board");
        assertThat(board().stack()).hasSize(4).isEqualTo(games.get(1).board().stack());
        assertThat(text("queue")).isEqualTo(DrillDraft.spelt(games.get(1).queue()));
        click("Copy player 1's board");
        assertThat(board().stack()).isEmpty();
        editor.paste(bench.fumen(1));
        assertThat(board()).isEqualTo(games.get(1).board());
    }

    /** Drags along the floor, from one column to another. */
    private void stroke(int from, int to) {
        BoardCanvas canvas = Parts.find(editor, BoardCanvas.class, "board");
        int cell = canvas.getPreferredSize().width / 10;
        int y = canvas.getPreferredSize().height - 1;
        for (int kind : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)) {
            int x = cell * (kind == MouseEvent.MOUSE_PRESSED ? from : to);
            canvas.dispatchEvent(new MouseEvent(
                    canvas, kind, 0, MouseEvent.BUTTON1_DOWN_MASK, x, y, x, y, 1, false, MouseEvent.BUTTON1));
        }
    }

    private void click(String button) {
        Parts.find(editor, JButton.class, button).doClick(0);
    }

    private FilledCells board() {
        return Parts.find(editor, BoardCanvas.class, "board").board();
    }

    private String text(String name) {
        return Parts.find(editor, JTextComponent.class, name).getText();
    }
}
