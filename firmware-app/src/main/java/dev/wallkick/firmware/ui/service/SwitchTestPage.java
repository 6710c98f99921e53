package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches;

/**
 * A lamp for each wired switch, and the name of the last one pressed. Every button is under test, so the way out is
 * to hold any of them for two seconds and let go.
 */
final class SwitchTestPage extends RawButtonsPage {
    static final int PLAYERS = 2;
    static final int EXIT_TICKS = 2 * TICKS_PER_SECOND;

    /** A coin's press and release come together, and a tap may fall between two frames. */
    private static final int GLOW_TICKS = TICKS_PER_SECOND / 3;

    private static final int SIDE_PER_SCALE = 64;
    private static final int LAMPS_PER_ROW = 5;
    private static final int SIGN_PITCH = Signs.SIZE + 1;
    private static final Button[] BUTTONS = Button.values();
    private static final String[] NAMES = {
        "LEFT",
        "RIGHT",
        "SOFT DROP",
        "HARD DROP",
        "TURN CW",
        "TURN CCW",
        "HOLD",
        "START",
        "COIN",
        "SERVICE",
        "HALF TURN"
    };

    private final Switches switches;

    /** By player and button; 0 until it is first pressed. */
    private final int[][] pressedAt = new int[PLAYERS][BUTTONS.length];

    private int ticks = 1;
    private int lastPress = Edge.NONE;
    private int lastPressAt = ticks;
    private boolean holding;
    private String caption = "PRESS EACH SWITCH. HOLD ONE TO EXIT.";

    SwitchTestPage(Switches switches) {
        this.switches = switches;
    }

    static String name(int player, Button button) {
        return (player == 0 ? "" : "2P ") + NAMES[button.ordinal()];
    }

    @Override
    boolean leavesOnServiceSwitch() {
        return false;
    }

    @Override
    void edge(int edge) {
        if (Edge.isPress(edge)) {
            pressedAt[Edge.player(edge)][Edge.button(edge).ordinal()] = ticks;
            lastPress = edge;
            lastPressAt = ticks;
            holding = true;
            caption = name(Edge.player(edge), Edge.button(edge));
        } else if (lastPress == Edge.of(Edge.player(edge), Edge.button(edge), true)) {
            if (heldTicks() == EXIT_TICKS) {
                finish();
            }
            holding = false;
        }
    }

    @Override
    protected void tick() {
        ticks++;
    }

    @Override
    public void draw(Page page) {
        Canvas canvas = page.canvas();
        int scale = Math.max(1, Math.min(canvas.width(), canvas.height()) / SIDE_PER_SCALE);
        int barTop = canvas.height() - scale;
        int captionTop = barTop - Font.LINE * scale;
        drawLamps(page, captionTop - scale);
        String text = heldTicks() == EXIT_TICKS ? "LET GO" : caption;
        canvas.label(text, 0, captionTop, canvas.width(), page.theme().text(), scale, ticks - lastPressAt);
        canvas.fill(
                0,
                barTop,
                canvas.width() * heldTicks() / EXIT_TICKS,
                scale,
                page.theme().accent());
    }

    private int heldTicks() {
        return holding ? Math.min(ticks - lastPressAt, EXIT_TICKS) : 0;
    }

    /** The lamps are the buttons' signs where those fit, and plain squares elsewhere. Each player starts a new row. */
    private void drawLamps(Page page, int height) {
        Canvas canvas = page.canvas();
        int perRow = Math.min(LAMPS_PER_ROW, canvas.width() / 2);
        int rows = 0;
        int columns = 1;
        for (int player = 0; player < PLAYERS; player++) {
            rows += (wired(player) + perRow - 1) / perRow;
            columns = Math.max(columns, Math.min(wired(player), perRow));
        }
        int pitch = Math.max(1, Math.min((canvas.width() + 1) / columns, (height + 1) / Math.max(rows, 1)));
        int size = pitch >= SIGN_PITCH ? pitch / SIGN_PITCH * Signs.SIZE : Math.max(pitch - 1, 1);
        int left = (canvas.width() - (columns - 1) * pitch - size) / 2;
        int top = Math.max(0, (height - (rows - 1) * pitch - size) / 2);
        for (int player = 0; player < PLAYERS; player++) {
            int lamp = 0;
            for (Button button : BUTTONS) {
                if (switches.isWired(player, button)) {
                    drawLamp(page, player, button, left + lamp % perRow * pitch, top + lamp / perRow * pitch, size);
                    lamp++;
                }
            }
            top += (lamp + perRow - 1) / perRow * pitch;
        }
    }

    private void drawLamp(Page page, int player, Button button, int left, int top, int size) {
        Canvas canvas = page.canvas();
        Theme theme = page.theme();
        int since = pressedAt[player][button.ordinal()];
        boolean lit = switches.isDown(player, button) || (since > 0 && ticks - since < GLOW_TICKS);
        int colour = lit ? theme.highlight() : since > 0 ? theme.good() : theme.faint();
        if (switches.fault(player, button) != Switches.Fault.NONE) {
            colour = theme.danger();
        } else if (canvas.mono() && !lit) {
            canvas.pixel(left + size / 2, top + size / 2, size > 1 ? theme.dim() : theme.faint());
            return;
        }
        if (size < Signs.SIZE) {
            canvas.fill(left, top, size, size, colour);
        } else {
            canvas.icon(Icon.of(button), left, top, colour, size / Signs.SIZE);
        }
    }

    private int wired(int player) {
        int wired = 0;
        for (Button button : BUTTONS) {
            wired += switches.isWired(player, button) ? 1 : 0;
        }
        return wired;
    }
}
