package dev.wallkick.sim.swing;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.sim.machine.InjectedFaults;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.FileDialogs;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Names;
import dev.wallkick.sim.swing.widget.TextClipboard;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** All that is inside the window: the cabinet in the middle, its buttons to the left, and a tool to the right. */
final class Workbench extends JPanel {
    static final int TOOL_WIDTH = 500;

    private final MessageBar loadError =
            new MessageBar("This could not be loaded, so the cabinet runs on as it was", Look.BAD);
    private final MessageBar skipped = new MessageBar("The cabinet leaves these out", Look.GOLD);
    private final MessageBar warnings = new MessageBar("The config loads, but check these", Look.GOLD);
    private final MessageBar complaint = new MessageBar("Something went wrong", Look.BAD);
    private final MessageBar copied = new MessageBar("This fumen is on the clipboard", Look.GOOD);
    private final CardLayout cards = new CardLayout();
    private final JPanel toolPane = new JPanel(cards);
    private final Map<Tool, JToggleButton> toolButtons = new EnumMap<>(Tool.class);
    private final Inspector inspector = new Inspector();
    private final Keys keys;
    private final Camera camera;
    private final PanelView panels;
    private final ControlPanelView controls;
    private final TimeBar timeBar;
    private final BoardEditor editor;
    private final HardwareView hardware;
    private final JMenuBar menus;
    private Snapshot snapshot;
    private @Nullable Tool tool;
    private Consumer<Boolean> onToolPane = open -> {};

    /** The state folder holds the key file, and the cabinet's replays. */
    Workbench(Snapshot first, Remote remote, Path stateFolder) {
        super(new BorderLayout());
        snapshot = first;
        FileDialogs dialogs = new FileDialogs(this);
        keys = new Keys(remote, stateFolder.resolve("keys.txt"), complaint::announce);
        camera = new Camera(first, dialogs, complaint::announce);
        panels = new PanelView(first);
        controls = new ControlPanelView(keys);
        editor = new BoardEditor(first, remote, dialogs, this::takeKeyboard);
        hardware = new HardwareView(remote, panels::setShowsWire);
        menus = new WindowMenus(this, remote, dialogs).bar(camera, stateFolder);
        keys.onChange(() -> show(snapshot));
        panels.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                takeKeyboard();
            }
        });
        loadError.setName("load error");
        warnings.setName("warnings");
        add(Widgets.column(0, loadError, skipped, warnings, complaint, copied), BorderLayout.NORTH);
        add(controls, BorderLayout.WEST);
        add(panels);
        add(toolPane(), BorderLayout.EAST);
        timeBar = bottomBar(remote);
        add(timeBar, BorderLayout.SOUTH);
        show(first);
    }

    JMenuBar menus() {
        return menus;
    }

    Keys keys() {
        return keys;
    }

    PanelView panels() {
        return panels;
    }

    /** The listener hears when the pane at the right opens or closes. */
    void onToolPane(Consumer<Boolean> listener) {
        onToolPane = listener;
    }

    void complain(String problem) {
        complaint.announce(problem);
    }

    /** Takes the keyboard from any text field, and gives it to the game. */
    void takeKeyboard() {
        panels.requestFocusInWindow();
    }

    /** Opens a tool, or closes it if it is open. Null closes whichever is. */
    void toggle(@Nullable Tool chosen) {
        tool = chosen == tool ? null : chosen;
        if (tool != null) {
            cards.show(toolPane, tool.name());
        }
        if (toolPane.isVisible() != (tool != null)) {
            toolPane.setVisible(tool != null);
            onToolPane.accept(tool != null);
        }
        toolButtons.forEach((each, button) -> button.setSelected(each == tool));
        panels.setShowsWire(tool == Tool.HARDWARE && hardware.wantsWire());
        takeKeyboard();
        show(snapshot);
    }

    /** Opens the board editor, if it is not open, for the command. */
    void inEditor(Consumer<BoardEditor> command) {
        if (tool != Tool.BOARD_EDITOR) {
            toggle(Tool.BOARD_EDITOR);
        }
        command.accept(editor);
    }

    /** While the editor is open, its board stands in for the first player's. */
    void copyFumen(Remote remote, int player) {
        if (tool == Tool.BOARD_EDITOR && player == 0) {
            editor.copyFumen();
            return;
        }
        remote.send(bench -> {
            try {
                String fumen = bench.fumen(player);
                TextClipboard.write(fumen);
                SwingUtilities.invokeLater(() -> copied.announce(fumen));
            } catch (BadInputException refusal) {
                SwingUtilities.invokeLater(() -> complain(String.valueOf(refusal.getMessage())));
            }
        });
    }

    void show(Snapshot next) {
        snapshot = next;
        keys.suit(next.build());
        camera.show(next);
        panels.show(next);
        controls.show(next);
        timeBar.show(next);
        loadError.follow(next.error());
        skipped.follow(String.join("\n", next.build().config().skipped()));
        warnings.follow(String.join("\n", next.build().config().warnings()));
        // A fault that was left on must not be mistaken for a bug.
        toolButtons.forEach((each, button) -> button.setForeground(
                each == Tool.HARDWARE && !next.faults().equals(InjectedFaults.NONE) ? Look.BAD : Look.TEXT));
        // Its graphs have a past, so it follows even while it is closed.
        hardware.show(next);
        if (tool == Tool.INSPECTOR) {
            inspector.show(next);
        } else if (tool == Tool.BOARD_EDITOR) {
            editor.show(next);
        }
    }

    private JComponent toolPane() {
        toolPane.add(inspector, Tool.INSPECTOR.name());
        toolPane.add(editor, Tool.BOARD_EDITOR.name());
        toolPane.add(hardware, Tool.HARDWARE.name());
        toolPane.setPreferredSize(new Dimension(TOOL_WIDTH, 0));
        toolPane.setBorder(BorderFactory.createMatteBorder(0, 1, 0, 0, Look.RAISED));
        toolPane.setVisible(false);
        return toolPane;
    }

    private TimeBar bottomBar(Remote remote) {
        Box tools = Box.createHorizontalBox();
        tools.add(camera.status());
        for (Tool each : Tool.values()) {
            JToggleButton button = Widgets.acting(new JToggleButton(each.title()), () -> toggle(each));
            toolButtons.put(each, Widgets.flat(button, "Shortcut: " + Names.ofKey(each.key())));
            tools.add(button);
        }
        TimeBar bar = new TimeBar(remote, tools);
        bar.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(1, 0, 0, 0, Look.RAISED), BorderFactory.createEmptyBorder(4, 8, 4, 8)));
        return bar;
    }
}
