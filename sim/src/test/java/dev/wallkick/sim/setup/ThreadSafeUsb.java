package dev.wallkick.sim.setup;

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
import dev.wallkick.sim.rig.Rig;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rig whose USB devices can be read from another thread, and give no end of stream while they are idle. */
final class ThreadSafeUsb implements Platform {
    private final Rig rig;

    ThreadSafeUsb(Rig rig) {
        this.rig = rig;
    }

    @Override
    public EventStream connect(String device, boolean grab) throws IOException {
        return new EventStream(rig.connect(device, false)) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                synchronized (rig) {
                    return Math.max(0, in.read(into, offset, length));
                }
            }
        };
    }

    @Override
    public List<Controller> controllers(List<String> exceptPaths) {
        return rig.controllers(exceptPaths);
    }

    @Override
    public Link spi(int bus, int chipSelect, int hertz) throws HardwareException {
        return rig.spi(bus, chipSelect, hertz);
    }

    @Override
    public Link udp(String host, int port) {
        return rig.udp(host, port);
    }

    @Override
    public Pin pin(int bcm, boolean pullUp) {
        return rig.pin(bcm, pullUp);
    }

    @Override
    public Buzzer buzzer(int bcm) {
        return rig.buzzer(bcm);
    }

    @Override
    public Clock clock() {
        return rig.clock();
    }

    @Override
    public Storage storage() {
        return rig.storage();
    }

    @Override
    public Watchdog watchdog() {
        return rig.watchdog();
    }

    @Override
    public void close() {
        rig.close();
    }

    @Override
    public @Nullable AxisRange axisRange(String device, int axis) {
        return null;
    }

    @Override
    public @Nullable Speaker speaker(String device) {
        return null;
    }
}
