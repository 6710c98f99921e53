package dev.wallkick.sim.chip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.mock.ManualClock;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** A WS2801 knows nothing of transfers. Only half a millisecond of rest on its clock line ends a frame. */
class Ws2801LatchTest {
    private static final long LATCH_NANOS = 500_000;
    private static final DisplaySettings STRIP = DisplaySettings.of(DisplayType.WS2801, 1, 1);

    private final Panel panel = Panel.of(STRIP);
    private final Wire wire = new Wire();

    /** Shows the chips all the bytes since the last rest as one transfer. */
    private final class Wire implements Link {
        private final ByteArrayOutputStream sinceRest = new ByteArrayOutputStream();
        private long restingSince;

        @Override
        public int maxBytes() {
            return panel.maxBytes();
        }

        @Override
        public void send(byte[] data, int length) throws IOException {
            if (System.nanoTime() - restingSince >= LATCH_NANOS) {
                sinceRest.reset();
            }
            sinceRest.write(data, 0, length);
            panel.send(sinceRest.toByteArray(), sinceRest.size());
            restingSince = System.nanoTime();
        }
    }

    @Test
    void framesThatAreOfferedBackToBackAreEachShownEvenWhenTheThreadIsWoken() throws IOException {
        Display display = Displays.open(STRIP, wire, new ManualClock());
        Frame frame = new Frame(1, 1);
        for (int shown = 0; shown < 30; shown++) {
            int colour = 0xFF << (Byte.SIZE * (shown % 3));
            frame.set(0, 0, colour);
            LockSupport.unpark(Thread.currentThread());
            display.show(frame);

            assertThat(panel.light(0, 0)).isEqualTo(colour);
        }
    }
}
