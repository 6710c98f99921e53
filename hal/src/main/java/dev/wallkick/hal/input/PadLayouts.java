package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The controls of a device that {@code auto} has taken. Most follow Linux's own naming, which {@link UsbLayout} has.
 * The others merely number their buttons, each family in its own order.
 */
public final class PadLayouts {
    /** Where a pad's buttons come from. */
    public enum Standing {
        KNOWN,
        TAUGHT,
        GUESSED
    }

    private static final int FIRST_BUTTON = 0x120;
    private static final int BTN_SOUTH = 0x130;
    private static final int BTN_C = 0x132;
    private static final int BTN_START = 0x13b;
    private static final int BTN_THUMBR = 0x13e;
    private static final int KEY_I = 23;
    private static final int KEY_O = 24;
    private static final int KEY_LEFTCTRL = 29;
    private static final int KEY_MENU = 139;
    private static final int KEY_HOMEPAGE = 172;

    /** Microsoft, Sony, Nintendo and 8BitDo, whose pads keep to one of the orders here. */
    private static final Set<Integer> MAKERS = Set.of(0x045e, 0x054c, 0x057e, 0x2dc8);

    /** DragonRise's and Xin-Mo's encoders, whose buttons are wired by their numbers. */
    private static final Set<Integer> ENCODERS = Set.of(0x0079_0006, 0x16c0_05e1, 0x16c0_75e1);

    /** A family gives the numbers, from 1, of the buttons that stand for each of these. */
    private static final Button[] NUMBERED = {
        Button.ROTATE_CW, Button.ROTATE_CCW, Button.ROTATE_HALF, Button.HOLD, Button.START, Button.SERVICE
    };

    private static final Button[] DIRECTIONS = {Button.LEFT, Button.RIGHT, Button.SOFT_DROP, Button.HARD_DROP};

    private static final int[][] NO_FAMILY = {};

    /** The NES30 and SFC30 on a wire. Their Start is an encoder's service button. */
    private static final int[][] WIRED_8BITDO = {{1}, {2}, {4}, {7, 8}, {12}, {}};

    /** X, A, B, Y and the shoulders. The NES clones that share these ids send B as 1 or as 3. */
    private static final int[][] SNES_CLONE = {{2}, {1, 3}, {4}, {5, 6, 7, 8}, {10}, {}};

    private static final int[][] BUFFALO_SNES = {{1}, {2}, {3}, {5, 6}, {8}, {}};

    /** The first Xbox pads with Bluetooth, and the 8BitDo pads that pose as them. */
    private static final int[][] TEN_BUTTON_XBOX = {{1}, {2}, {3}, {5, 6}, {8}, {}};

    /** Square, cross, circle, triangle: the order of most fight sticks and unbranded pads. */
    private static final int[][] PLAYSTATION_ORDER = {{2}, {3}, {4}, {5, 6}, {10}, {13}};

    private PadLayouts() {}

    /** A config that names the steering has said what every pad's buttons are. */
    public static Standing standing(Controller pad, String answers, UsbSettings settings) {
        if (!TaughtButtons.read(answers).isEmpty()) {
            return Standing.TAUGHT;
        }
        return isKnown(pad) || settings.namedControls().containsKey(Button.LEFT) ? Standing.KNOWN : Standing.GUESSED;
    }

    /**
     * The config comes before what was taught, and that before the model's own. On an encoder that poses as a keyboard,
     * the second of two players has MAME's second set of keys, but for any that the first was taught.
     */
    static Map<Button, List<UsbControl>> of(
            Controller pad, boolean second, String answers, Map<Button, List<UsbControl>> named) {
        Map<Button, List<UsbControl>> taught = TaughtButtons.read(answers);
        if (!second || !pad.isKeyboardEncoder()) {
            return UsbLayout.override(UsbLayout.override(usual(pad), withOtherStick(taught)), named);
        }
        Map<Button, List<UsbControl>> free = UsbLayout.SECOND_PLAYER.with(Map.of());
        for (Button button : Button.values()) {
            List<UsbControl> controls = new ArrayList<>(free.getOrDefault(button, List.of()));
            for (List<UsbControl> taken : taught.values()) {
                controls.removeAll(taken);
            }
            free.put(button, controls);
        }
        return UsbLayout.override(free, named);
    }

    /** A pad that was taught on its D-pad goes on steering by its stick too, and the other way round. */
    private static Map<Button, List<UsbControl>> withOtherStick(Map<Button, List<UsbControl>> taught) {
        if (!taught.containsKey(Button.LEFT)) {
            return taught;
        }
        Map<Button, List<UsbControl>> usual = UsbLayout.STICK.with(Map.of());
        BitSet takenAxes = new BitSet();
        for (Map.Entry<Button, List<UsbControl>> answer : taught.entrySet()) {
            UsbControl control = answer.getValue().get(0);
            for (Button direction : DIRECTIONS) {
                // A stick on its side may report twice, and its other name would then press another direction.
                if (direction != answer.getKey()
                        && control.isDirection()
                        && usual.getOrDefault(direction, List.of()).contains(control)) {
                    return taught;
                }
            }
            if (control.kind() != UsbControl.Kind.KEY) {
                takenAxes.set(control.code());
            }
        }
        // Keys do not show which way up they are, and some pads report a D-pad both as keys and as a hat.
        boolean byKeys = taught.get(Button.LEFT).get(0).kind() == UsbControl.Kind.KEY;
        Map<Button, List<UsbControl>> layout = new EnumMap<>(taught);
        for (Button direction : DIRECTIONS) {
            List<UsbControl> controls = new ArrayList<>(taught.getOrDefault(direction, List.of()));
            // Whoever puts a drop on a button does not want it on a stick.
            if (!controls.isEmpty() && (byKeys || controls.get(0).isDirection())) {
                for (UsbControl other : usual.getOrDefault(direction, List.of())) {
                    if (other.kind() != UsbControl.Kind.KEY
                            && !takenAxes.get(other.code())
                            && !(byKeys && other.isHat())) {
                        controls.add(other);
                    }
                }
                layout.put(direction, controls);
            }
        }
        return layout;
    }

    private static boolean isKnown(Controller pad) {
        BitSet keys = pad.keys();
        if (keys.get(BTN_SOUTH)) {
            // Only a driver that names the buttons leaves a gap at BTN_C.
            return MAKERS.contains(pad.model() >>> Short.SIZE)
                    || (keys.get(BTN_START) && !keys.get(BTN_C))
                    || modelsFamily(pad) != NO_FAMILY;
        }
        boolean hasMameKeys = keys.get(Evdev.UP_ARROW) && keys.get(KEY_LEFTCTRL);
        return hasMameKeys || ENCODERS.contains(pad.model()) || modelsFamily(pad) != NO_FAMILY;
    }

    private static Map<Button, List<UsbControl>> usual(Controller pad) {
        Map<Button, List<UsbControl>> usual = new EnumMap<>(UsbLayout.STICK.with(Map.of()));
        if (pad.isButtonBoard()
                && isKnown(pad)
                && pad.keys().get(KEY_I)
                && pad.keys().get(KEY_O)) {
            // The Picade HAT's coin and start terminals.
            add(usual, Button.COIN, KEY_I);
            add(usual, Button.START, KEY_O);
        }
        if (pad.isKeyboardEncoder()) {
            return usual;
        }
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
        // Over Bluetooth, some Xbox pads send the Xbox button as a keyboard's key.
        add(usual, Button.SERVICE, KEY_HOMEPAGE);
        add(usual, Button.SERVICE, KEY_MENU);
        return usual;
    }

    private static int[][] modelsFamily(Controller pad) {
        return switch (pad.model()) {
            case 0x0079_0011, 0x0079_0126, 0x081f_e401, 0x0810_e501, 0x12bd_d015 -> SNES_CLONE;
            case 0x0583_2060 -> BUFFALO_SNES;
            case 0x2dc8_ab12, 0x2dc8_ab21, 0x1235_ab21 -> WIRED_8BITDO;
            default -> NO_FAMILY;
        };
    }

    private static int[][] familyOf(Controller pad) {
        // A pad that only numbers its buttons runs through BTN_C, which no driver that names them uses. With fifteen
        // or more it is laid out for Android, where the numbers fall on the right names.
        if (modelsFamily(pad) != NO_FAMILY
                || !pad.keys().get(BTN_C)
                || pad.keys().get(BTN_THUMBR)) {
            return modelsFamily(pad);
        }
        return pad.keys().get(BTN_START) ? PLAYSTATION_ORDER : TEN_BUTTON_XBOX;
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
