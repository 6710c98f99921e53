package dev.wallkick.hal.mock;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Speaker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A platform of mocks. Each is made when the test or the firmware first asks for it, and both get the same one. */
public final class MockPlatform implements Platform {
    private static final int DEFAULT_SPI_BUFFER_BYTES = 4096;
    private static final int MAX_DATAGRAM_BYTES = 65_507;

    private final ManualClock clock = new ManualClock();
    private final RecordingWatchdog watchdog = new RecordingWatchdog();
    private final MockStorage storage;
    private final Map<String, RecordingLink> links = new HashMap<>();
    private final Map<String, Integer> spiHertz = new HashMap<>();
    private final Map<Integer, ScriptedPin> pins = new HashMap<>();
    private final Set<Integer> claimedPins = new HashSet<>();
    private final Map<String, MockEventDevice> eventDevices = new ConcurrentHashMap<>();
    private int spiBufferBytes = DEFAULT_SPI_BUFFER_BYTES;

    public MockPlatform() {
        this(new MockStorage());
    }

    /** Boots on a card that an earlier platform has used. */
    public MockPlatform(MockStorage storage) {
        this.storage = storage;
    }

    /** Sets {@code spidev.bufsiz} for the SPI links that are made from now on. */
    public void setSpiBufferBytes(int bytes) {
        spiBufferBytes = bytes;
    }

    public RecordingLink spiLink(int bus, int chipSelect) {
        return links.computeIfAbsent(spiName(bus, chipSelect), name -> new RecordingLink(spiBufferBytes));
    }

    /** The clock rate that the firmware asked for, or 0 if it has not opened this device. */
    public int spiHertz(int bus, int chipSelect) {
        return spiHertz.getOrDefault(spiName(bus, chipSelect), 0);
    }

    public RecordingLink udpLink(String host, int port) {
        return links.computeIfAbsent(host + ":" + port, name -> new RecordingLink(MAX_DATAGRAM_BYTES));
    }

    public ScriptedPin scriptedPin(int bcm) {
        return pins.computeIfAbsent(bcm, number -> new ScriptedPin(clock));
    }

    public MockEventDevice eventDevice(String device) {
        return eventDevices.computeIfAbsent(device, path -> new MockEventDevice());
    }

    @Override
    public Buzzer buzzer(int bcm) {
        return (hertz, volume) -> {};
    }

    @Override
    public Link spi(int bus, int chipSelect, int hertz) {
        spiHertz.put(spiName(bus, chipSelect), hertz);
        return spiLink(bus, chipSelect);
    }

    @Override
    public Link udp(String host, int port) {
        return udpLink(host, port);
    }

    @Override
    public Pin pin(int bcm, boolean pullUp) throws HardwareException {
        if (!claimedPins.add(bcm)) {
            throw new HardwareException("GPIO " + bcm + " is in use. Give each button a pin of its own.");
        }
        ScriptedPin pin = scriptedPin(bcm);
        pin.pull(pullUp);
        return pin;
    }

    @Override
    public EventStream connect(String device, boolean grab) throws IOException {
        return eventDevice(device).connect(grab);
    }

    @Override
    public List<Controller> controllers(List<String> exceptPaths) {
        List<Controller> controllers = new ArrayList<>();
        for (MockEventDevice device : eventDevices.values()) {
            Controller controller = device.description();
            if (controller != null && !exceptPaths.contains(controller.node())) {
                controllers.add(controller);
            }
        }
        return controllers;
    }

    @Override
    public @Nullable AxisRange axisRange(String device, int axis) {
        return eventDevice(device).axisRange(axis);
    }

    @Override
    public ManualClock clock() {
        return clock;
    }

    @Override
    public MockStorage storage() {
        return storage;
    }

    @Override
    public RecordingWatchdog watchdog() {
        return watchdog;
    }

    @Override
    public void close() {
        claimedPins.clear();
    }

    @Override
    public @Nullable Speaker speaker(String device) {
        return null;
    }

    private static String spiName(int bus, int chipSelect) {
        return "spidev" + bus + "." + chipSelect;
    }
}
