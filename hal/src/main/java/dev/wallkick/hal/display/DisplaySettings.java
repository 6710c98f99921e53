package dev.wallkick.hal.display;

import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Wiring;
import java.util.List;
import java.util.SortedMap;

/**
 * One display, as the config describes it. Start from {@link #of} and change what differs.
 *
 * @param width of the picture as the player sees it
 * @param height of the picture as the player sees it
 * @param rotation the degrees clockwise by which the picture is turned on the panel. {@code wiring} and
 *     {@code modules} describe the panel's own grid, whose sides are swapped at 90 and 270.
 * @param wiring for {@link Topology#STRIP}
 * @param modules for {@link Topology#MODULES}
 */
public record DisplaySettings(
        DisplayType type,
        int width,
        int height,
        int rotation,
        Wiring wiring,
        Modules modules,
        Light light,
        Connection connection) {
    /** On one wire, unused ones included. */
    public static final int MAX_LEDS = 65_536;

    private static final double USUAL_GAMMA = 2.2;
    private static final int USUAL_BRIGHTNESS = 50;

    /** Settings that do not go together, and the config key to blame. */
    public record Problem(String key, String causeAndFix) {}

    public static DisplaySettings of(DisplayType type, int width, int height) {
        return new DisplaySettings(
                type,
                width,
                height,
                0,
                Wiring.DEFAULT,
                Modules.FC16,
                new Light(type.usualOrder, USUAL_GAMMA, USUAL_BRIGHTNESS, Light.DEFAULT_BUDGET),
                new Connection(0, 0, type.wire.usualHertz(), false, "", type.wire.usualPort(), Hub75Board.NONE));
    }

    public DisplaySettings withRotation(int degrees) {
        return new DisplaySettings(type, width, height, degrees, wiring, modules, light, connection);
    }

    public DisplaySettings withWiring(Wiring wiring) {
        return new DisplaySettings(type, width, height, rotation, wiring, modules, light, connection);
    }

    public DisplaySettings withModules(Modules modules) {
        return new DisplaySettings(type, width, height, rotation, wiring, modules, light, connection);
    }

    public DisplaySettings withLight(Light light) {
        return new DisplaySettings(type, width, height, rotation, wiring, modules, light, connection);
    }

    public DisplaySettings withConnection(Connection connection) {
        return new DisplaySettings(type, width, height, rotation, wiring, modules, light, connection);
    }

    public DisplaySettings withOrder(ColourOrder order) {
        return withLight(new Light(order, light.gamma(), light.brightness(), light.maxMilliamps()));
    }

    public DisplaySettings withMaxMilliamps(int budget) {
        return withLight(new Light(light.order(), light.gamma(), light.brightness(), budget));
    }

    public DisplaySettings withSpi(int bus, int chipSelect) {
        return withConnection(new Connection(
                bus,
                chipSelect,
                connection.spiHertz(),
                connection.ignoresCoreClock(),
                connection.host(),
                connection.port(),
                connection.board()));
    }

    public DisplaySettings withHost(String host, int port) {
        return withConnection(new Connection(
                connection.spiBus(),
                connection.chipSelect(),
                connection.spiHertz(),
                connection.ignoresCoreClock(),
                host,
                port,
                connection.board()));
    }

    public DisplaySettings ignoringCoreClock() {
        Connection old = connection;
        return withConnection(new Connection(
                old.spiBus(), old.chipSelect(), old.spiHertz(), true, old.host(), old.port(), old.board()));
    }

    /** Checks what spans several settings. The facts below hold only when this is empty. */
    public List<Problem> problems() {
        return SettingsCheck.problemsOf(this);
    }

    /** The LEDs on the wire, unused ones included. */
    public int ledCount() {
        return type.topology() == Topology.STRIP ? new LedMap(this).ledCount : width * height;
    }

    /** The least {@code spidev.bufsiz} that it works with, or 0 over the network. */
    public int spiBufferBytes() {
        return type.wire.leastBuffer().applyAsInt(this, ledCount());
    }

    /** What the panel draws when it is dark. */
    public int idleMilliamps() {
        return type.power.idleMilliamps(ledCount());
    }

    /** The budget in force, or {@link Light#NO_BUDGET}. */
    public int budgetMilliamps() {
        return Power.budgetMilliamps(this, ledCount());
    }

    /** The GPIO lines that it takes, by BCM number, each with what it carries, such as "SPI0 data". */
    public SortedMap<Integer, String> pins() {
        return DisplayPins.of(this);
    }

    /** Those of its {@link #pins} that carry nothing, and that an overlay can free for a switch. */
    public List<Integer> sparePins() {
        return DisplayPins.spare(this);
    }

    /** Of the panel's own grid, before the picture is turned. */
    public int panelWidth() {
        return isSideways() ? height : width;
    }

    public int panelHeight() {
        return isSideways() ? width : height;
    }

    public boolean isSideways() {
        return rotation == 90 || rotation == 270;
    }
}
