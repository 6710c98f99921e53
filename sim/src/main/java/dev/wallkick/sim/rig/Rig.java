package dev.wallkick.sim.rig;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.Topology;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Wiring;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.hal.mock.RecordingWatchdog;
import dev.wallkick.sim.chip.Panel;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cabinet's hardware on a manual clock: contacts and USB devices in front of the real input code, and chip models
 * behind the real drivers. It opens no socket and resolves no name. Move the clock a millisecond between steps of the
 * cabinet, as the Pi polls; longer steps delay releases, but lose no tap.
 */
public final class Rig implements Platform {
    private static final int HALF_TURN = 180;

    private final ManualClock clock = new ManualClock();
    private final RecordingWatchdog watchdog = new RecordingWatchdog();
    private final List<DisplaySettings> displays;
    private final List<Panel> panels;
    private final ControlPanel controls;
    private final MainsStorage storage;
    private final Buzzer buzzer;
    private @Nullable Speaker speaker;

    /** A cabinet with one display, an empty card and no sound. */
    public Rig(DisplaySettings display, InputSettings inputs) {
        this(display, null, inputs, new MockStorage(), Buzzer.SILENT);
    }

    /** The settings describe the hardware, and need not be those that the firmware is given. */
    public Rig(
            DisplaySettings display,
            @Nullable DisplaySettings secondDisplay,
            InputSettings inputs,
            Storage storage,
            Buzzer buzzer) {
        this.displays = secondDisplay == null ? List.of(display) : List.of(display, secondDisplay);
        this.panels = displays.stream().map(Panel::of).toList();
        this.controls = new ControlPanel(inputs, clock);
        this.storage = new MainsStorage(storage);
        this.buzzer = buzzer;
    }

    /** The main display. */
    public Panel panel() {
        return panels.get(0);
    }

    /** The main display, then the second if there is one. */
    public List<Panel> panels() {
        return panels;
    }

    public boolean isWired(int player, Button button) {
        return controls.button(player, button) != null;
    }

    /** Does nothing to a button that is not wired. On a GPIO coin line it drops in one coin. */
    public void press(int player, Button button) {
        set(player, button, true);
    }

    public void release(int player, Button button) {
        set(player, button, false);
    }

    /** Presses or releases. Doing the same twice running changes nothing, so key repeat is harmless. */
    public synchronized void set(int player, Button button, boolean down) {
        RigButton wired = controls.button(player, button);
        if (wired != null) {
            wired.push(down);
        }
    }

    /** Makes the GPIO contacts bounce, the same way on every run. At first they do not. */
    public void setBouncing(boolean bounces) {
        controls.setBouncing(bounces);
    }

    public synchronized void setStuck(int player, Button button, boolean stuck) {
        RigButton wired = controls.button(player, button);
        if (wired != null) {
            wired.setStuck(stuck);
        }
    }

    public void setUsbPlugged(boolean pluggedIn) {
        controls.setUsbPlugged(pluggedIn);
    }

    /** Applies to the main display. For the second, or for other faults, ask its {@link Panel}. */
    public void setDisplayPlugged(boolean pluggedIn) {
        panel().setPlugged(pluggedIn);
    }

    /** Wires the main display in the commonest wrong way: serpentine mistaken, or else upside down. */
    public void setMiswired(boolean miswired) {
        panel().rewire(miswired ? wronglyWired(displays.get(0)) : displays.get(0));
    }

    /**
     * Pulls the plug: the panels go dark, the next save is torn and no other is made. Close the cabinet, and boot
     * another on a new rig with the same storage.
     */
    public void cutPower() {
        storage.cutPower();
        buzzer.tone(0, 0);
        panels.forEach(panel -> panel.setPlugged(false));
    }

    @Override
    public Link spi(int bus, int chipSelect, int hertz) throws HardwareException {
        for (Panel panel : panels) {
            Connection wire = panel.hardware().connection();
            if (!panel.hardware().type().isNetwork() && wire.spiBus() == bus && wire.chipSelect() == chipSelect) {
                panel.setSpiHertz(hertz);
                return panel;
            }
        }
        throw new HardwareException("The rig has no panel on SPI" + bus + " chip select " + chipSelect + ".");
    }

    @Override
    public Link udp(String host, int port) {
        for (Panel panel : panels) {
            Connection wire = panel.hardware().connection();
            if (panel.hardware().type().isNetwork() && wire.host().equals(host) && wire.port() == port) {
                return panel;
            }
        }
        throw new IllegalArgumentException("The rig has no panel at " + host + " port " + port + ".");
    }

    @Override
    public Pin pin(int bcm, boolean pullUp) {
        return controls.pin(bcm, pullUp);
    }

    @Override
    public EventStream connect(String device, boolean grab) throws IOException {
        return controls.connect(device, grab);
    }

    @Override
    public List<Controller> controllers(List<String> exceptPaths) {
        return controls.pads();
    }

    @Override
    public AxisRange axisRange(String device, int axis) {
        return UsbButton.rangeOf(axis);
    }

    @Override
    public Buzzer buzzer(int bcm) {
        return buzzer;
    }

    /** For cabinets that are assembled from now on. At first there is none. */
    public void setSpeaker(@Nullable Speaker speaker) {
        this.speaker = speaker;
    }

    @Override
    public @Nullable Speaker speaker(String device) {
        return speaker;
    }

    @Override
    public ManualClock clock() {
        return clock;
    }

    @Override
    public Storage storage() {
        return storage;
    }

    @Override
    public RecordingWatchdog watchdog() {
        return watchdog;
    }

    /** The storage and the buzzer stay open: they belong to whoever passed them in. */
    @Override
    public void close() {
        buzzer.tone(0, 0);
    }

    private static DisplaySettings wronglyWired(DisplaySettings right) {
        Wiring wiring = right.wiring();
        if (right.type().topology() != Topology.STRIP || !wiring.map().isEmpty()) {
            return right.withRotation((right.rotation() + HALF_TURN) % (2 * HALF_TURN));
        }
        Route route = wiring.route();
        return right.withWiring(Wiring.of(new Route(route.start(), route.lines(), !route.serpentine()))
                .withTiles(wiring.tiles())
                .withSkips(wiring.skipFirst(), wiring.skipPerTurn()));
    }
}
