package dev.wallkick.sim.swing;

import com.formdev.flatlaf.FlatClientProperties;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.sim.inspect.DrillDraft;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The board and fields of a draft. A stroke, a visit to a field or a whole new draft is one step to undo. */
final class DraftForm extends JPanel {
    private static final String[] GOALS = {
        "",
        "clear",
        "quad",
        "kick single",
        "mini T-spin",
        "T-spin single",
        "T-spin double",
        "T-spin triple",
        "perfect clear"
    };

    private final BoardCanvas canvas = new BoardCanvas(this::noteChange);
    private final JTextField name = new JTextField();
    private final JTextField queue = new JTextField("T");
    private final JCheckBox hold = Widgets.acting(new JCheckBox("Allow hold"), this::noteChange);
    private final JComboBox<String> goal = new JComboBox<>(GOALS);
    private final JTextField solution = new JTextField();
    private final UndoStack<DrillDraft> history;
    /** The form as it was at the last step. A smaller field may have cut it down from what the history has. */
    private DrillDraft noted;

    /** Enter in the queue runs {@code play}. The buttons go below the fields. */
    DraftForm(Rules rules, Runnable play, JComponent buttons) {
        super(new BorderLayout(Look.GAP, 0));
        canvas.setName("board");
        name.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "optional");
        queue.setName("queue");
        queue.addActionListener(event -> play.run());
        goal.setEditable(true);
        goal.setName("goal");
        goal.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "optional");
        solution.setName("solution");
        solution.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "optional");
        List.of(name, queue, solution, goal.getEditor().getEditorComponent())
                .forEach(field -> field.addFocusListener(new FocusAdapter() {
                    @Override
                    public void focusLost(FocusEvent event) {
                        noteChange();
                    }
                }));
        add(canvas, BorderLayout.WEST);
        add(Widgets.column(
                Look.GAP - 4,
                field("Queue (I O T S Z J L)", queue),
                hold,
                field("Goals, in order", goal),
                field("Solution", solution),
                field("Name", name),
                buttons));
        suit(rules);
        noted = new DrillDraft("", queue.getText(), "", canvas.board(), false, "", List.of());
        history = new UndoStack<>(noted);
    }

    void suit(Rules rules) {
        canvas.setField(rules.width(), rules.height() - Drill.HEADROOM);
    }

    DrillDraft draft() {
        DrillDraft last = history.present();
        return new DrillDraft(
                name.getText(),
                queue.getText(),
                String.valueOf(goal.getEditor().getItem()),
                canvas.board(),
                hold.isSelected(),
                solution.getText(),
                solution.getText().equals(last.solution()) ? last.pages() : List.of());
    }

    /** Returns whether the whole of its board fitted. */
    boolean load(DrillDraft draft) {
        noteChange();
        if (!draft.equals(history.present())) {
            history.add(draft);
        }
        return showPresent();
    }

    /** Undoes for -1 and redoes for 1, and returns whether there was anything to. */
    boolean travel(int direction) {
        noteChange();
        boolean moved = history.move(direction);
        showPresent();
        return moved;
    }

    private void noteChange() {
        DrillDraft draft = draft();
        if (!draft.equals(noted)) {
            history.add(draft);
            noted = draft;
            canvas.setPreview(noted.preview());
        }
    }

    private boolean showPresent() {
        DrillDraft draft = history.present();
        name.setText(draft.name());
        queue.setText(draft.queue());
        queue.setCaretPosition(0);
        hold.setSelected(draft.hold());
        goal.setSelectedItem(draft.goal());
        goal.getEditor().setItem(draft.goal());
        solution.setText(draft.solution());
        solution.setCaretPosition(0);
        boolean whole = canvas.setStack(draft.board().stack());
        noted = draft();
        canvas.setPreview(noted.preview());
        return whole;
    }

    private static JComponent field(String label, JComponent input) {
        return Widgets.column(3, Widgets.label(label), input);
    }
}
