package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.tool.host.BootConfig.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pins that common lines of {@code config.txt} give to the kernel. It lets a program claim many of them all the
 * same, and the button or the bus then fails with no error.
 */
public final class OverlayPins {
    private static final List<Integer> I2S = List.of(18, 19, 20, 21);
    private static final List<Integer> UART = List.of(14, 15);
    private static final Map<String, List<Integer>> PARAMETERS =
            Map.of("i2c_arm", List.of(2, 3), "i2c", List.of(2, 3), "i2s", I2S);

    private OverlayPins() {}

    /** For each BCM number that is taken, the line that takes it. */
    public static Map<Integer, String> of(BootConfig boot) {
        Map<Integer, String> taken = new TreeMap<>();
        PARAMETERS.forEach((parameter, pins) -> {
            if (boot.isOn(parameter)) {
                pins.forEach(pin -> taken.put(pin, "dtparam=" + parameter + "=on"));
            }
        });
        if (boot.isOn("spi")) {
            ofSpi0(boot).forEach(pin -> taken.put(pin, "dtparam=spi=on"));
        }
        if (boot.number("enable_uart", 0) == 1) {
            UART.forEach(pin -> taken.put(pin, "enable_uart=1"));
        }
        for (Overlay overlay : boot.overlays()) {
            List<Integer> pins = pinsOf(overlay);
            if (pins != null) {
                pins.forEach(pin -> taken.put(pin, overlay.line()));
            }
        }
        return taken;
    }

    /** What SPI0 takes once it is on. */
    static List<Integer> ofSpi0(BootConfig boot) {
        return boot.overlays().stream()
                .filter(overlay -> overlay.name().matches("spi0-[12]cs"))
                .reduce((earlier, later) -> later)
                .map(OverlayPins::spi0)
                .orElse(List.of(7, 8, 9, 10, 11));
    }

    private static List<Integer> spi0(Overlay overlay) {
        List<Integer> pins = new ArrayList<>(List.of(overlay.number("cs0_pin", 8), 10, 11));
        pins.addAll(overlay.name().equals("spi0-2cs") ? List.of(overlay.number("cs1_pin", 7)) : List.of());
        pins.addAll(BootConfig.meansOn(overlay.parameters().getOrDefault("no_miso", "off")) ? List.of() : List.of(9));
        return pins;
    }

    /** The lines that may take any pin, and those that take pins if their filter holds. */
    public static List<String> unknown(BootConfig boot) {
        Stream<String> filtered = boot.doubtful().stream()
                .map(line -> line.key() + "=" + line.value())
                .filter(line -> line.matches("(dtoverlay=(?!dwc2|vc4-|nospi10)|dtparam=|enable_uart=1).*"));
        return Stream.concat(
                        boot.overlays().stream()
                                .filter(overlay -> pinsOf(overlay) == null)
                                .map(Overlay::line),
                        filtered)
                .toList();
    }

    private static @Nullable List<Integer> pinsOf(Overlay overlay) {
        return switch (overlay.name()) {
            case "w1-gpio", "w1-gpio-pi5" -> List.of(overlay.number("gpiopin", 4));
            case "gpio-shutdown" -> List.of(overlay.number("gpio_pin", 3));
            case "gpio-poweroff" -> List.of(overlay.number("gpiopin", 26));
            case "gpio-fan" -> List.of(overlay.number("gpiopin", 12));
            case "gpio-ir" -> List.of(overlay.number("gpio_pin", 18));
            case "pwm" -> List.of(overlay.number("pin", 18));
            case "pwm-2chan" -> List.of(overlay.number("pin", 18), overlay.number("pin2", 19));
            case "spi0-1cs", "spi0-2cs" -> spi0(overlay);
            case "spi1-1cs" -> List.of(18, 19, 20, 21);
            case "spi1-2cs" -> List.of(17, 18, 19, 20, 21);
            case "spi1-3cs" -> List.of(16, 17, 18, 19, 20, 21);
            case "hifiberry-dac" -> I2S;
            case "max98357a" ->
                overlay.parameters().containsKey("no-sdmode")
                        ? I2S
                        : List.of(18, 19, 20, 21, overlay.number("sdmode-pin", 4));
            case "vc4-kms-v3d", "vc4-fkms-v3d", "dwc2", "nospi10", "disable-wifi" -> List.of();
            default -> null;
        };
    }
}
