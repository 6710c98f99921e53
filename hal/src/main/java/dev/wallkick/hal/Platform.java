package dev.wallkick.hal;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that differs between a Raspberry Pi, the simulator and a test. It closes whatever it opened. */
public interface Platform extends AutoCloseable {
    long NO_CHANGE = Long.MIN_VALUE;

    /** Opens an SPI device in mode 0. */
    Link spi(int bus, int chipSelect, int hertz) throws HardwareException;

    /** Returns at once: the name is resolved when sending, so an absent host cannot delay the start. */
    Link udp(String host, int port);

    /** Claims a GPIO line as an input, pulled up or else down. */
    Pin pin(int bcm, boolean pullUp) throws HardwareException;

    /**
     * Waits, for at most that long, until a claimed pin has changed since the last call. Only the input thread calls it.
     * A platform that cannot tell says at once that one has.
     *
     * @return when by the {@link #clock} the first change came, or {@link #NO_CHANGE}
     */
    default long awaitPinChange(int millis) {
        return clock().nanos();
    }

    /**
     * Opens a stream of evdev records. Opening and reading may block; both fail while the device is unplugged. A grab
     * keeps its records from the console and from other programs.
     */
    EventStream connect(String device, boolean grab) throws IOException;

    /** The input devices that are connected now, but for those at these paths. It is asked four times a second. */
    List<Controller> controllers(List<String> exceptPaths);

    /** The range that an evdev device declares for one of its axes, or null if the stream cannot say. */
    @Nullable
    AxisRange axisRange(String device, int axis);

    /** Opens the buzzer on a PWM pin. Without a usable device it returns {@link Buzzer#SILENT}. */
    Buzzer buzzer(int bcm);

    /** Opens a speaker by its ALSA name, and returns at once. Null if the name is empty or the platform has none. */
    @Nullable
    Speaker speaker(String device);

    Clock clock();

    Storage storage();

    Watchdog watchdog();

    @Override
    void close();
}
