package dev.wallkick.sim.swing;

import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.machine.InjectedFaults;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Names;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;

/** What the displays cost, and switches that break the hardware in the ways that real cabinets break. */
final class HardwareView extends JPanel {
    private static final int SWITCH_WIDTH = 160;

    private final Remote remote;
    private final List<PanelMeters> meters = List.of(new PanelMeters(), new PanelMeters());
    private final JCheckBox wire = new JCheckBox("Draw the wire's path over the LEDs", true);
    private final JCheckBox bouncing = faultSwitch("Contact bounce");
    private final JCheckBox stuck = faultSwitch("Stuck button");
    private final JComboBox<String> stuckButton = new JComboBox<>();
    private final JCheckBox miswired = faultSwitch("Wrong wiring");
    private final JCheckBox unplugged = faultSwitch("Display unplugged");
    private final JCheckBox powerCut = faultSwitch("Power cut");
    private List<Control> buttons = List.of();
    private InjectedFaults shown = InjectedFaults.NONE;

    /** The listener hears whether the wire's path is wanted. */
    HardwareView(Remote remote, Consumer<Boolean> wireListener) {
        super(new BorderLayout());
        this.remote = remote;
        Widgets.acting(wire, () -> wireListener.accept(wire.isSelected()));
        stuckButton.setFocusable(false);
        stuckButton.addActionListener(event -> sendFaults());
        add(Widgets.scrolling(Widgets.column(
                Look.GAP - 4,
                meters.get(0),
                meters.get(1),
                wire,
                Widgets.heading("Faults"),
                Widgets.row(bouncing, Widgets.label("GPIO switches chatter as they move")),
                Widgets.row(stuck, stuckButton),
                Widgets.row(miswired, Widgets.label("The panel is not as the config says")),
                Widgets.row(unplugged, Widgets.label("The game goes on, and the picture returns")),
                Widgets.row(powerCut, Widgets.label("Tears any save under way; untick to boot")))));
    }

    boolean wantsWire() {
        return wire.isSelected();
    }

    void show(Snapshot snapshot) {
        for (int index = 0; index < meters.size(); index++) {
            meters.get(index).setVisible(index < snapshot.panels().size());
            if (index < snapshot.panels().size()) {
                meters.get(index)
                        .show(snapshot.panels().get(index), snapshot.time().tick());
            }
        }
        wire.setVisible(snapshot.panels().stream()
                .anyMatch(panel -> WireOverlay.hasPath(panel.hardware().type())));
        bouncing.setEnabled(!snapshot.build().config().inputs().gpio().isEmpty());
        List<Control> wired =
                Control.ALL.stream().filter(snapshot.build().wired()::contains).toList();
        if (!wired.equals(buttons)) {
            buttons = wired;
            stuckButton.setModel(
                    new DefaultComboBoxModel<>(wired.stream().map(Names::of).toArray(String[]::new)));
        }
        // Only a change is copied, or an older snapshot would undo a click that the bench has yet to hear of.
        if (!snapshot.faults().equals(shown)) {
            shown = snapshot.faults();
            bouncing.setSelected(shown.bouncing());
            stuck.setSelected(shown.stuck() != null);
            miswired.setSelected(shown.miswired());
            unplugged.setSelected(shown.unplugged());
            powerCut.setSelected(shown.powerCut());
        }
    }

    private JCheckBox faultSwitch(String text) {
        JCheckBox box = Widgets.acting(new JCheckBox(text), this::sendFaults);
        Dimension size = new Dimension(SWITCH_WIDTH, box.getPreferredSize().height);
        box.setPreferredSize(size);
        box.setMaximumSize(size);
        return box;
    }

    private void sendFaults() {
        InjectedFaults faults = new InjectedFaults(
                bouncing.isSelected(),
                stuck.isSelected() ? buttons.get(stuckButton.getSelectedIndex()) : null,
                miswired.isSelected(),
                unplugged.isSelected(),
                powerCut.isSelected());
        remote.send(bench -> bench.setFaults(faults));
    }
}
