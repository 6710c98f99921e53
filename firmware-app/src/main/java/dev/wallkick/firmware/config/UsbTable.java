package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.text.Values;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.GpioSettings;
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
    private final boolean grab;
    private final int debounceMillis;
    private final @Nullable AxisRange axisRange;
    private final Map<Button, List<UsbControl>> overrides = new EnumMap<>(Button.class);

    UsbTable(Table table, NamedFiles files) {
        this.table = table;
        table.optional();
        device = device(table.key("device").required("\"auto\""), files);
        grab = table.key("grab").flag(true);
        debounceMillis = table.key("debounce_ms")
                .number(0, GpioSettings.MAX_DEBOUNCE_MILLIS, GpioSettings.DEFAULT_DEBOUNCE_MILLIS);
        axisRange = axisRange(table.key("axis_min"), table.key("axis_max"));
        Map<UsbControl, Key> users = new HashMap<>();
        for (Button button : Button.values()) {
            Key key = table.key(button.key());
            if (key.isGiven() && !((isAuto() || button == Button.SERVICE) && saysAuto(key))) {
                overrides.put(button, controls(key, users));
            }
        }
    }

    /** Linux ends the lasting names of joystick encoders and gamepads like this. */
    boolean isJoystick() {
        return isAuto() || (device != null && device.endsWith("-joystick"));
    }

    boolean sharesDeviceWith(UsbTable other) {
        return device != null && !isAuto() && device.equals(other.device);
    }

    void addTo(List<UsbSettings> usb, int player, UsbLayout layout, UsbTable otherPlayer) {
        if (device == null) {
            return;
        }
        if (isAuto()) {
            addAuto(usb, player);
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
        UsbSettings settings =
                new UsbSettings(player, device, controls, axisRange, namedService(), grab, debounceMillis);
        for (Button button : Button.values()) {
            Key key = table.key(button.key());
            for (UsbControl control : settings.controlsOf(button)) {
                rejectIfTaken(key, control, usb);
            }
            // Written out, the usual service buttons would be named ones, which need no long press.
            boolean usual = button == Button.SERVICE && !overrides.containsKey(button);
            key.settle(usual ? UsbSettings.AUTO : namesOf(settings.controlsOf(button)));
        }
        usb.add(settings);
    }

    private Map<Button, List<UsbControl>> namedService() {
        List<UsbControl> named = overrides.get(Button.SERVICE);
        return named == null || named.isEmpty() ? Map.of() : Map.of(Button.SERVICE, named);
    }

    /** What the table does not name depends on the pad that turns up. */
    private void addAuto(List<UsbSettings> usb, int player) {
        for (Button button : Button.values()) {
            List<UsbControl> named = overrides.get(button);
            table.key(button.key()).settle(named == null ? UsbSettings.AUTO : namesOf(named));
        }
        usb.add(new UsbSettings(
                player, UsbSettings.AUTO, UsbLayout.STICK.with(overrides), axisRange, overrides, grab, debounceMillis));
    }

    private boolean isAuto() {
        return UsbSettings.AUTO.equals(device);
    }

    private static @Nullable String device(Key key, NamedFiles files) {
        String typed = key.text();
        if (typed == null) {
            return null;
        }
        if (typed.equalsIgnoreCase(UsbSettings.AUTO)) {
            return key.settle(UsbSettings.AUTO);
        }
        Path path = files.path(key);
        return path == null ? null : path.toAbsolutePath().toString();
    }

    private static boolean saysAuto(Key key) {
        return key.items().size() == 1 && key.items().get(0).toString().strip().equalsIgnoreCase(UsbSettings.AUTO);
    }

    private static List<String> namesOf(List<UsbControl> controls) {
        return controls.stream().map(UsbControl::name).toList();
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

    private static void refuse(Key key, Object item) {
        String typed = item.toString().strip();
        if (UsbControl.named(typed + "-") != null) {
            key.reject(
                    Values.describe(item) + " is an axis, which has two ends",
                    "Use " + Words.quote(typed + "-") + " for left or up, or " + Words.quote(typed + "+")
                            + " for right, down or a trigger");
            return;
        }
        String nearest = Words.nearest(typed, UsbControl.names());
        key.reject(
                Values.describe(item) + " is not a key, button or axis",
                nearest == null
                        ? "Use a name such as \"key_a\", \"btn_south\", \"abs_x-\" or \"code_300\""
                        : "Did you mean " + Words.quote(nearest) + "?");
    }

    private static List<UsbControl> controls(Key key, Map<UsbControl, Key> users) {
        List<UsbControl> controls = new ArrayList<>();
        for (Object item : key.items()) {
            UsbControl control = item instanceof String name ? UsbControl.named(name) : null;
            if (control == null) {
                refuse(key, item);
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
