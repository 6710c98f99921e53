package dev.wallkick.firmware.config;

import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.display.Light;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads {@code [display]} or {@code [second_display]}. */
final class DisplayTable {
    private static final int SMALLEST_SECOND_SIDE = 8;
    private static final int MAX_SECOND_WIDTH = 256;
    private static final int MAX_SECOND_HEIGHT = 128;
    private static final int HEIGHT_THAT_FITS = 32;
    private static final int MAX_TYPED_SIDE = 9999;
    private static final int HALF_TURN = 180;
    private static final int PERCENT = 100;
    private static final int MAX_MILLIAMPS = 1_000_000;
    private static final double MIN_GAMMA = 1;
    private static final double MAX_GAMMA = 3;
    private static final int MAX_CHIP_SELECT = 2;
    private static final int MIN_SPI_HERTZ = 100_000;
    private static final int MAX_SPI_HERTZ = 32_000_000;
    private static final int MAX_PORT = 65_535;

    private final Table table;
    private final DisplayKeys keys;
    private final @Nullable DisplaySettings settings;

    /** Set whenever the type and the bus are known, so that a wrong size does not hide a clash of pins. */
    private final @Nullable DisplaySettings connected;

    private DisplayTable(Table table, NamedFiles files, boolean showsTheGame) {
        this.table = table;
        keys = new DisplayKeys(table);
        int width = table.key("width")
                .required("10")
                .expecting("Give the number of LEDs across, such as 10")
                .number(1, MAX_TYPED_SIDE, 1);
        int height = table.key("height")
                .required("20")
                .expecting("Give the number of LEDs from top to bottom, such as 20")
                .number(1, MAX_TYPED_SIDE, 1);
        boolean sized = table.applies() && isValid("width") && isValid("height") && fits(width, height, showsTheGame);
        DisplaySettings usual = DisplaySettings.of(keys.type(), width, height);
        WiringKeys wiring = new WiringKeys(keys, files);
        int rotation = wiring.quarterTurns(table.key("rotation"));
        DisplaySettings read = usual.withRotation(rotation)
                .withWiring(wiring.strip(rotation % HALF_TURN == 0 ? width : height))
                .withModules(wiring.modules())
                .withLight(light(usual.light()))
                .withConnection(connection(usual.connection()));
        boolean usable = sized && isValid("type") && isConsistent(read);
        if (usable) {
            table.key("max_milliamps").settle(read.budgetMilliamps());
        }
        connected = table.applies() && isValid("type") && isValid("spi_bus") ? read : null;
        settings = usable && isValid("host") && isValid("port") ? connected : null;
    }

    static DisplayTable main(Table table, NamedFiles files) {
        table.require("Add one, with the panel's type, width and height");
        return new DisplayTable(table, files, true);
    }

    static DisplayTable second(Table table, NamedFiles files) {
        table.optional();
        return new DisplayTable(table, files, false);
    }

    /** Null if the display is absent, or too badly described to be driven. */
    @Nullable
    DisplaySettings settings() {
        return settings;
    }

    void claim(PinPlan pins) {
        if (connected != null) {
            pins.display(table.key(connected.type().isNetwork() ? "board" : "spi_bus"), table.name(), connected.pins());
            pins.spare(connected.sparePins());
        } else if (table.applies()) {
            pins.noteUnknownDisplay();
        }
    }

    void claimBeside(DisplayTable main, PinPlan pins) {
        DisplaySettings other = main.connected;
        if (connected == null || other == null) {
            claim(pins);
            return;
        }
        Connection mine = connected.connection();
        Connection theirs = other.connection();
        boolean bothOnSpi = !connected.type().isNetwork() && !other.type().isNetwork();
        if (bothOnSpi && mine.spiBus() == theirs.spiBus()) {
            rejectSharing(connected, other);
            pins.shareBus(table.name(), connected.pins());
            pins.spareOnly(connected.sparePins());
        } else if (!mine.host().isEmpty()
                && mine.host().equalsIgnoreCase(theirs.host())
                && mine.port() == theirs.port()) {
            table.key("host").reject("both displays have this host and port", "Give each its own");
        } else {
            claim(pins);
        }
    }

    private void rejectSharing(DisplaySettings second, DisplaySettings main) {
        int bus = second.connection().spiBus();
        DisplayType greedy = main.type().needsWholeBus() ? main.type() : second.type();
        if (greedy.needsWholeBus()) {
            table.key("spi_bus")
                    .reject(
                            "both displays are on SPI" + bus + ", where " + greedy.key()
                                    + " LEDs take every byte as their own",
                            "Wire one of them to the other bus, and give it spi_bus = " + (1 - bus));
        } else if (second.connection().chipSelect() == main.connection().chipSelect()) {
            table.key("spi_chip_select")
                    .reject("both displays have the same chip select on SPI" + bus, "Give one of them another");
        }
    }

    private boolean fits(int width, int height, boolean showsTheGame) {
        if (showsTheGame) {
            Optional<String> refusal = Layout.refusal(width, height, 1);
            if (refusal.isPresent()) {
                boolean widthFits = Layout.fits(width, HEIGHT_THAT_FITS, 1);
                int turnedWidth = height;
                int turnedHeight = width;
                String how = Layout.fits(turnedWidth, turnedHeight, 1)
                        ? " For that, swap width and height and set rotation to 90 or 270."
                        : "";
                table.key(widthFits ? "height" : "width").reject(refusal.get() + how);
            }
            return refusal.isEmpty();
        }
        boolean widthFits = width >= SMALLEST_SECOND_SIDE && width <= MAX_SECOND_WIDTH;
        boolean heightFits = height >= SMALLEST_SECOND_SIDE && height <= MAX_SECOND_HEIGHT;
        if (!widthFits || !heightFits) {
            table.key(widthFits ? "height" : "width")
                    .reject(
                            "a second display cannot be " + width + "x" + height,
                            "Use one from " + SMALLEST_SECOND_SIDE + "x" + SMALLEST_SECOND_SIDE + " to "
                                    + MAX_SECOND_WIDTH + "x" + MAX_SECOND_HEIGHT);
        }
        return widthFits && heightFits;
    }

    private Light light(Light usual) {
        return new Light(
                keys.onlyFor(!keys.type().isMono(), "color_order").choice(ColourOrder.values(), usual.order()),
                keys.onlyFor(keys.type().takesGamma(), "gamma").decimal(MIN_GAMMA, MAX_GAMMA, usual.gamma()),
                table.key("brightness").number(1, PERCENT, usual.brightness()),
                table.key("max_milliamps").number(Light.NO_BUDGET, MAX_MILLIAMPS, usual.maxMilliamps()));
    }

    private Connection connection(Connection usual) {
        boolean network = keys.type().isNetwork();
        return new Connection(
                keys.onlyFor(!network, "spi_bus").number(0, 1, usual.spiBus()),
                keys.onlyFor(!network, "spi_chip_select").number(0, MAX_CHIP_SELECT, usual.chipSelect()),
                keys.onlyFor(!network, "spi_hertz").number(MIN_SPI_HERTZ, MAX_SPI_HERTZ, usual.spiHertz()),
                keys.onlyFor(keys.type().isOneWire(), "ignore_core_clock").flag(false),
                host(keys.onlyFor(network, "host")),
                keys.onlyFor(network, "port").number(1, MAX_PORT, usual.port()),
                keys.onlyFor(keys.type().needsHub75Server(), "board").choice(Hub75Board.values(), usual.board()));
    }

    /** Judges only the spelling: looking the name up could take seconds, and its owner may be switched off. */
    private String host(Key key) {
        if (isValid("type")) {
            key.required("\"<its name or address>\"");
        }
        String host = key.text();
        if (host == null) {
            return "";
        }
        boolean plain = host.indexOf(':') < 0 || host.indexOf(':') != host.lastIndexOf(':');
        for (int i = 0; i < host.length(); i++) {
            char character = host.charAt(i);
            plain &= Character.isLetterOrDigit(character) || ".-_:%".indexOf(character) >= 0;
        }
        if (!plain) {
            key.reject(
                    Words.quote(host) + " is not a host's name or address",
                    "Leave out any http:// and /, and give the port under its own key");
        }
        return host;
    }

    private boolean isConsistent(DisplaySettings read) {
        List<DisplaySettings.Problem> problems = read.problems();
        for (DisplaySettings.Problem problem : problems) {
            table.key(problem.key()).reject(problem.causeAndFix());
        }
        return problems.isEmpty();
    }

    private boolean isValid(String key) {
        return table.key(key).isValid();
    }
}
