package dev.wallkick.sim.controls;

import dev.wallkick.hal.Button;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which keys press which buttons: the defaults, less those that the user has changed. A key presses at most one button.
 *
 * @param changes the key codes that the user chose, as in {@link KeyEvent#getKeyCode}
 * @param upIsHardDrop whether the Up key stands for the top of a stick, rather than a turn
 */
public record KeyMap(Map<Control, List<Integer>> changes, boolean upIsHardDrop) {
    public static final KeyMap DEFAULT = new KeyMap(Map.of(), false);

    public KeyMap {
        changes = Map.copyOf(changes);
    }

    public KeyMap withUpAsHardDrop(boolean stick) {
        return new KeyMap(changes, stick);
    }

    /** Makes this the button's only key, and takes it from any other button. */
    public KeyMap with(Control control, int key) {
        Map<Control, List<Integer>> changed = new HashMap<>();
        changes.forEach((other, keys) ->
                changed.put(other, keys.stream().filter(kept -> kept != key).toList()));
        changed.put(control, List.of(key));
        return new KeyMap(changed, upIsHardDrop);
    }

    public List<Integer> keysOf(Control control) {
        List<Integer> chosen = changes.get(control);
        if (chosen != null) {
            return chosen;
        }
        List<Integer> keys = new ArrayList<>();
        if (control.equals(new Control(0, upIsHardDrop ? Button.HARD_DROP : Button.ROTATE_CW))) {
            keys.add(KeyEvent.VK_UP);
        }
        keys.add(control.player() == 0 ? firstPlayerKey(control.button()) : secondPlayerKey(control.button()));
        keys.removeAll(List.of(KeyEvent.VK_UNDEFINED));
        changes.values().forEach(keys::removeAll);
        return keys;
    }

    public @Nullable Control controlOf(int key) {
        return Control.ALL.stream()
                .filter(control -> keysOf(control).contains(key))
                .findFirst()
                .orElse(null);
    }

    private static int firstPlayerKey(Button button) {
        return switch (button) {
            case LEFT -> KeyEvent.VK_LEFT;
            case RIGHT -> KeyEvent.VK_RIGHT;
            case SOFT_DROP -> KeyEvent.VK_DOWN;
            case HARD_DROP -> KeyEvent.VK_SPACE;
            case ROTATE_CW -> KeyEvent.VK_X;
            case ROTATE_CCW -> KeyEvent.VK_Z;
            case ROTATE_HALF -> KeyEvent.VK_V;
            case HOLD -> KeyEvent.VK_C;
            case START -> KeyEvent.VK_ENTER;
            case COIN -> KeyEvent.VK_5;
            case SERVICE -> KeyEvent.VK_F2;
        };
    }

    /** The keys that a two-player keyboard encoder sends, as on the cabinet. */
    private static int secondPlayerKey(Button button) {
        return switch (button) {
            case LEFT -> KeyEvent.VK_D;
            case RIGHT -> KeyEvent.VK_G;
            case SOFT_DROP -> KeyEvent.VK_F;
            case HARD_DROP -> KeyEvent.VK_R;
            case ROTATE_CW -> KeyEvent.VK_A;
            case ROTATE_CCW -> KeyEvent.VK_S;
            case ROTATE_HALF -> KeyEvent.VK_W;
            case HOLD -> KeyEvent.VK_Q;
            case START -> KeyEvent.VK_2;
            case COIN -> KeyEvent.VK_6;
            case SERVICE -> KeyEvent.VK_UNDEFINED;
        };
    }
}
