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
        if (this == SECOND_PLAYER) {
            return secondPlayerKeys(button);
        }
        Button upKey = this == STICK ? Button.HARD_DROP : Button.ROTATE_CW;
        return keys(button) + (button == upKey ? " key_up " : " ") + padControls(button);
    }

    /** The simulator's keys come first, then those of MAME that encoders send out of the box. */
    private static String keys(Button button) {
        return switch (button) {
            case LEFT -> "key_left";
            case RIGHT -> "key_right";
            case SOFT_DROP -> "key_down";
            case HARD_DROP -> "key_space";
            case ROTATE_CW -> "key_x key_leftctrl";
            case ROTATE_CCW -> "key_z key_leftalt";
            case HOLD -> "key_c key_leftshift";
            case START -> "key_enter key_1";
            case COIN -> "key_5";
            case SERVICE -> "key_f2";
            case ROTATE_HALF -> "key_v";
        };
    }

    private static String padControls(Button button) {
        return switch (button) {
            case LEFT -> "abs_x- abs_hat0x- btn_dpad_left";
            case RIGHT -> "abs_x+ abs_hat0x+ btn_dpad_right";
            case SOFT_DROP -> "abs_y+ abs_hat0y+ btn_dpad_down";
            case HARD_DROP -> "abs_y- abs_hat0y- btn_dpad_up";
            case ROTATE_CW -> "btn_trigger btn_south";
            case ROTATE_CCW -> "btn_thumb btn_east";
            case HOLD -> "btn_thumb2 btn_tl btn_tr";
            case START -> "btn_base4 btn_start";
            case COIN -> "btn_base3 btn_select";
            case SERVICE -> "btn_base6 btn_mode";
            case ROTATE_HALF -> "btn_top btn_north";
        };
    }

    private static String secondPlayerKeys(Button button) {
        return switch (button) {
            case LEFT -> "key_d";
            case RIGHT -> "key_g";
            case SOFT_DROP -> "key_f";
            case HARD_DROP -> "key_r";
            case ROTATE_CW -> "key_a";
            case ROTATE_CCW -> "key_s";
            case HOLD -> "key_q";
            case START -> "key_2";
            case COIN -> "key_6";
            case SERVICE -> "";
            case ROTATE_HALF -> "key_w";
        };
    }
}
