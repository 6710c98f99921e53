package dev.wallkick.firmware.config;

import dev.wallkick.firmware.internal.parse.Key;
import dev.wallkick.firmware.internal.parse.Table;
import dev.wallkick.firmware.internal.parse.Values;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbLayout;
import dev.wallkick.hal.input.UsbSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code [usb]} or {@code [usb2]}. The device need not be plugged in. */
final class UsbTable {
    private static final int AXIS_LIMIT = 1_000_000_000;

    private final Table table;
    private final @Nullable String device;
    private final @Nullable AxisRange axisRange;
    private final Map<Button, List<UsbControl>> overrides = new EnumMap<>(Button.class);

    UsbTable(Table table, NamedFiles files) {
        this.table = table;
        table.optional();
        Path path = files.path(table.key("device").required("\"/dev/input/by-id/<its name>\""));
        device = path == null ? null : path.toAbsolutePath().toString();
        axisRange = axisRange(table.key("axis_min"), table.key("axis_max"));
        Map<UsbControl, Key> users = new HashMap<>();
        for (Button button : Button.values()) {
            Key key = table.key(button.key());
            if (key.isGiven()) {
                overrides.put(button, controls(key, users));
            }
        }
    }

    /** Linux ends the lasting names of joystick encoders and gamepads like this. */
    boolean isJoystick() {
        return device != null && device.endsWith("-joystick");
    }

    boolean sharesDeviceWith(UsbTable other) {
        return device != null && device.equals(other.device);
    }

    void addTo(List<UsbSettings> usb, int player, UsbLayout layout, UsbTable otherPlayer) {
        if (device == null) {
            return;
        }
        Map<Button, List<UsbControl>> controls = layout.with(overrides);
        if (sharesDeviceWith(otherPlayer) && !overrides.containsKey(Button.ROTATE_HALF)) {
            // The half turn is optional, so its usual keys give way to whatever the other player names.
            List<UsbControl> free = new ArrayList<>(controls.getOrDefault(Button.ROTATE_HALF, List.of()));
            for (List<UsbControl> taken : otherPlayer.overrides.values()) {
                free.removeAll(taken);
            }
            controls.put(Button.ROTATE_HALF, free);
        }
        UsbSettings settings = new UsbSettings(player, device, controls, axisRange);
        for (Button button : Button.values()) {
            Key key = table.key(button.key());
            List<String> names = new ArrayList<>();
            for (UsbControl control : settings.controlsOf(button)) {
                names.add(control.name());
                rejectIfTaken(key, control, usb);
            }
            key.settle(names);
        }
        usb.add(settings);
    }

    private void rejectIfTaken(Key key, UsbControl control, List<UsbSettings> earlier) {
        for (UsbSettings other : earlier) {
            for (Button button : Button.values()) {
                if (other.device().equals(device) && other.controlsOf(button).contains(control)) {
                    key.reject(
                            control.name() + " is the first player's " + button.key() + " on the same device",
                            "Give one of the two buttons other controls");
                }
            }
        }
    }

    private static @Nullable AxisRange axisRange(Key minKey, Key maxKey) {
        if (minKey.isGiven() || maxKey.isGiven()) {
            minKey.required("0");
            maxKey.required("255");
        }
        Integer min = minKey.optionalNumber(-AXIS_LIMIT, AXIS_LIMIT);
        Integer max = maxKey.optionalNumber(min == null ? -AXIS_LIMIT : min + 1, AXIS_LIMIT);
        return min == null || max == null ? null : new AxisRange(min, max);
    }

    private static List<UsbControl> controls(Key key, Map<UsbControl, Key> users) {
        List<UsbControl> controls = new ArrayList<>();
        for (Object item : key.items()) {
            UsbControl control = item instanceof String name ? UsbControl.named(name) : null;
            if (control == null) {
                String nearest = Words.nearest(item.toString(), UsbControl.names());
                key.reject(
                        Values.describe(item) + " is not a key, button or axis",
                        nearest == null
                                ? "Use a name such as \"key_a\", \"btn_south\", \"abs_x-\" or \"code_300\""
                                : "Did you mean " + Words.quote(nearest) + "?");
                continue;
            }
            Key user = users.putIfAbsent(control, key);
            if (user == null) {
                controls.add(control);
            } else {
                key.reject(control.name() + " is taken by " + user.path(), "Give each control one meaning");
            }
        }
        return controls;
    }
}
