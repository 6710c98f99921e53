package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The default controls. Keyboards, joystick encoders and gamepads send different codes, so one layout serves all. */
public enum UsbLayout {
    /** The Up key turns the piece, as on a PC. */
    STANDARD,
    /** The Up key is the top of a stick, so it is the hard drop. */
    STICK,
    /** MAME's keys for the second player, on a keyboard-style encoder that carries both. */
    SECOND_PLAYER;

    /**
     * This layout, with the controls of some buttons replaced. A control that is named there loses its default
     * meaning, and an empty list leaves a button unwired.
     */
    public Map<Button, List<UsbControl>> with(Map<Button, List<UsbControl>> overrides) {
        Map<Button, List<UsbControl>> usual = new EnumMap<>(Button.class);
        for (Button button : Button.values()) {
            List<UsbControl> controls = new ArrayList<>();
            for (String name : namesFor(button).split(" ", -1)) {
                if (!name.isEmpty()) {
                    controls.add(Objects.requireNonNull(UsbControl.named(name)));
                }
            }
            usual.put(button, controls);
        }
        return override(usual, overrides);
    }

    static Map<Button, List<UsbControl>> override(
            Map<Button, List<UsbControl>> usual, Map<Button, List<UsbControl>> overrides) {
        Map<Button, List<UsbControl>> layout = new EnumMap<>(Button.class);
        for (Button button : Button.values()) {
            List<UsbControl> controls = new ArrayList<>(usual.getOrDefault(button, List.of()));
            for (List<UsbControl> taken : overrides.values()) {
                controls.removeAll(taken);
            }
            layout.put(button, List.copyOf(overrides.getOrDefault(button, controls)));
        }
        return layout;
    }

    private String namesFor(Button button) {
        Names names = usualNames(button);
        if (this == SECOND_PLAYER) {
            return names.secondPlayer();
        }
        Button upKey = this == STICK ? Button.HARD_DROP : Button.ROTATE_CW;
        return names.keys() + (button == upKey ? " key_up " : " ") + names.pad();
    }

    /** Of the keys, the simulator's come first, then those of MAME that encoders send out of the box. */
    private record Names(String keys, String pad, String secondPlayer) {}

    private static Names usualNames(Button button) {
        return switch (button) {
            case LEFT -> new Names("key_left", "abs_x- abs_hat0x- btn_dpad_left", "key_d");
            case RIGHT -> new Names("key_right", "abs_x+ abs_hat0x+ btn_dpad_right", "key_g");
            case SOFT_DROP -> new Names("key_down", "abs_y+ abs_hat0y+ btn_dpad_down", "key_f");
            case HARD_DROP -> new Names("key_space", "abs_y- abs_hat0y- btn_dpad_up", "key_r");
            case ROTATE_CW -> new Names("key_x key_leftctrl", "btn_trigger btn_south", "key_a");
            case ROTATE_CCW -> new Names("key_z key_leftalt", "btn_thumb btn_east", "key_s");
            case HOLD -> new Names("key_c key_leftshift", "btn_thumb2 btn_tl btn_tr", "key_q");
            case START -> new Names("key_enter key_1", "btn_base4 btn_start", "key_2");
            // No pad's button, since it would give credits away.
            case COIN -> new Names("key_5", "", "key_6");
            case SERVICE -> new Names("key_f2", "btn_base6 btn_mode", "");
            case ROTATE_HALF -> new Names("key_v", "btn_top btn_north", "key_w");
        };
    }
}
