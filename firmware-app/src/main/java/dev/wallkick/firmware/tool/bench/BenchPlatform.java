package dev.wallkick.firmware.tool.bench;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.Watchdog;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Pins that a benchmark sets, one display, and nothing else: no watchdog, sound that is not heard and a disk in memory. */
final class BenchPlatform implements Platform, Watchdog {
    private final Clock clock;
    private final Link display;
    private final AtomicInteger lowPins = new AtomicInteger();
    private final Storage storage = new MockStorage();

    BenchPlatform(Clock clock, Link display) {
        this.clock = clock;
        this.display = display;
    }

    /** With a display that takes any datagram at once. */
    BenchPlatform(Clock clock) {
        this(clock, new Link() {
            private static final int LARGEST_DATAGRAM = 65_507;

            @Override
            public int maxBytes() {
                return LARGEST_DATAGRAM;
            }

            @Override
            public void send(byte[] data, int length) {}
        });
    }

    /** Only one thread sets the pins. */
    void setClosed(int bcm, boolean closed) {
        lowPins.set(closed ? lowPins.get() | 1 << bcm : lowPins.get() & ~(1 << bcm));
    }

    @Override
    public Pin pin(int bcm, boolean pullUp) {
        return () -> (lowPins.get() >> bcm & 1) == 0;
    }

    @Override
    public Link udp(String host, int port) {
        return display;
    }

    @Override
    public Link spi(int bus, int chipSelect, int hertz) {
        return display;
    }

    @Override
    public EventStream connect(String device, boolean grab) throws IOException {
        throw new HardwareException("The benchmark has no USB device. Use pins.");
    }

    @Override
    public Buzzer buzzer(int bcm) {
        return bcm < 0 ? Buzzer.SILENT : (hertz, volume) -> {};
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Storage storage() {
        return storage;
    }

    @Override
    public Watchdog watchdog() {
        return this;
    }

    @Override
    public void ready() {}

    @Override
    public void feed() {}

    @Override
    public void close() {}

    @Override
    public @Nullable AxisRange axisRange(String device, int axis) {
        return null;
    }

    @Override
    public @Nullable Speaker speaker(String device) {
        return null;
    }

    @Override
    public List<Controller> controllers(List<String> exceptPaths) {
        return List.of();
    }
}
