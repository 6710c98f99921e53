package dev.wallkick.hal.display;

import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;

/** The table from each pixel of the picture to its LED's number along the wire. */
final class LedMap {
    static final int MODULE_SIDE = 8;

    /** Where a wire goes through a MAX7219 module that is turned by 0, 90, 180 and 270 degrees. */
    private static final Corner[] MODULE_START = {
        Corner.TOP_LEFT, Corner.BOTTOM_LEFT, Corner.BOTTOM_RIGHT, Corner.TOP_RIGHT
    };

    /** The LED for the pixel at {@code y * width + x}, or {@link Wiring#NO_LED}. */
    final int[] leds;

    final int ledCount;

    LedMap(DisplaySettings settings) {
        Wiring wiring = wiringOf(settings);
        int width = settings.width();
        int height = settings.height();
        leds = new int[width * height];
        int highest = Wiring.NO_LED;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int led = switch (settings.rotation()) {
                    case 90 -> ledAt(wiring, height - 1 - y, x, height, width);
                    case 180 -> ledAt(wiring, width - 1 - x, height - 1 - y, width, height);
                    case 270 -> ledAt(wiring, y, width - 1 - x, height, width);
                    default -> ledAt(wiring, x, y, width, height);
                };
                leds[y * width + x] = led;
                highest = Math.max(highest, led);
            }
        }
        ledCount = highest + 1;
    }

    private static Wiring wiringOf(DisplaySettings settings) {
        return switch (settings.type().topology()) {
            case SCANNED -> Wiring.DEFAULT;
            case MODULES -> asTiles(settings.modules());
            case STRIP -> settings.wiring();
        };
    }

    /** Numbers a module's LEDs digit by digit, top bit first, which makes it a tile like any other. */
    private static Wiring asTiles(Modules modules) {
        int quarters = modules.rotation() / 90;
        Corner start = MODULE_START[(quarters + (modules.mirrored() ? 3 : 0)) % MODULE_START.length];
        Route within = new Route(start, quarters % 2 == 0 ? Lines.ROWS : Lines.COLUMNS, false);
        return Wiring.of(within)
                .withTiles(new Tiles(MODULE_SIDE, MODULE_SIDE, modules.route(), modules.flipAlternate()));
    }

    private static int ledAt(Wiring wiring, int x, int y, int panelWidth, int panelHeight) {
        if (!wiring.map().isEmpty()) {
            return wiring.map().get(y * panelWidth + x);
        }
        Tiles tiles = wiring.tiles();
        int tileWidth = tiles.width() == 0 ? panelWidth : tiles.width();
        int tileHeight = tiles.height() == 0 ? panelHeight : tiles.height();
        int across = panelWidth / tileWidth;
        int down = panelHeight / tileHeight;
        int tile = place(tiles.route(), x / tileWidth, y / tileHeight, across, down);
        int tileLine = tile / lineLength(tiles.route(), across, down);
        boolean upsideDown = tiles.flipAlternate() && tileLine % 2 == 1;
        int column = upsideDown ? tileWidth - 1 - x % tileWidth : x % tileWidth;
        int row = upsideDown ? tileHeight - 1 - y % tileHeight : y % tileHeight;

        int place = place(wiring.route(), column, row, tileWidth, tileHeight);
        int lineLength = lineLength(wiring.route(), tileWidth, tileHeight);
        int area = tileWidth * tileHeight;
        int ledsPerTile = area + (area / lineLength - 1) * wiring.skipPerTurn();
        return wiring.skipFirst() + tile * ledsPerTile + place + place / lineLength * wiring.skipPerTurn();
    }

    /** How many places of a grid the route passes before it reaches this one. */
    private static int place(Route route, int x, int y, int width, int height) {
        Corner start = route.start();
        int fromSide = start == Corner.TOP_RIGHT || start == Corner.BOTTOM_RIGHT ? width - 1 - x : x;
        int fromEnd = start == Corner.BOTTOM_LEFT || start == Corner.BOTTOM_RIGHT ? height - 1 - y : y;
        int line = route.lines() == Lines.ROWS ? fromEnd : fromSide;
        int along = route.lines() == Lines.ROWS ? fromSide : fromEnd;
        int length = lineLength(route, width, height);
        return line * length + (route.serpentine() && line % 2 == 1 ? length - 1 - along : along);
    }

    private static int lineLength(Route route, int width, int height) {
        return route.lines() == Lines.ROWS ? width : height;
    }
}
