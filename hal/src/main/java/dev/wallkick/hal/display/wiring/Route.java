package dev.wallkick.hal.display.wiring;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The way that a wire runs through a grid of LEDs, tiles or modules, seen from the front.
 *
 * @param serpentine whether every second line runs backwards
 */
public record Route(Corner start, Lines lines, boolean serpentine) {
    public static final Route DEFAULT = new Route(Corner.TOP_LEFT, Lines.ROWS, false);

    public enum Corner {
        TOP_LEFT,
        TOP_RIGHT,
        BOTTOM_LEFT,
        BOTTOM_RIGHT;

        /** The name that people type, such as {@code top-left}. */
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public enum Lines {
        ROWS,
        COLUMNS;

        /** The name that people type. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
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
