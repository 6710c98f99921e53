package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The controls of a device that {@code auto} has taken. Most follow Linux's own naming, which {@link UsbLayout} has.
 * The others merely number their buttons, each family in its own order.
 */
final class PadLayouts {
    private static final int FIRST_BUTTON = 0x120;
    private static final int BTN_C = 0x132;
    private static final int BTN_START = 0x13b;
    private static final int BTN_THUMBR = 0x13e;
    private static final int KEY_MENU = 139;
    private static final int KEY_BACK = 158;
    private static final int KEY_HOMEPAGE = 172;

    /** A family gives the numbers, from 1, of the buttons that stand for each of these. */
    private static final Button[] NUMBERED = {
        Button.ROTATE_CW, Button.ROTATE_CCW, Button.ROTATE_HALF, Button.HOLD, Button.COIN, Button.START, Button.SERVICE
    };

    /** X, A, B, Y and the shoulders. The NES clones that share these ids send B as 1 or as 3. */
    private static final int[][] SNES_CLONE = {{2}, {1, 3}, {4}, {5, 6, 7, 8}, {9}, {10}, {}};

    private static final int[][] BUFFALO_SNES = {{1}, {2}, {3}, {5, 6}, {7}, {8}, {}};

    /** The first Xbox pads with Bluetooth, and the 8BitDo pads that pose as them. */
    private static final int[][] TEN_BUTTON_XBOX = {{1}, {2}, {3}, {5, 6}, {7}, {8}, {}};

    /** Square, cross, circle, triangle: the order of most fight sticks and unbranded pads. */
    private static final int[][] PLAYSTATION_ORDER = {{2}, {3}, {4}, {5, 6}, {9}, {10}, {13}};

    private PadLayouts() {}

    /** On an encoder that poses as a keyboard, the second of two players has MAME's second set of keys. */
    static Map<Button, List<UsbControl>> of(Controller pad, boolean second, Map<Button, List<UsbControl>> named) {
        if (pad.isKeyboardEncoder()) {
            return (second ? UsbLayout.SECOND_PLAYER : UsbLayout.STICK).with(named);
        }
        Map<Button, List<UsbControl>> usual = new EnumMap<>(UsbLayout.STICK.with(Map.of()));
        int[][] family = familyOf(pad);
        for (int index = 0; index < family.length; index++) {
            List<UsbControl> controls = new ArrayList<>();
            for (int number : family[index]) {
                int code = codeOf(number, pad);
                if (code >= 0) {
                    controls.add(new UsbControl(UsbControl.Kind.KEY, code));
                }
            }
            usual.put(NUMBERED[index], controls);
        }
        // Over Bluetooth, some Xbox pads send View and the Xbox button as a keyboard's keys.
        add(usual, Button.COIN, KEY_BACK);
        add(usual, Button.SERVICE, KEY_HOMEPAGE);
        add(usual, Button.SERVICE, KEY_MENU);
        return UsbLayout.override(usual, named);
    }

    private static int[][] familyOf(Controller pad) {
        return switch (pad.model()) {
            case 0x0079_0011, 0x0079_0126, 0x081f_e401, 0x0810_e501, 0x12bd_d015 -> SNES_CLONE;
            case 0x0583_2060 -> BUFFALO_SNES;
            default -> {
                // A pad that only numbers its buttons runs through BTN_C, which no driver that names them uses. With
                // fifteen or more it is laid out for Android, where the numbers fall on the right names.
                if (!pad.keys().get(BTN_C) || pad.keys().get(BTN_THUMBR)) {
                    yield new int[0][];
                }
                yield pad.keys().get(BTN_START) ? PLAYSTATION_ORDER : TEN_BUTTON_XBOX;
            }
        };
    }

    private static int codeOf(int number, Controller pad) {
        int code = pad.keys().nextSetBit(FIRST_BUTTON);
        for (int passed = 1; passed < number && code >= 0; passed++) {
            code = pad.keys().nextSetBit(code + 1);
        }
        return code;
    }

    private static void add(Map<Button, List<UsbControl>> layout, Button button, int key) {
        List<UsbControl> controls = new ArrayList<>(layout.getOrDefault(button, List.of()));
        controls.add(new UsbControl(UsbControl.Kind.KEY, key));
        layout.put(button, controls);
    }
}
