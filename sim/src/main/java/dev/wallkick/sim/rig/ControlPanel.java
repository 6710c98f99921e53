package dev.wallkick.sim.rig;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.mock.MockEventDevice;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The buttons that the settings describe. One that has both a pin and a USB control is worked at its pin. */
final class ControlPanel {
    private final @Nullable RigButton[][] buttons = new RigButton[InputSettings.PLAYERS][Button.values().length];
    private final Map<Integer, GpioButton> byPin = new HashMap<>();
    private final Map<String, MockEventDevice> devices = new HashMap<>();

    ControlPanel(InputSettings settings, Clock clock) {
        for (UsbSettings usb : settings.usb()) {
            MockEventDevice device = devices.computeIfAbsent(usb.device(), path -> new MockEventDevice());
            for (Button button : Button.values()) {
                List<UsbControl> controls = usb.controlsOf(button);
                if (!controls.isEmpty()) {
                    buttons[usb.player()][button.ordinal()] = new UsbButton(device, controls.get(0), usb.axisRange());
                }
            }
        }
        for (GpioSettings gpio : settings.gpio()) {
            gpio.pins().forEach((button, bcm) -> {
                GpioButton wired = new GpioButton(gpio, button, clock, bcm);
                byPin.put(bcm, wired);
                buttons[gpio.player()][button.ordinal()] = wired;
            });
        }
    }

    @Nullable
    RigButton button(int player, Button button) {
        return buttons[player][button.ordinal()];
    }

    Pin pin(int bcm, boolean pullUp) {
        GpioButton button = byPin.get(bcm);
        return button == null ? () -> pullUp : button.pin(pullUp);
    }

    InputStream events(String path) throws IOException {
        MockEventDevice device = devices.get(path);
        if (device == null) {
            throw new IOException("There is no USB device " + path);
        }
        return device.open();
    }

    void setBouncing(boolean bounces) {
        byPin.values().forEach(button -> button.setBouncing(bounces));
    }

    void setUsbPlugged(boolean pluggedIn) {
        devices.values().forEach(pluggedIn ? MockEventDevice::plugIn : MockEventDevice::unplug);
    }
}
