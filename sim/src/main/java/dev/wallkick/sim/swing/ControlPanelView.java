package dev.wallkick.sim.swing;

import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Names;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The buttons that the cabinet has, for each player, with their keys. They light up, and can be clicked. */
final class ControlPanelView extends JPanel {
    private static final int PANEL_WIDTH = 214;

    private final Keys keys;
    private final Map<Control, ButtonView> rows = new LinkedHashMap<>();
    private final List<JLabel> headings = List.of(heading("PLAYER 1", 2), heading("PLAYER 2", Look.GAP));
    private final JTextArea hint = Widgets.prose("Click a button, then press its new key. Esc ends this.", Look.GOLD);

    ControlPanelView(Keys keys) {
        super(new BorderLayout());
        this.keys = keys;
        List<Component> parts = new ArrayList<>(List.of(hint));
        hint.setBorder(BorderFactory.createEmptyBorder(0, 0, Look.GAP / 2, 0));
        for (Control control : Control.ALL) {
            if (control.button().ordinal() == 0) {
                parts.add(headings.get(control.player()));
            }
            ButtonView row = row(control);
            rows.put(control, row);
            parts.add(row);
        }
        add(Widgets.scrolling(Widgets.column(0, parts.toArray(Component[]::new))));
        setPreferredSize(new Dimension(PANEL_WIDTH, 0));
        setBorder(BorderFactory.createMatteBorder(0, 0, 0, 1, Look.RAISED));
    }

    void show(Snapshot snapshot) {
        Set<Control> wired = snapshot.build().wired();
        hint.setVisible(keys.isChanging());
        headings.get(1).setVisible(wired.stream().anyMatch(control -> control.player() == 1));
        rows.forEach((control, row) -> {
            row.setVisible(wired.contains(control));
            row.show(new ButtonView.State(
                    snapshot.down().contains(control),
                    control.equals(snapshot.faults().stuck()),
                    keys.isAwaitingKeyFor(control),
                    keys.map().keysOf(control).stream().map(Names::ofKey).toList()));
        });
    }

    private ButtonView row(Control control) {
        ButtonView row = new ButtonView(control.button());
        row.setName(control.name());
        row.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                keys.click(control, true);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                keys.click(control, false);
            }
        });
        return row;
    }

    private static JLabel heading(String text, int spaceAbove) {
        JLabel label = Widgets.label(text);
        label.setFont(Look.SMALL_BOLD);
        label.setBorder(BorderFactory.createEmptyBorder(spaceAbove, 3, 5, 0));
        return label;
    }
}
