package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Simulator;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JToggleButton;

/** Pause, step and speed; and for a replay, a slider that seeks. */
final class TimeBar extends JPanel {
    private static final int SECONDS_PER_MINUTE = 60;

    private final JToggleButton pause = new JToggleButton("Freeze");
    private final JButton back;
    private final JComboBox<String> speed = new JComboBox<>();
    private final JSlider position = new JSlider();
    private final JLabel reading = Widgets.label("");
    /** Swing tells listeners also of changes that the program makes, which must not go back to the bench. */
    private boolean following;

    /** The trailing part goes at the right. */
    TimeBar(Remote remote, JComponent trailing) {
        super(new BorderLayout());
        Widgets.flat(
                Widgets.acting(pause, () -> remote.send(Simulator::togglePause)),
                "Stop or start the cabinet's clock (P)");
        back = Widgets.flat(Widgets.button("Back", () -> remote.send(Simulator::stepBack)), "One frame back (comma)");
        JButton step = Widgets.flat(
                Widgets.button("Step", () -> remote.send(Simulator::stepFrame)), "One frame on (full stop)");
        Simulator.SLOWDOWNS.forEach(times -> speed.addItem(times == 1 ? "Full speed" : "1/" + times + " speed"));
        speed.setFocusable(false);
        speed.addActionListener(event -> {
            int times = Simulator.SLOWDOWNS.get(speed.getSelectedIndex());
            if (!following) {
                remote.send(bench -> bench.setSlowdown(times));
            }
        });
        position.setFocusable(false);
        position.addChangeListener(event -> {
            int tick = position.getValue();
            if (!following) {
                remote.send(bench -> bench.seek(tick));
            }
        });
        position.setName("position");
        add(position, BorderLayout.NORTH);
        add(Widgets.row(pause, back, step, speed, reading));
        add(trailing, BorderLayout.EAST);
    }

    void show(Snapshot snapshot) {
        Snapshot.Time time = snapshot.time();
        Replay replay = snapshot.programme().replay();
        following = true;
        pause.setSelected(time.paused());
        int slowdown = Simulator.SLOWDOWNS.indexOf(time.slowdown());
        if (speed.getSelectedIndex() != slowdown && !speed.isPopupVisible()) {
            speed.setSelectedIndex(slowdown);
        }
        back.setVisible(replay != null);
        position.setVisible(replay != null);
        if (replay != null && !position.getValueIsAdjusting()) {
            position.setMaximum(replay.ticks());
            position.setValue((int) time.tick());
        }
        following = false;
        reading.setForeground(time.paused() ? Look.GOLD : Look.MUTED);
        if (replay != null) {
            long tick = Math.min(time.tick(), replay.ticks());
            reading.setText(clock(tick) + " of " + clock(replay.ticks()) + (time.paused() ? ", frame " + tick : ""));
        } else {
            reading.setText(time.paused() ? "Frozen at frame " + time.tick() : "");
        }
    }

    private static String clock(long ticks) {
        long seconds = ticks / Match.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    }
}
