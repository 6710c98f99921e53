package dev.wallkick.hal.input;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One player's controls on a USB encoder, keyboard or gamepad. Two players may name the same device.
 *
 * @param player 0 or 1
 * @param device the path of a stream of evdev records, or {@link #AUTO}
 * @param controls what presses each button: see {@link UsbLayout#with}
 * @param axisRange the range of the device's sticks, or null to ask the device
 * @param namedControls those that the config names. Under {@link #AUTO} they hold for every pad; the rest go by its model.
 * @param grab whether the device is kept from the console and from other programs
 * @param debounceMillis how long a control must stay open before it counts as released
 */
public record UsbSettings(
        int player,
        String device,
        Map<Button, List<UsbControl>> controls,
        @Nullable AxisRange axisRange,
        Map<Button, List<UsbControl>> namedControls,
        boolean grab,
        int debounceMillis) {
    /** Whichever pads and encoders are connected, by USB or Bluetooth. */
    public static final String AUTO = "auto";

    public UsbSettings {
        controls = Map.copyOf(controls);
        namedControls = Map.copyOf(namedControls);
    }

    /** A grabbed device with the standard layout and the default debounce time. */
    public static UsbSettings of(int player, String device) {
        return new UsbSettings(
                player,
                device,
                UsbLayout.STANDARD.with(Map.of()),
                null,
                Map.of(),
                true,
                GpioSettings.DEFAULT_DEBOUNCE_MILLIS);
    }

    public boolean isAuto() {
        return device.equals(AUTO);
    }

    public List<UsbControl> controlsOf(Button button) {
        return controls.getOrDefault(button, List.of());
    }

    /** On one pad or another, every button is something that a player taps. Only the config can vouch for one. */
    boolean needsLongPress(Button button, UsbControl control) {
        return button == Button.SERVICE && control.code() != Evdev.F2_KEY && !namedControls.containsKey(button);
    }

    public UsbSettings withControls(Map<Button, List<UsbControl>> others) {
        return new UsbSettings(player, device, others, axisRange, namedControls, grab, debounceMillis);
    }
}
