package dev.wallkick.sim.swing.widget;

import dev.wallkick.hal.Button;
import dev.wallkick.sim.controls.Control;
import java.awt.event.KeyEvent;

/** What the window calls buttons and keys. */
public final class Names {
    private Names() {}

    public static String of(Button button) {
        return switch (button) {
            case LEFT -> "Left";
            case RIGHT -> "Right";
            case SOFT_DROP -> "Soft drop";
            case HARD_DROP -> "Hard drop";
            case ROTATE_CW -> "Clockwise";
            case ROTATE_CCW -> "Anticlockwise";
            case ROTATE_HALF -> "Half turn";
            case HOLD -> "Hold";
            case START -> "Start, pause";
            case COIN -> "Coin";
            case SERVICE -> "Service";
        };
    }

    public static String of(Control control) {
        return of(control.button()) + (control.player() == 0 ? "" : " (player 2)");
    }

    public static String ofKey(int key) {
        return switch (key) {
            case KeyEvent.VK_LEFT -> "←";
            case KeyEvent.VK_RIGHT -> "→";
            case KeyEvent.VK_UP -> "↑";
            case KeyEvent.VK_DOWN -> "↓";
            default -> KeyEvent.getKeyText(key);
        };
    }
}
