package dev.wallkick.hal.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.ScriptedPin;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BouncingTapsTest {
    private static final int TAPS = 100_000;
    private static final int MAX_BOUNCE_MILLIS = 6;
    private static final int MAX_POLL_STALL_MILLIS = 10;
    private static final int MAX_FRAME_STALL_TAPS = 100;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void noPressIsLostOrDoubledThoughBothThreadsStall() throws HardwareException {
        Bench bench = new Bench(new InputSettings(List.of(GpioSettings.of(0, Map.of(Button.LEFT, 5))), List.of()));
        ScriptedPin pin = bench.pin(Button.LEFT);
        int tapped = 0;
        while (tapped < TAPS) {
            // Each batch is checked alone, so that a lost press and a doubled one cannot cancel out.
            int batch = random.nextInt(50) == 0 ? random.nextInt(MAX_FRAME_STALL_TAPS) : 1;
            for (int tap = 0; tap < batch; tap++) {
                move(bench, pin, true, random.nextInt(15, 30));
                move(bench, pin, false, random.nextInt(30, 45));
            }
            tapped += batch;
            int presses = 0;
            for (int edge = bench.inputs.nextEdge(); edge != Edge.NONE; edge = bench.inputs.nextEdge()) {
                presses += Edge.isPress(edge) ? 1 : 0;
            }
            if (presses != batch) {
                assertThat(presses).as("presses up to tap %d", tapped).isEqualTo(batch);
            }
        }
        assertThat(bench.inputs.isDown(0, Button.LEFT)).isFalse();
    }

    @Test
    void pollingAndReadingAllocateNothing() throws HardwareException {
        Bench bench = new Bench(new InputSettings(InputSettings.DEFAULT.gpio(), Bench.USB.usb()));
        ScriptedPin pin = bench.pin(Button.LEFT);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        int edges = 0;
        for (int round = 0; round < 200; round++) {
            bench.device().key(57, round % 2 == 0);
            bench.device().axis(1, round % 2 == 0 ? 255 : 128);
            long before = threads.getCurrentThreadAllocatedBytes();
            move(bench, pin, round % 2 == 0, 40);
            while (bench.inputs.nextEdge() != Edge.NONE) {
                edges++;
            }
            allocated += round < 100 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(edges).isEqualTo(600);
        assertThat(allocated).isZero();
    }

    /** Bounces, then rests, and somewhere in that time the poller misses some turns. */
    private void move(Bench bench, ScriptedPin pin, boolean closed, int restMillis) {
        int bounceMillis = random.nextInt(MAX_BOUNCE_MILLIS + 1);
        int stallFrom = random.nextInt(bounceMillis + restMillis);
        int stallTo = stallFrom + random.nextInt(MAX_POLL_STALL_MILLIS + 1);
        for (int millis = 0; millis < bounceMillis + restMillis; millis++) {
            pin.setHigh(millis < bounceMillis ? random.nextBoolean() : !closed);
            if (millis >= stallFrom && millis < stallTo) {
                bench.platform.clock().advanceMillis(1);
            } else {
                bench.stall(1);
            }
        }
    }
}
