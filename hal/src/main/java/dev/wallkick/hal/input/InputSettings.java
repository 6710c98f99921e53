package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the buttons are connected. A button may be on both GPIO and USB, and is then down while either is. */
public record InputSettings(List<GpioSettings> gpio, List<UsbSettings> usb) {
    public static final int PLAYERS = 2;

    public static final InputSettings NONE = new InputSettings(List.of(), List.of());

    /** One player, with every button on its default pin. */
    public static final InputSettings DEFAULT =
            new InputSettings(List.of(GpioSettings.of(0, GpioSettings.DEFAULT_PINS)), List.of());

    public InputSettings {
        gpio = List.copyOf(gpio);
        usb = List.copyOf(usb);
    }

    void addSources(Inputs inputs, Platform platform) throws HardwareException {
        if (!gpio.isEmpty()) {
            inputs.add(new GpioSource(gpio, inputs.board, platform));
        }
        // A device has one reader, however many players share it.
        Map<String, List<UsbSettings>> byDevice = new LinkedHashMap<>();
        for (UsbSettings panel : usb) {
            byDevice.putIfAbsent(panel.device(), new ArrayList<>());
            byDevice.get(panel.device()).add(panel);
        }
        List<UsbSettings> onAnyPad = byDevice.remove(UsbSettings.AUTO);
        for (List<UsbSettings> players : byDevice.values()) {
            inputs.add(new DeviceReader(players, inputs.board, platform));
        }
        if (onAnyPad != null) {
            List<String> named = List.copyOf(byDevice.keySet());
            inputs.add(new PadFinder(onAnyPad, named, inputs.board, inputs.teaching(), platform));
        }
    }

    /** Whether some player's device is {@code auto}. */
    public boolean takesAnyPad() {
        boolean any = false;
        for (UsbSettings device : usb) {
            any |= device.isAuto();
        }
        return any;
    }

    /** The buttons of this player that have a GPIO pin. */
    public Set<Button> gpioButtons(int player) {
        Set<Button> buttons = EnumSet.noneOf(Button.class);
        for (GpioSettings panel : gpio) {
            if (panel.player() == player) {
                buttons.addAll(panel.pins().keySet());
            }
        }
        return buttons;
    }

    /** Whether this button has a GPIO pin or a USB control. */
    public boolean isWired(int player, Button button) {
        for (UsbSettings device : usb) {
            if (device.player() == player && !device.controlsOf(button).isEmpty()) {
                return true;
            }
        }
        return gpioButtons(player).contains(button);
    }
}
