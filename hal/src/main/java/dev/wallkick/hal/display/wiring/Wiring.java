package dev.wallkick.hal.display.wiring;

import java.util.List;

/**
 * Where each LED of a strip sits on the panel.
 *
 * @param route through one tile, or through the whole panel if it has no tiles
 * @param skipFirst unused LEDs before the first pixel
 * @param skipPerTurn unused LEDs between one line and the next within a tile
 * @param map for each place on the panel, row by row, the number of its LED from 0, or {@link #NO_LED}. Unless it is
 *     empty, it replaces all the rest.
 */
public record Wiring(Route route, Tiles tiles, int skipFirst, int skipPerTurn, List<Integer> map) {
    public static final int NO_LED = -1;
    public static final Wiring DEFAULT = of(Route.DEFAULT);

    public Wiring {
        map = List.copyOf(map);
    }

    public static Wiring of(Route route) {
        return new Wiring(route, Tiles.NONE, 0, 0, List.of());
    }

    public static Wiring ofMap(List<Integer> map) {
        return new Wiring(Route.DEFAULT, Tiles.NONE, 0, 0, map);
    }

    public Wiring withTiles(Tiles tiles) {
        return new Wiring(route, tiles, skipFirst, skipPerTurn, map);
    }

    public Wiring withSkips(int first, int perTurn) {
        return new Wiring(route, tiles, first, perTurn, map);
    }
}
