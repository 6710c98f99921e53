package dev.wallkick.hal.linux;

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
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine that the firmware runs on. Pi4J is loaded only when a pin or the buzzer is asked for. */
public final class LinuxPlatform implements Platform {
    private final LinuxHost host;
    private final @Nullable FolderStorage storage;
    private final Clock clock = new SystemClock();
    private final EventDevices eventDevices = new EventDevices();
    private final SystemdWatchdog watchdog = new SystemdWatchdog(System.getenv("NOTIFY_SOCKET"));
    private final Deque<Resource> opened = new ArrayDeque<>();
    private @Nullable GpioPins pins;
    private @Nullable ControllerList controllerList;

    LinuxPlatform(LinuxHost host, @Nullable FolderStorage storage) {
        this.host = host;
        this.storage = storage;
        opened.push(watchdog);
        opened.push(eventDevices);
    }

    /** Takes the state folder for this process, and fails only if another instance has it. */
    public static LinuxPlatform open(Path stateFolder) throws HardwareException {
        return new LinuxPlatform(LinuxHost.current(), FolderStorage.open(stateFolder));
    }

    /** For tools that work the hardware and never ask for {@link #storage}. */
    public static LinuxPlatform withoutState() {
        return new LinuxPlatform(LinuxHost.current(), null);
    }

    @Override
    public synchronized Link spi(int bus, int chipSelect, int hertz) throws HardwareException {
        LateDrivers.await(host, () -> host.requireSpi(bus, chipSelect));
        return keep(SpiLink.open(bus, chipSelect, hertz, host.spiBufferBytes()));
    }

    @Override
    public synchronized Link udp(String host, int port) {
        return keep(new UdpLink(host, port));
    }

    @Override
    public synchronized Pin pin(int bcm, boolean pullUp) throws HardwareException {
        if (pins == null) {
            LateDrivers.await(host, host::requireGpio);
            pins = keep(GpioPins.open());
        }
        return pins.claim(bcm, pullUp);
    }

    @Override
    public long awaitPinChange(int millis) {
        return pins == null ? clock.nanos() : pins.awaitChange(millis);
    }

    @Override
    public EventStream connect(String device, boolean grab) throws IOException {
        return eventDevices.open(device, grab);
    }

    @Override
    public synchronized List<Controller> controllers(List<String> exceptPaths) {
        if (controllerList == null) {
            controllerList = new ControllerList(host);
        }
        return controllerList.apartFrom(exceptPaths);
    }

    @Override
    public @Nullable AxisRange axisRange(String device, int axis) {
        return eventDevices.axisRange(device, axis);
    }

    @Override
    public synchronized Buzzer buzzer(int bcm) {
        boolean possible = bcm >= 0 && (LateDrivers.mayStillCome(host) || host.hasPwm(bcm));
        return possible ? keep(PwmBuzzer.start(host, bcm)) : Buzzer.SILENT;
    }

    @Override
    public synchronized @Nullable Speaker speaker(String device) {
        return device.isEmpty() ? null : keep(SpeakerWorker.start(device, host));
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Storage storage() {
        if (storage == null) {
            throw new IllegalStateException("This platform was opened without a state folder");
        }
        return storage;
    }

    @Override
    public Watchdog watchdog() {
        return watchdog;
    }

    /** Threads that still poll or send afterwards come to no harm: pins read as open, and sends fail. */
    @Override
    public synchronized void close() {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        if (storage != null) {
            storage.close();
        }
    }

    private <T extends Resource> T keep(T resource) {
        opened.push(resource);
        return resource;
    }
}
