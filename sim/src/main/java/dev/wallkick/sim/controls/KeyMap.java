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
        keys.add(usualKeys(control.button()).get(control.player()));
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

    /** For each player. The second's are those that a two-player keyboard encoder sends, as on the cabinet. */
    private static List<Integer> usualKeys(Button button) {
        return switch (button) {
            case LEFT -> List.of(KeyEvent.VK_LEFT, KeyEvent.VK_D);
            case RIGHT -> List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_G);
            case SOFT_DROP -> List.of(KeyEvent.VK_DOWN, KeyEvent.VK_F);
            case HARD_DROP -> List.of(KeyEvent.VK_SPACE, KeyEvent.VK_R);
            case ROTATE_CW -> List.of(KeyEvent.VK_X, KeyEvent.VK_A);
            case ROTATE_CCW -> List.of(KeyEvent.VK_Z, KeyEvent.VK_S);
            case ROTATE_HALF -> List.of(KeyEvent.VK_V, KeyEvent.VK_W);
            case HOLD -> List.of(KeyEvent.VK_C, KeyEvent.VK_Q);
            case START -> List.of(KeyEvent.VK_ENTER, KeyEvent.VK_2);
            case COIN -> List.of(KeyEvent.VK_5, KeyEvent.VK_6);
            case SERVICE -> List.of(KeyEvent.VK_F2, KeyEvent.VK_UNDEFINED);
        };
    }
}
