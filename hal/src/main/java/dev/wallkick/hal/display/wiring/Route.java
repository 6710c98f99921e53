package dev.wallkick.hal.display.wiring;

import dev.wallkick.hal.Keyed;
import java.util.ArrayList;
import java.util.List;

/**
 * The way that a wire runs through a grid of LEDs, tiles or modules, seen from the front.
 *
 * @param serpentine whether every second line runs backwards
 */
public record Route(Corner start, Lines lines, boolean serpentine) {
    public static final Route DEFAULT = new Route(Corner.TOP_LEFT, Lines.ROWS, false);

    public enum Corner implements Keyed {
        TOP_LEFT,
        TOP_RIGHT,
        BOTTOM_LEFT,
        BOTTOM_RIGHT
    }

    public enum Lines implements Keyed {
        ROWS,
        COLUMNS
    }

    /** All sixteen, {@link #DEFAULT} first. */
    public static List<Route> all() {
        List<Route> routes = new ArrayList<>();
        for (Corner start : Corner.values()) {
            for (Lines lines : Lines.values()) {
                routes.add(new Route(start, lines, false));
                routes.add(new Route(start, lines, true));
            }
        }
        return routes;
    }
}
