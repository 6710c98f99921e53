package dev.wallkick.sim.rig;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.mock.MockEventDevice;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The buttons that the settings describe. One that has both a pin and a USB control is worked at its pin. */
final class ControlPanel {
    private static final int BTN_SOUTH = 0x130;
    private static final int XBOX_PAD = 0x045e_028e;

    private final @Nullable RigButton[][] buttons = new RigButton[InputSettings.PLAYERS][Button.values().length];
    private final Map<Integer, GpioButton> byPin = new HashMap<>();
    private final Map<String, MockEventDevice> devices = new HashMap<>();
    private volatile List<Controller> pads = List.of();

    ControlPanel(InputSettings settings, Clock clock) {
        for (UsbSettings usb : settings.usb()) {
            String path = usb.isAuto() ? "/dev/input/event" + usb.player() : usb.device();
            MockEventDevice device = devices.computeIfAbsent(path, unused -> new MockEventDevice());
            if (usb.isAuto()) {
                device.describe(gamepad(path, usb.player()));
            }
            for (Button button : Button.values()) {
                List<UsbControl> controls = usb.controlsOf(button);
                if (!controls.isEmpty()) {
                    // A layout lists a keyboard's keys first and a gamepad's last. F2 needs no long press.
                    UsbControl control =
                            controls.get(usb.isAuto() && button != Button.SERVICE ? controls.size() - 1 : 0);
                    buttons[usb.player()][button.ordinal()] = new UsbButton(device, control, usb.axisRange());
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
        listPads();
    }

    @Nullable
    RigButton button(int player, Button button) {
        return buttons[player][button.ordinal()];
    }

    Pin pin(int bcm, boolean pullUp) {
        GpioButton button = byPin.get(bcm);
        return button == null ? () -> pullUp : button.pin(pullUp);
    }

    EventStream connect(String path, boolean grab) throws IOException {
        MockEventDevice device = devices.get(path);
        if (device == null) {
            throw new IOException("There is no USB device " + path);
        }
        return device.connect(grab);
    }

    /** A gamepad for each player whose device is {@code auto}, while they are plugged in. */
    List<Controller> pads() {
        return pads;
    }

    /** One of a pair of wired twins, so that each player's keys work their own side whoever presses first. */
    private static Controller gamepad(String node, int player) {
        BitSet keys = new BitSet();
        keys.set(BTN_SOUTH);
        return new Controller(node, player, "Gamepad", XBOX_PAD, "usb-" + player, "", keys, new BitSet());
    }

    private void listPads() {
        pads = devices.values().stream()
                .map(MockEventDevice::description)
                .filter(Objects::nonNull)
                .toList();
    }

    void setBouncing(boolean bounces) {
        byPin.values().forEach(button -> button.setBouncing(bounces));
    }

    void setUsbPlugged(boolean pluggedIn) {
        devices.values().forEach(pluggedIn ? MockEventDevice::plugIn : MockEventDevice::unplug);
        listPads();
    }
}
