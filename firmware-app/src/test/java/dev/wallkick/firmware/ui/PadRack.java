package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.input.Teaching;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbLayout;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Mock pads behind the real input code, for a {@link Booth}. */
final class PadRack {
    static final int WII_CLASSIC = 0x289b_0080;
    static final int XBOX = 0x045e_028e;

    /** Every press that reached the flow, as {@code left}, or {@code left2} for the second player. */
    final List<String> presses = new ArrayList<>();

    Map<Button, List<UsbControl>> named = Map.of();
    Inputs inputs;

    private final MockPlatform platform = new MockPlatform();
    private final int players;
    private int serial;

    PadRack(int players) {
        this.players = players;
    }

    /** Sixteen buttons from 0x130, and a stick. */
    MockEventDevice plugIn(int model) {
        BitSet keys = new BitSet();
        keys.set(0x130, 0x140);
        String node = "/dev/input/event" + ++serial;
        MockEventDevice pad = platform.eventDevice(node);
        pad.describe(
                new Controller(node, serial, "Pad", model, "usb-" + serial, "", keys, BitSet.valueOf(new long[] {3})));
        return pad;
    }

    void restart(Store store) {
        List<UsbSettings> usb = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            usb.add(new UsbSettings(player, UsbSettings.AUTO, UsbLayout.STICK.with(named), null, named, true, 8));
        }
        try {
            inputs = Inputs.open(new InputSettings(List.of(), usb), platform);
        } catch (HardwareException impossible) {
            throw new AssertionError(impossible);
        }
        inputs.teaching().recallFrom(model -> store.note(Teaching.TOPIC, model));
    }

    /** One tick's worth. */
    void feed(Flow flow) {
        platform.clock().advanceMillis(17);
        inputs.step();
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            if (Edge.isPress(edge)) {
                presses.add(Edge.button(edge).key() + (Edge.player(edge) == 0 ? "" : "2"));
            }
            flow.edge(edge);
        }
    }
}
