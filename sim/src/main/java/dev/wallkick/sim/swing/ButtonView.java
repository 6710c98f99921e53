package dev.wallkick.sim.swing;

import dev.wallkick.hal.Button;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Names;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JComponent;

/** One row of the control panel: an arcade button that lights when it is down, its name, and its keys. */
final class ButtonView extends JComponent {
    private static final int ROW_HEIGHT = 28;
    private static final int RADIUS = 9;
    private static final int CENTRE = 13;
    private static final int KEY_HEIGHT = 20;
    private static final int KEY_PADDING = 6;

    /** How the row looks. The keys are their captions. */
    record State(boolean lit, boolean stuck, boolean awaitingKey, List<String> keys) {}

    private final Button button;
    private State state = new State(false, false, false, List.of());

    ButtonView(Button button) {
        this.button = button;
        setPreferredSize(new Dimension(0, ROW_HEIGHT));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    }

    void show(State next) {
        if (!next.equals(state)) {
            state = next;
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Pen pen = new Pen(graphics);
        double middle = ROW_HEIGHT / 2.0;
        boolean down = state.lit || state.stuck;
        Color colour = state.stuck ? Look.BAD : colour();
        if (down) {
            pen.fill(Pen.disc(CENTRE, middle, CENTRE), Look.translucent(colour, 0.3));
        }
        pen.fill(Pen.disc(CENTRE, middle, RADIUS), Look.translucent(colour, down ? 1 : 0.22));
        pen.stroke(Pen.disc(CENTRE, middle, RADIUS), Look.translucent(colour, down ? 1 : 0.7), 1.5);
        pen.fill(
                Pen.disc(CENTRE, middle, RADIUS - 4), Look.translucent(down ? Color.WHITE : colour, down ? 0.7 : 0.25));
        pen.text(Names.of(button), 2 * CENTRE + 6, middle, Look.BODY, down ? Color.WHITE : Look.TEXT);
        if (state.awaitingKey) {
            paintKeys(pen, List.of("key?"), Look.GOLD);
        } else {
            paintKeys(pen, state.keys, down ? colour : Look.TEXT);
        }
    }

    private void paintKeys(Pen pen, List<String> keys, Color colour) {
        double right = getWidth() - 1.5;
        double top = (ROW_HEIGHT - KEY_HEIGHT) / 2.0 - 0.5;
        for (int index = keys.size() - 1; index >= 0; index--) {
            String key = keys.get(index);
            int width = Math.max(KEY_HEIGHT + 2, pen.width(key, Look.SMALL_BOLD) + 2 * KEY_PADDING);
            pen.fill(Pen.box(right - width, top + 2, width, KEY_HEIGHT, 4), Look.WELL);
            pen.fill(Pen.box(right - width, top, width, KEY_HEIGHT, 4), Look.RAISED);
            pen.stroke(Pen.box(right - width, top, width, KEY_HEIGHT, 4), Look.LINE, 1);
            pen.centred(key, right - width / 2.0, top + KEY_HEIGHT / 2.0, Look.SMALL_BOLD, colour);
            right -= width + 4;
        }
    }

    private Color colour() {
        return switch (button) {
            case LEFT, RIGHT, SOFT_DROP, HARD_DROP -> Look.ACCENT;
            case ROTATE_CW, ROTATE_CCW, ROTATE_HALF, HOLD -> Look.GOLD;
            case START -> Look.GOOD;
            case COIN, SERVICE -> Look.MUTED;
        };
    }
}
