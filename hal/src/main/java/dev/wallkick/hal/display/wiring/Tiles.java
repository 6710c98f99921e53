package dev.wallkick.hal.display.wiring;

/**
 * Equal tiles chained into one panel.
 *
 * @param width of one tile, or 0 for the whole panel's
 * @param height of one tile, or 0 for the whole panel's
 * @param route from tile to tile
 * @param flipAlternate whether every second line of tiles is mounted upside down
 */
public record Tiles(int width, int height, Route route, boolean flipAlternate) {
    public static final Tiles NONE = new Tiles(0, 0, Route.DEFAULT, false);
}
