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
 * @param device the path of a stream of evdev records
 * @param controls what presses each button: see {@link UsbLayout#with}
 * @param axisRange the range of the device's sticks, or null to ask the device
 */
public record UsbSettings(
        int player,
        String device,
        Map<Button, List<UsbControl>> controls,
        @Nullable AxisRange axisRange) {
    public UsbSettings {
        controls = Map.copyOf(controls);
    }

    /** A device with the standard layout. */
    public static UsbSettings of(int player, String device) {
        return new UsbSettings(player, device, UsbLayout.STANDARD.with(Map.of()), null);
    }

    public List<UsbControl> controlsOf(Button button) {
        return controls.getOrDefault(button, List.of());
    }
}
