package dev.wallkick.hal.display;

import static dev.wallkick.hal.display.DisplaySettings.MAX_LEDS;

import dev.wallkick.hal.display.DisplaySettings.Problem;
import dev.wallkick.hal.display.wiring.Wiring;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds settings that are each in range but do not go together. */
final class SettingsCheck {

    private final DisplaySettings settings;
    private final List<Problem> problems = new ArrayList<>();

    private SettingsCheck(DisplaySettings settings) {
        this.settings = settings;
    }

    static List<Problem> problemsOf(DisplaySettings settings) {
        SettingsCheck check = new SettingsCheck(settings);
        check.checkGeometry();
        if (check.problems.isEmpty()) {
            check.checkLedCountAndBudget();
        }
        if (!settings.type().isNetwork()) {
            check.checkSpi(settings.connection());
        }
        return check.problems;
    }

    private void checkGeometry() {
        checkQuarterTurns("rotation", settings.rotation());
        Wiring wiring = settings.wiring();
        Topology topology = settings.type().topology();
        if (topology == Topology.MODULES) {
            checkQuarterTurns("module_rotation", settings.modules().rotation());
            checkWholeModules("width", settings.width());
            checkWholeModules("height", settings.height());
        } else if (topology == Topology.STRIP && wiring.map().isEmpty()) {
            checkWholeTiles("tile_width", wiring.tiles().width(), settings.panelWidth());
            checkWholeTiles("tile_height", wiring.tiles().height(), settings.panelHeight());
        } else if (topology == Topology.STRIP) {
            checkMap(wiring.map());
        }
    }

    private void checkQuarterTurns(String key, int degrees) {
        if (degrees != 0 && degrees != 90 && degrees != 180 && degrees != 270) {
            report(key, degrees + " is not a quarter turn. Use 0, 90, 180 or 270.");
        }
    }

    private void checkWholeModules(String key, int side) {
        if (side % LedMap.MODULE_SIDE != 0) {
            report(key, side + " is not a whole number of 8x8 MAX7219 modules. Use a multiple of 8.");
        }
    }

    private void checkWholeTiles(String key, int tileSide, int panelSide) {
        if (tileSide != 0 && panelSide % tileSide != 0) {
            report(
                    key,
                    "tiles of " + tileSide + " do not fill a side of " + panelSide + ". Use a size that divides "
                            + panelSide + ", or a map file.");
        }
    }

    private void checkMap(List<Integer> map) {
        int places = settings.width() * settings.height();
        if (map.size() != places) {
            report(
                    "map",
                    "the map has " + map.size() + " entries for " + places
                            + " pixels. Give one for each pixel, row by row, with -1 where there is no LED.");
            return;
        }
        BitSet used = new BitSet();
        for (int led : map) {
            if (led < Wiring.NO_LED || led >= MAX_LEDS) {
                report("map", "there is no LED " + led + ". Use 0 to " + (MAX_LEDS - 1) + ", or -1 for none.");
                return;
            }
            if (led != Wiring.NO_LED) {
                if (used.get(led)) {
                    report("map", "LED " + led + " is in the map twice. Give each LED one place.");
                    return;
                }
                used.set(led);
            }
        }
        if (used.isEmpty()) {
            report("map", "the map has no LED. Number the LEDs from 0, in the order of the wire.");
        }
    }

    private void checkLedCountAndBudget() {
        int leds = settings.ledCount();
        int budget = settings.light().maxMilliamps();
        int idle = settings.type().power.idleMilliamps(leds);
        if (leds > MAX_LEDS) {
            report(
                    settings.wiring().skipPerTurn() > 0 ? "skip_per_turn" : "skip_first",
                    "that makes " + leds + " LEDs, and the most is " + MAX_LEDS + ". Skip fewer.");
        } else if (budget > Light.NO_BUDGET && budget <= idle) {
            report(
                    "max_milliamps",
                    leds + " LEDs draw " + idle + " mA when dark, so " + budget
                            + " mA leaves nothing to light them. Give what the supply can spare, above " + idle + ".");
        }
    }

    private void checkSpi(Connection connection) {
        int selects = DisplayPins.chipSelectsOn(connection.spiBus());
        if (selects == 0) {
            report("spi_bus", "not every Pi has SPI" + connection.spiBus() + ". Use 0 or 1.");
        } else if (connection.chipSelect() >= selects) {
            report(
                    "spi_chip_select",
                    "SPI" + connection.spiBus() + " has no chip select " + connection.chipSelect() + ". Use 0 to "
                            + (selects - 1) + ".");
        }
        int hertz = connection.spiHertz();
        DisplayType type = settings.type();
        int slowest = type.wire.slowestHertz();
        int fastest = type.wire.fastestHertz();
        if (type.isOneWire() && (hertz < slowest || hertz > fastest)) {
            report(
                    "spi_hertz",
                    "these LEDs cannot read pulses made at " + hertz + " Hz. Use " + slowest + " to " + fastest + ".");
        } else if (hertz > fastest) {
            report("spi_hertz", hertz + " Hz is too fast for a " + type + ". Use " + fastest + " or less.");
        }
    }

    private void report(String key, String causeAndFix) {
        problems.add(new Problem(key, causeAndFix));
    }
}
