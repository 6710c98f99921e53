package dev.wallkick.hal;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;

/**
 * A connected input device, as the kernel describes it. It may be anything from a gamepad to a power button.
 *
 * @param node where its records are read, such as {@code /dev/input/event3}
 * @param serial counts up as the kernel makes devices, so it is new each time that one is plugged in
 * @param model the vendor's id in the upper half, and the product's in the lower
 * @param port the socket that it is on, such as {@code usb-3f980000.usb-1.2/input0}
 * @param address a Bluetooth address or a serial number, if it has either
 * @param keys the codes of its keys and buttons
 * @param axes the codes of its axes
 */
public record Controller(
        String node, int serial, String name, int model, String port, String address, BitSet keys, BitSet axes) {
    private static final int KEY_A = 30;
    private static final int KEY_G = 34;
    private static final int KEY_LEFT = 105;
    private static final int KEY_MUTE = 113;
    private static final int FEWEST_KEYS = 4;
    private static final int MOST_KEYS = 40;
    private static final int FIRST_PAD_BUTTON = 0x120;
    private static final int LAST_PAD_BUTTON = 0x13f;
    private static final int ULTIMARC = 0xd209;

    /** A gamepad, or an encoder that poses as one. Some pads claim a keyboard's keys too, and some keyboards a pad's. */
    boolean isPad() {
        boolean isKeyboard = keys.get(KEY_A)
                && (axes.isEmpty() || name.toLowerCase(Locale.ROOT).contains("keyboard"));
        return !isKeyboard && !keys.get(FIRST_PAD_BUTTON, LAST_PAD_BUTTON + 1).isEmpty();
    }

    /**
     * Switches on the header that the kernel, or a HAT's own program, reports as keys. Buttons for power and volume
     * alone are not for play.
     */
    public boolean isButtonBoard() {
        return port.startsWith("gpio-keys")
                ? !keys.get(0, KEY_MUTE).isEmpty()
                : port.isEmpty() && address.isEmpty() && keys.get(KEY_LEFT) && keys.cardinality() <= MOST_KEYS;
    }

    /**
     * An encoder that poses as a keyboard, and takes no side: it may have both players' keys, or be one switch of many.
     * On USB, only its maker tells it from one that somebody types on.
     */
    public boolean isKeyboardEncoder() {
        return (model >>> Short.SIZE == ULTIMARC && keys.get(KEY_A))
                || (isButtonBoard() && (keys.get(KEY_G) || keys.cardinality() < FEWEST_KEYS));
    }

    /** Whether {@code device = "auto"} takes it. */
    public boolean isForPlay() {
        return isKeyboardEncoder() || isPad() || isButtonBoard();
    }

    /** Whether the two are of one model and both on USB, as the two sides of a control panel are. */
    public boolean isWiredTwinOf(Controller other) {
        return serial != other.serial
                && model == other.model
                && isPad() == other.isPad()
                && port.startsWith("usb-")
                && other.port.startsWith("usb-");
    }

    /** An order that a reboot keeps: by socket, and then as the kernel meets the two halves of one encoder. */
    public boolean comesBefore(Controller other) {
        return port.equals(other.port) ? serial < other.serial : port.compareTo(other.port) < 0;
    }

    /** As {@code lsusb} prints them, such as {@code 289b:0080}. */
    public String ids() {
        String digits = HexFormat.of().toHexDigits(model);
        return digits.substring(0, 4) + ":" + digits.substring(4);
    }

    /** The same each time that it connects. */
    public String identity() {
        return model + " " + port + " " + address;
    }
}
