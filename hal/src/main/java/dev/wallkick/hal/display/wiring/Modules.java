package dev.wallkick.hal.display.wiring;

/**
 * How the 8x8 modules of a MAX7219 chain are arranged.
 *
 * @param route from module to module, starting at the one that is wired to the Pi
 * @param flipAlternate whether every second line of modules is mounted upside down
 * @param rotation the degrees clockwise by which each module's part of the picture is turned
 * @param mirrored whether that part is then mirrored left to right
 */
public record Modules(Route route, boolean flipAlternate, int rotation, boolean mirrored) {
    /** The common four-in-one board, with its input on the right. */
    public static final Modules FC16 =
            new Modules(new Route(Route.Corner.TOP_RIGHT, Route.Lines.ROWS, false), false, 0, false);
}
