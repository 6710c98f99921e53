package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Controllers as the kernel lists them. Keys are given as hexadecimal codes and ranges, such as {@code 130-134 13b}. */
final class Pads {
    static final int DRAGONRISE = 0x0079_0006;
    static final String TWELVE_BUTTONS = "120-12b";
    static final String GAMEPAD = "130-131 133-134 136-137 13a-13e";
    static final String TYPING_KEYS = "1-7f";

    private Pads() {}

    static InputSettings auto(int... players) {
        return new InputSettings(
                List.of(),
                Arrays.stream(players)
                        .mapToObj(player -> auto(player, Map.of()))
                        .toList());
    }

    static UsbSettings auto(int player, Map<Button, List<UsbControl>> named) {
        return new UsbSettings(player, UsbSettings.AUTO, UsbLayout.STICK.with(named), null, named, true, 8);
    }

    static MockEventDevice plugIn(MockPlatform platform, int serial, int model, String port, String keys) {
        return plugIn(platform, serial, model, port, "", keys);
    }

    static MockEventDevice pair(MockPlatform platform, int serial, String address) {
        return plugIn(platform, serial, 0x054c_09cc, "b8:27:eb:00:00:01", address, GAMEPAD);
    }

    private static MockEventDevice plugIn(
            MockPlatform platform, int serial, int model, String port, String address, String keys) {
        String node = "/dev/input/event" + serial;
        MockEventDevice device = platform.eventDevice(node);
        BitSet axes = keys.equals(TYPING_KEYS) || port.startsWith("gpio") ? new BitSet() : codes("0-1");
        device.describe(new Controller(node, serial, "", model, port, address, codes(keys), axes));
        return device;
    }

    private static BitSet codes(String text) {
        BitSet codes = new BitSet();
        for (String range : text.split(" ", -1)) {
            String[] ends = range.split("-", -1);
            codes.set(Integer.parseInt(ends[0], 16), Integer.parseInt(ends[ends.length - 1], 16) + 1);
        }
        return codes;
    }
}
