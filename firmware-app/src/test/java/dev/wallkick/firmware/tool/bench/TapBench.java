package dev.wallkick.firmware.tool.bench;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;

/** Taps on bouncing contacts, polled every simulated millisecond, while the frame thread now and then stalls. */
final class TapBench {
    private static final int TAPS = 100_000;
    private static final long MILLISECOND = 1_000_000;
    private static final int LONGEST_BOUNCE_MILLIS = 5;
    private static final int LONGEST_STALL_MILLIS = 500;
    private static final int MILLIS_PER_STALL = 2000;
    private static final Button[] BUTTONS = {Button.LEFT, Button.RIGHT, Button.HARD_DROP, Button.ROTATE_CW};

    private final Random random = new Random(1);
    private final MockPlatform platform = new MockPlatform();
    private final Inputs inputs;

    /** The taps made and not yet seen, oldest first. */
    private final Queue<Button> owed = new ArrayDeque<>();

    private int lost;
    private int doubles;
    private int stallMillisLeft;

    private TapBench() throws HardwareException {
        inputs = Inputs.open(InputSettings.DEFAULT, platform);
    }

    static void measure(BenchReport figures) throws HardwareException {
        TapBench bench = new TapBench();
        for (int tap = 0; tap < TAPS; tap++) {
            bench.tap();
        }
        bench.takeEdges();
        int lost = bench.lost + bench.owed.size();
        figures.print("Bouncing taps, with stalls", "%d lost and %d doubled in %d", lost, bench.doubles, TAPS);
    }

    private void tap() {
        Button button = BUTTONS[random.nextInt(BUTTONS.length)];
        int pin = Objects.requireNonNull(GpioSettings.DEFAULT_PINS.get(button));
        owed.add(button);
        settle(pin, true, 10 + random.nextInt(60));
        settle(pin, false, 15 + random.nextInt(60));
    }

    private void settle(int pin, boolean closed, int steadyMillis) {
        int bounceMillis = random.nextInt(LONGEST_BOUNCE_MILLIS + 1);
        for (int millis = 0; millis < bounceMillis + steadyMillis; millis++) {
            platform.scriptedPin(pin).setHigh(!(millis < bounceMillis ? random.nextBoolean() : closed));
            platform.clock().advance(MILLISECOND);
            inputs.step();
            if (stallMillisLeft > 0) {
                stallMillisLeft--;
            } else {
                takeEdges();
                stallMillisLeft = random.nextInt(MILLIS_PER_STALL) == 0 ? random.nextInt(LONGEST_STALL_MILLIS) : 0;
            }
        }
    }

    private void takeEdges() {
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            if (Edge.isPress(edge)) {
                see(Edge.button(edge));
            }
        }
    }

    private void see(Button pressed) {
        if (!owed.contains(pressed)) {
            doubles++;
            return;
        }
        while (owed.remove() != pressed) {
            lost++;
        }
    }
}
