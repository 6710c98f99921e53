package dev.wallkick.hal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A key, a button or one direction of an axis, by its evdev code. */
public record UsbControl(Kind kind, int code) {
    /** Keyboards' keys and gamepads' buttons share one set of codes. Hats are axes. */
    public enum Kind {
        KEY,
        /** Left or up. */
        AXIS_LOW,
        /** Right or down. */
        AXIS_HIGH
    }

    /**
     * Reads a name of Linux's in any letter case, such as {@code key_left}, {@code btn_south} or {@code abs_hat0x-}.
     * A key with no name is {@code code_N}, and such an axis {@code axis_N-} or {@code axis_N+}.
     *
     * @return null for anything else
     */
    public static @Nullable UsbControl named(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (name.endsWith("-") || name.endsWith("+")) {
            int axis = EvdevNames.AXES.code(name.substring(0, name.length() - 1));
            return axis < 0 ? null : new UsbControl(name.endsWith("-") ? Kind.AXIS_LOW : Kind.AXIS_HIGH, axis);
        }
        int key = EvdevNames.KEYS.code(name);
        return key < 0 ? null : new UsbControl(Kind.KEY, key);
    }

    /** Every name that is not a number, for suggesting the nearest. */
    public static List<String> names() {
        List<String> names = new ArrayList<>(EvdevNames.KEYS.names());
        for (String axis : EvdevNames.AXES.names()) {
            names.add(axis + "-");
            names.add(axis + "+");
        }
        return names;
    }

    /** Whether this is a direction of a hat, which is an axis that on most devices runs from -1 to 1. */
    public boolean isHat() {
        return kind != Kind.KEY && code >= Evdev.FIRST_HAT && code <= Evdev.LAST_HAT;
    }

    /** Whether a thumb that means to steer can brush it: an axis, a hat, a D-pad or the Up key. */
    boolean isDirection() {
        return kind != Kind.KEY
                || code == Evdev.UP_ARROW
                || (code >= Evdev.FIRST_DPAD_KEY && code <= Evdev.LAST_DPAD_KEY);
    }

    /** The name that {@link #named} reads back. */
    public String name() {
        if (kind == Kind.KEY) {
            return EvdevNames.KEYS.name(code);
        }
        return EvdevNames.AXES.name(code) + (kind == Kind.AXIS_LOW ? "-" : "+");
    }

    // Written out because a record's own equals bootstraps method handles, which slows the cabinet's start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UsbControl control && control.kind == kind && control.code == code;
    }

    @Override
    public int hashCode() {
        return code << 2 | kind.ordinal();
    }
}
