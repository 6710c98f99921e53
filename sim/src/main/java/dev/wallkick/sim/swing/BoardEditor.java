package dev.wallkick.sim.swing;

import com.formdev.flatlaf.FlatClientProperties;
import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.drill.DrillFormat;
import dev.wallkick.firmware.engine.KickTable;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.sim.bench.Programme;
import dev.wallkick.sim.bench.Remote;
import dev.wallkick.sim.bench.Saving;
import dev.wallkick.sim.bench.Snapshot;
import dev.wallkick.sim.inspect.Draft;
import dev.wallkick.sim.inspect.GameFacts;
import java.awt.BorderLayout;
import java.awt.Color;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** Paint a board, type a queue, play it on the cabinet, and save it as a drill. */
final class BoardEditor extends JPanel {
    private static final long serialVersionUID = 1;
    /** The rows that a drill must leave free above its board. */
    private static final int HEADROOM = 4;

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

    private final Remote remote;
    private final FileDialogs dialogs;
    private final Runnable handBackKeyboard;
    private final BoardCanvas canvas = new BoardCanvas();
    private final JTextField name = new JTextField("My drill");
    private final JTextField queue = new JTextField("T");
    private final JComboBox<String> goal = new JComboBox<>(GOALS);
    private final JButton copy = Widgets.button("Copy the board on show", this::copyBoardOnShow);
    private final JButton save = Widgets.button("Save as a drill…", this::save);
    private final JTextArea verdict = Widgets.prose("", Look.MUTED);
    private Snapshot snapshot;

    BoardEditor(Snapshot first, Remote remote, FileDialogs dialogs, Runnable handBackKeyboard) {
        super(new BorderLayout());
        this.snapshot = first;
        this.remote = remote;
        this.dialogs = dialogs;
        this.handBackKeyboard = handBackKeyboard;
        canvas.setName("board");
        queue.setName("queue");
        queue.addActionListener(event -> play());
        goal.setEditable(true);
        goal.setName("goal");
        goal.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none: free play");
        JButton play = Widgets.button("Play it", this::play);
        play.setBackground(Look.ACCENT);
        play.setForeground(Look.WELL);
        JPanel fields = Widgets.column(
                Look.GAP - 4,
                field("Queue (I O T S Z J L)", queue),
                field("Goals, in order", goal),
                field("Name", name),
                play,
                save);
        JPanel boardAndFields = new JPanel(new BorderLayout(Look.GAP, 0));
        boardAndFields.add(canvas, BorderLayout.WEST);
        boardAndFields.add(fields);
        add(Widgets.scrolling(Widgets.column(
                Look.GAP - 4,
                Widgets.heading("Board editor"),
                Widgets.label("Drag over empty cells to fill them, and over filled ones to rub out."),
                Widgets.row(copy, Widgets.button("Empty the board", () -> canvas.setStack(Set.of()))),
                boardAndFields,
                verdict)));
    }

    void show(Snapshot next) {
        snapshot = next;
        Rules rules = next.build().rules();
        canvas.setField(rules.width(), rules.height() - HEADROOM);
        copy.setEnabled(!next.games().isEmpty());
    }

    private static JComponent field(String label, JComponent input) {
        return Widgets.column(3, Widgets.label(label), input);
    }

    private Draft draft() {
        return new Draft(
                name.getText(), queue.getText(), String.valueOf(goal.getEditor().getItem()), canvas.board());
    }

    private void copyBoardOnShow() {
        GameFacts game = snapshot.games().get(0);
        boolean whole = canvas.setStack(game.board().stack());
        queue.setText(game.queue().stream().map(Piece::toString).collect(Collectors.joining(" ")));
        say(whole ? "" : "The top of the stack is left out: a drill keeps " + HEADROOM + " rows free.", Look.GOLD);
    }

    private void play() {
        try {
            Drill drill = draft().toPlay();
            remote.send(bench -> bench.run(Programme.of(drill)));
            say("Playing. The inspector explains each turn.", Look.MUTED);
            handBackKeyboard.run();
        } catch (BadInputException refusal) {
            say(refusal.getMessage(), Look.BAD);
        }
    }

    private void save() {
        Draft draft = draft();
        KickTable kicks = snapshot.build().rules().kicks();
        say("Looking for a solution…", Look.MUTED);
        save.setEnabled(false);
        Thread search = new Thread(() -> solve(draft, kicks), "drill search");
        search.setDaemon(true);
        search.start();
    }

    /** The search can take seconds, so it runs away from Swing's thread. */
    private void solve(Draft draft, KickTable kicks) {
        try {
            String text = draft.toFile(kicks);
            SwingUtilities.invokeLater(() -> write(text));
        } catch (BadInputException refusal) {
            SwingUtilities.invokeLater(() -> say(refusal.getMessage(), Look.BAD));
        } finally {
            SwingUtilities.invokeLater(() -> save.setEnabled(true));
        }
    }

    private void write(String text) {
        say("It has a solution.", Look.GOOD);
        Path file = dialogs.save("Save the drill", "my-drill", DrillFormat.EXTENSION);
        if (file == null) {
            return;
        }
        try {
            Saving.write(file, text.getBytes(StandardCharsets.UTF_8));
            say("Saved " + file + ". A cabinet offers it when [game] drills names its folder.", Look.GOOD);
        } catch (IOException failure) {
            say(String.valueOf(failure.getMessage()), Look.BAD);
        }
    }

    private void say(String text, Color colour) {
        verdict.setForeground(colour);
        verdict.setText(text);
    }
}
