package dev.wallkick.hal.display;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The header pins that a display keeps from the buttons. */
final class DisplayPins {
    /** The kernel claims every line of a bus that is on, whether or not the display is wired to it. */
    private record Bus(int data, int clock, int input, List<Integer> chipSelects, int selectsAlwaysClaimed) {}

    private static final List<Bus> BUSES =
            List.of(new Bus(10, 11, 9, List.of(8, 7), 2), new Bus(20, 21, 19, List.of(18, 17, 16), 1));

    private DisplayPins() {}

    static SortedMap<Integer, String> of(DisplaySettings settings) {
        SortedMap<Integer, String> pins = new TreeMap<>();
        Connection connection = settings.connection();
        if (settings.type().needsHub75Server()) {
            for (int pin : connection.board().pins()) {
                pins.put(pin, "HUB75 board (" + connection.board().key() + ")");
            }
        } else if (!settings.type().isNetwork() && chipSelectsOn(connection.spiBus()) > 0) {
            Bus bus = BUSES.get(connection.spiBus());
            String name = "SPI" + connection.spiBus();
            pins.put(bus.data(), name + " data");
            pins.put(bus.clock(), name + " clock");
            pins.put(bus.input(), name + " input");
            for (int select = 0; select < bus.chipSelects().size(); select++) {
                if (select < bus.selectsAlwaysClaimed() || select <= connection.chipSelect()) {
                    pins.put(bus.chipSelects().get(select), name + " chip select " + select);
                }
            }
        }
        return pins;
    }

    static List<Integer> spare(DisplaySettings settings) {
        Bus first = BUSES.get(0);
        if (settings.type().isNetwork() || settings.connection().spiBus() != 0) {
            return List.of();
        }
        return settings.connection().chipSelect() == 0
                ? List.of(first.chipSelects().get(1), first.input())
                : List.of(first.input());
    }

    /** Returns 0 for a bus that not every Pi has. */
    static int chipSelectsOn(int bus) {
        return bus >= 0 && bus < BUSES.size() ? BUSES.get(bus).chipSelects().size() : 0;
    }
}
