package dev.wallkick.hal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Linux's names for the evdev codes that encoders, keyboards and gamepads send. */
final class EvdevNames {
    static final EvdevNames KEYS = new EvdevNames("code_", Evdev.KEY_CODES)
            .from(1, "key_", "esc 1 2 3 4 5 6 7 8 9 0 minus equal backspace tab q w e r t y u i o p")
            .from(26, "key_", "leftbrace rightbrace enter leftctrl a s d f g h j k l semicolon apostrophe grave")
            .from(42, "key_", "leftshift backslash z x c v b n m comma dot slash rightshift kpasterisk leftalt space")
            .from(58, "key_", "capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 numlock scrolllock")
            .from(71, "key_", "kp7 kp8 kp9 kpminus kp4 kp5 kp6 kpplus kp1 kp2 kp3 kp0 kpdot")
            .from(87, "key_", "f11 f12")
            .from(96, "key_", "kpenter rightctrl kpslash sysrq rightalt")
            .from(102, "key_", "home up pageup left right end down pagedown insert delete")
            .from(0x120, "btn_", "trigger thumb thumb2 top top2 pinkie base base2 base3 base4 base5 base6")
            .from(0x130, "btn_", "south east c north west z tl tr tl2 tr2 select start mode thumbl thumbr")
            .from(0x220, "btn_dpad_", "up down left right");

    static final EvdevNames AXES = new EvdevNames("axis_", Evdev.AXIS_CODES)
            .from(0, "abs_", "x y z rx ry rz throttle rudder wheel gas brake")
            .from(Evdev.FIRST_HAT, "abs_", "hat0x hat0y hat1x hat1y hat2x hat2y hat3x hat3y");

    private final String numberPrefix;
    private final int codeCount;
    private final Map<String, Integer> codes = new TreeMap<>();

    private EvdevNames(String numberPrefix, int codeCount) {
        this.numberPrefix = numberPrefix;
        this.codeCount = codeCount;
    }

    private EvdevNames from(int firstCode, String prefix, String consecutiveNames) {
        int code = firstCode;
        for (String name : consecutiveNames.split(" ", -1)) {
            codes.put(prefix + name, code++);
        }
        return this;
    }

    /** Returns -1 for a name that is unknown. */
    int code(String name) {
        if (!name.startsWith(numberPrefix)) {
            return codes.getOrDefault(name, -1);
        }
        try {
            int code = Integer.parseInt(name.substring(numberPrefix.length()));
            return code >= 0 && code < codeCount ? code : -1;
        } catch (NumberFormatException notANumber) {
            return -1;
        }
    }

    String name(int code) {
        for (Map.Entry<String, Integer> entry : codes.entrySet()) {
            if (entry.getValue() == code) {
                return entry.getKey();
            }
        }
        return numberPrefix + code;
    }

    List<String> names() {
        return new ArrayList<>(codes.keySet());
    }
}
