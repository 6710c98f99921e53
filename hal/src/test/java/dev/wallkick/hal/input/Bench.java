package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.hal.mock.ScriptedPin;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The input workers on mocks. Edges read as {@code +left}, or {@code -left2} for the second player. */
final class Bench {
    static final String DEVICE = "/dev/input/encoder";
    static final InputSettings USB = new InputSettings(List.of(), List.of(UsbSettings.of(0, DEVICE)));

    final MockPlatform platform;
    final Inputs inputs;

    Bench(InputSettings settings) throws HardwareException {
        this(settings, new MockPlatform());
    }

    Bench(InputSettings settings, MockPlatform platform) throws HardwareException {
        this.platform = platform;
        inputs = Inputs.open(settings, platform);
    }

    ScriptedPin pin(Button button) {
        return platform.scriptedPin(GpioSettings.DEFAULT_PINS.get(button));
    }

    MockEventDevice device() {
        return platform.eventDevice(DEVICE);
    }

    long millis() {
        return TimeUnit.NANOSECONDS.toMillis(platform.clock().nanos());
    }

    /** Runs the workers once a millisecond while nobody takes the edges, as in a stalled frame. */
    void stall(int millis) {
        for (int step = 0; step < millis; step++) {
            inputs.step();
            platform.clock().advanceMillis(1);
        }
    }

    List<String> edgesAfter(int millis) {
        stall(millis);
        List<String> edges = new ArrayList<>();
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            edges.add((Edge.isPress(edge) ? "+" : "-") + Edge.button(edge).key() + (Edge.player(edge) == 0 ? "" : "2"));
        }
        return edges;
    }

    /** Each edge with the millisecond at which it could be taken. */
    List<String> timeline(int millis) {
        List<String> timeline = new ArrayList<>();
        for (int step = 0; step < millis; step++) {
            long now = millis();
            edgesAfter(1).forEach(edge -> timeline.add(now + " " + edge));
        }
        return timeline;
    }
}
