package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.sim.inspect.DrillDraft;
import dev.wallkick.sim.inspect.FilledCells;
import dev.wallkick.sim.inspect.Fumens;
import dev.wallkick.sim.inspect.GameFacts;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Saving;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.FileDialogs;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.TextClipboard;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Color;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** Paint or paste a board, type a queue, play it on the cabinet, and save it as a drill or copy it as a fumen. */
final class BoardEditor extends JPanel {
    private static final String CUT =
            "The top of the stack is left out: a drill keeps " + Drill.HEADROOM + " rows free.";

    private final Remote remote;
    private final FileDialogs dialogs;
    private final Runnable handBackKeyboard;
    private final DraftForm form;
    private final JButton copyFirst = Widgets.button("", () -> copyBoardOnShow(0));
    private final JButton copySecond = Widgets.button("Copy player 2's board", () -> copyBoardOnShow(1));
    private final JButton save = Widgets.button("Save as a drill…", this::save);
    private final JTextArea verdict = Widgets.prose("", Look.MUTED);
    private final JTextArea comments = Widgets.prose("", Look.TEXT);
    private Snapshot snapshot;

    BoardEditor(Snapshot first, Remote remote, FileDialogs dialogs, Runnable handBackKeyboard) {
        super(new BorderLayout());
        this.snapshot = first;
        this.remote = remote;
        this.dialogs = dialogs;
        this.handBackKeyboard = handBackKeyboard;
        verdict.setName("verdict");
        comments.setName("comments");
        JButton play = Widgets.button("Play it", this::play);
        play.setBackground(Look.ACCENT);
        play.setForeground(Look.WELL);
        form = new DraftForm(
                first.build().rules(),
                this::play,
                Widgets.column(
                        Look.GAP / 2,
                        play,
                        save,
                        Widgets.button("Paste a fumen", () -> paste(TextClipboard.read())),
                        Widgets.button("Copy as a fumen", this::copyFumen),
                        Widgets.button("Empty the board", this::empty),
                        Widgets.row(Widgets.button("Undo", this::undo), Widgets.button("Redo", this::redo))));
        add(Widgets.scrolling(Widgets.column(
                Look.GAP - 4,
                Widgets.heading("Board editor"),
                Widgets.label("Drag over empty cells to fill them, and over filled ones to rub out."),
                Widgets.row(copyFirst, copySecond),
                form,
                verdict,
                comments)));
        show(first);
    }

    void show(Snapshot next) {
        snapshot = next;
        form.suit(next.build().rules());
        boolean twoPlay = next.games().size() == 2;
        copyFirst.setText(twoPlay ? "Copy player 1's board" : "Copy the board on show");
        copyFirst.setEnabled(!next.games().isEmpty());
        copySecond.setVisible(twoPlay);
    }

    /** A string that cannot be read changes nothing. */
    void paste(String text) {
        try {
            Fumens.Pasted pasted =
                    Fumens.paste(text, form.draft(), kicks(), snapshot.build().hasHalfTurns());
            List<String> faults = new ArrayList<>(pasted.faults());
            if (!form.load(pasted.draft())) {
                faults.add(0, CUT);
            }
            int pieces = pasted.draft().pages().size();
            if (!faults.isEmpty()) {
                say(String.join("\n", faults), Look.GOLD);
            } else if (pieces == 0) {
                String what = pasted.pageCount() == 1
                        ? "Pasted."
                        : "Pasted the first of its " + pasted.pageCount() + " pages.";
                say(what + " It places no piece, so choose a goal to make it a drill.", Look.GOOD);
            } else {
                say(
                        "Pasted, with a solution that works: " + pieces + (pieces == 1 ? " piece." : " pieces."),
                        Look.GOOD);
            }
            comments.setText(String.join("\n", pasted.comments()));
        } catch (BadInputException refusal) {
            say(refusal.getMessage(), Look.BAD);
        }
    }

    void copyFumen() {
        try {
            TextClipboard.write(Fumens.of(form.draft()));
            say("The fumen is on the clipboard.", Look.GOOD);
        } catch (BadInputException refusal) {
            say(refusal.getMessage(), Look.BAD);
        }
    }

    void undo() {
        startAfresh(form.travel(-1) ? "" : "There is nothing to undo.");
    }

    void redo() {
        startAfresh(form.travel(1) ? "" : "There is nothing to redo.");
    }

    private KickTable kicks() {
        return snapshot.build().rules().kicks();
    }

    private void empty() {
        DrillDraft draft = form.draft();
        replaceBoard(new FilledCells(draft.board().width(), Set.of()), draft.queue());
    }

    private void copyBoardOnShow(int player) {
        GameFacts game = snapshot.games().get(player);
        replaceBoard(game.board(), DrillDraft.spelt(game.queue()));
    }

    /** The solution goes with the old board. */
    private void replaceBoard(FilledCells board, String queue) {
        DrillDraft old = form.draft();
        startAfresh(
                form.load(new DrillDraft(old.name(), queue, old.goal(), board, old.hold(), "", List.of())) ? "" : CUT);
    }

    private void startAfresh(String warning) {
        say(warning, Look.GOLD);
        comments.setText("");
    }

    private void play() {
        try {
            Drill drill = form.draft().toPlay(kicks(), snapshot.build().hasHalfTurns());
            remote.send(bench -> bench.run(Programme.of(drill)));
            say("Playing. The inspector explains each turn.", Look.MUTED);
            handBackKeyboard.run();
        } catch (BadInputException refusal) {
            say(refusal.getMessage(), Look.BAD);
        }
    }

    private void save() {
        DrillDraft draft = form.draft();
        Build build = snapshot.build();
        say("Looking for a solution…", Look.MUTED);
        save.setEnabled(false);
        Thread search = new Thread(() -> solve(draft, build), "drill search");
        search.setDaemon(true);
        search.start();
    }

    /** The search can take seconds, so it runs away from Swing's thread. */
    private void solve(DrillDraft draft, Build build) {
        try {
            String text = draft.toFile(build.rules().kicks(), build.hasHalfTurns());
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
