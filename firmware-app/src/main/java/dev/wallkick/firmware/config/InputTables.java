package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Document;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbLayout;
import dev.wallkick.hal.input.UsbSettings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads both players' GPIO and USB tables, and {@code [controls]}. */
final class InputTables {
    private static final String AUTOMATIC = "auto";

    private final InputSettings settings;
    private final Scheme scheme;
    private final boolean upKeyDrops;
    private final boolean holdChord;

    InputTables(Document document, NamedFiles files, PinPlan pins) {
        List<GpioSettings> gpio = new ArrayList<>();
        addGpio(gpio, 0, document.table("gpio"), pins);
        addGpio(gpio, 1, document.table("gpio2"), pins);
        UsbTable first = new UsbTable(document.table("usb"), files);
        UsbTable second = new UsbTable(document.table("usb2"), files);
        Table controls = document.table("controls");
        Key schemeKey = controls.key("scheme");
        Scheme wired = Scheme.forWired(new InputSettings(gpio, List.of()).gpioButtons(0));
        scheme = scheme(schemeKey, wired == Scheme.KEYBOARD && first.isJoystick() ? Scheme.STICK_FULL : wired);
        upKeyDrops = scheme.hasStick() && !AUTOMATIC.equals(schemeKey.effective());
        holdChord = controls.key("hold_chord").flag(true);
        UsbLayout layout = upKeyDrops ? UsbLayout.STICK : UsbLayout.STANDARD;
        List<UsbSettings> usb = new ArrayList<>();
        first.addTo(usb, 0, layout, second);
        second.addTo(usb, 1, second.sharesDeviceWith(first) ? UsbLayout.SECOND_PLAYER : layout, first);
        settings = new InputSettings(gpio, usb);
    }

    InputSettings settings() {
        return settings;
    }

    Scheme scheme() {
        return scheme;
    }

    boolean upKeyDrops() {
        return upKeyDrops;
    }

    boolean holdChord() {
        return holdChord;
    }

    int players() {
        return settings.isWired(1, Button.LEFT) && settings.isWired(1, Button.RIGHT) ? 2 : 1;
    }

    private static void addGpio(List<GpioSettings> gpio, int player, Table table, PinPlan plan) {
        table.optional();
        Map<Button, Integer> pins = new EnumMap<>(Button.class);
        for (Button button : Button.values()) {
            Integer pin = plan.button(table.key(button.key()));
            if (pin != null) {
                pins.put(button, pin);
            }
        }
        boolean activeHigh = table.key("active_high").flag(false);
        int debounceMillis = table.key("debounce_ms")
                .number(
                        GpioSettings.MIN_DEBOUNCE_MILLIS,
                        GpioSettings.MAX_DEBOUNCE_MILLIS,
                        GpioSettings.DEFAULT_DEBOUNCE_MILLIS);
        if (!pins.isEmpty()) {
            gpio.add(new GpioSettings(player, pins, activeHigh, debounceMillis));
        }
    }

    private static Scheme scheme(Key key, Scheme wired) {
        List<String> names = new ArrayList<>(List.of(AUTOMATIC));
        for (Scheme scheme : Scheme.values()) {
            names.add(scheme.id());
        }
        int chosen = names.indexOf(key.choice(names, AUTOMATIC));
        if (chosen == 0) {
            key.remark(wired.id() + ", from the buttons that are wired");
            return wired;
        }
        return Scheme.values()[chosen - 1];
    }
}
