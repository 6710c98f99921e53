package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.Light;
import dev.wallkick.sim.machine.PanelFacts;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Locale;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** What one display costs: its current over the last seconds, and the time that a frame spends on its wire. */
final class PanelMeters extends JComponent {
    private static final int HISTORY_SECONDS = 5;
    private static final int HISTORY = HISTORY_SECONDS * Match.TICKS_PER_SECOND;
    private static final double FRAME_MILLIS = 1000.0 / Match.TICKS_PER_SECOND;
    private static final int CARD_HEIGHT = 178;
    private static final int PADDING = 12;
    private static final double HEADROOM = 1.4;

    private final Deque<Integer> milliamps = new ArrayDeque<>();
    private @Nullable PanelFacts panel;
    private int budget = Light.NO_BUDGET;
    private long lastTick;

    PanelMeters() {
        setPreferredSize(new Dimension(0, CARD_HEIGHT));
    }

    void show(PanelFacts next, long tick) {
        if (panel == null || !panel.hardware().equals(next.hardware())) {
            milliamps.clear();
            budget = next.hardware().budgetMilliamps();
        }
        // Snapshots that Swing had no time for are made up, so that the graph keeps its scale.
        long ticksPassed = milliamps.isEmpty() || tick < lastTick ? 1 : Math.min(tick - lastTick, HISTORY);
        milliamps.addAll(Collections.nCopies((int) ticksPassed, next.milliamps()));
        while (milliamps.size() > HISTORY) {
            milliamps.remove();
        }
        panel = next;
        lastTick = tick;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        PanelFacts facts = panel;
        if (facts == null) {
            return;
        }
        Pen pen = new Pen(graphics);
        DisplaySettings hardware = facts.hardware();
        int right = getWidth() - PADDING;
        pen.fill(Pen.box(0, 0, getWidth(), CARD_HEIGHT, 6), Look.RAISED);
        pen.text(
                hardware.width() + "x" + hardware.height() + " " + hardware.type(),
                PADDING,
                19,
                Look.HEADING,
                Look.TEXT);
        pen.rightAligned(facts.wirePath().size() + " LEDs " + link(hardware), right, 19, Look.BODY, Look.MUTED);

        int peak = milliamps.stream().reduce(0, Math::max);
        String limit = budget == Light.NO_BUDGET ? "no limit set" : "limit " + amps(budget);
        pen.text("Estimated current " + amps(facts.milliamps()), PADDING, 44, Look.BODY, Look.TEXT);
        pen.rightAligned("peak " + amps(peak) + ", " + limit, right, 44, Look.BODY, Look.MUTED);
        paintHistory(pen, new Rectangle(PADDING, 57, right - PADDING, 62), peak);
        paintWireTime(pen, facts, new Rectangle(PADDING, 153, right - PADDING, 10));
    }

    private void paintHistory(Pen pen, Rectangle graph, int peak) {
        double perMilliamp = graph.height / (HEADROOM * Math.max(1, Math.max(peak, budget)));
        double step = graph.getWidth() / (HISTORY - 1);
        double x = graph.getMaxX() - (milliamps.size() - 1) * step;
        Path2D area = new Path2D.Double();
        area.moveTo(x, graph.getMaxY());
        for (int sample : milliamps) {
            area.lineTo(x, graph.getMaxY() - sample * perMilliamp);
            x += step;
        }
        area.lineTo(graph.getMaxX(), graph.getMaxY());
        pen.fill(graph, Look.WELL);
        pen.fill(area, Look.translucent(Look.ACCENT, 0.6));
        if (budget != Light.NO_BUDGET) {
            double y = graph.getMaxY() - budget * perMilliamp;
            pen.stroke(new Line2D.Double(graph.x, y, graph.getMaxX(), y), Look.GOLD, 1);
        }
        pen.text("last " + HISTORY_SECONDS + " s", graph.x + 6, graph.y + 9, Look.SMALL, Look.MUTED);
    }

    private static void paintWireTime(Pen pen, PanelFacts facts, Rectangle bar) {
        double millis = facts.wireNanos() / 1e6;
        double share = millis / FRAME_MILLIS;
        Color colour = share > 1 ? Look.BAD : Look.GOOD;
        String verdict = share > 1
                ? "at most " + (int) (Match.TICKS_PER_SECOND / share) + " frames a second"
                : Math.round(100 * share) + "% of a frame";
        int middle = bar.y - 14;
        String time = String.format(Locale.ROOT, "Wire time %.2f ms for %,d bytes", millis, facts.frameBytes());
        pen.text(time, bar.x, middle, Look.BODY, Look.TEXT);
        pen.rightAligned(verdict, bar.getMaxX(), middle, Look.BODY, share > 1 ? colour : Look.MUTED);
        pen.fill(bar, Look.WELL);
        pen.fill(new Rectangle(bar.x, bar.y, (int) (bar.width * Math.min(1, share)), bar.height), colour);
    }

    private static String link(DisplaySettings hardware) {
        Connection wire = hardware.connection();
        return hardware.type().isNetwork()
                ? "over UDP at 100 Mbit/s"
                : String.format(Locale.ROOT, "on SPI%d at %.1f MHz", wire.spiBus(), wire.spiHertz() / 1e6);
    }

    private static String amps(int milliamps) {
        return String.format(Locale.ROOT, "%.2f A", milliamps / 1000.0);
    }
}
