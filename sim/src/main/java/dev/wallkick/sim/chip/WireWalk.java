package dev.wallkick.sim.chip;

import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds a panel as a maker does, sticking one LED down after another. The drivers find the same places by
 * arithmetic. The two share nothing, so that a mistake in one cannot hide the same mistake in the other.
 */
final class WireWalk {
    private static final int MODULE = 8;

    /** A place in a grid, and the number of turns that the wire has made before it. */
    private record Stop(int x, int y, int turns) {
        Stop turnedAnticlockwise(int degrees, int width, int height) {
            return degrees == 0
                    ? this
                    : new Stop(y, width - 1 - x, turns).turnedAnticlockwise(degrees - 90, height, width);
        }
    }

    private final DisplaySettings hardware;
    private final int width;
    private final int height;
    private final List<Integer> path = new ArrayList<>();

    private WireWalk(DisplaySettings hardware) {
        this.hardware = hardware;
        width = unmountedWidth(hardware);
        height = hardware.width() * hardware.height() / width;
    }

    static int unmountedWidth(DisplaySettings hardware) {
        return hardware.rotation() % 180 == 0 ? hardware.width() : hardware.height();
    }

    /** As {@link Panel#wirePath}. */
    static List<Integer> pathOf(DisplaySettings hardware) {
        WireWalk walk = new WireWalk(hardware);
        switch (hardware.type().topology()) {
            case SCANNED -> walk.layStrip(Wiring.DEFAULT);
            case MODULES -> walk.layModules(hardware.modules());
            case STRIP -> {
                if (hardware.wiring().map().isEmpty()) {
                    walk.layStrip(hardware.wiring());
                } else {
                    walk.layByMap(hardware.wiring().map());
                }
            }
        }
        return List.copyOf(walk.path);
    }

    private void layStrip(Wiring wiring) {
        Tiles tiles = wiring.tiles();
        int tileWidth = tiles.width() > 0 ? tiles.width() : width;
        int tileHeight = tiles.height() > 0 ? tiles.height() : height;
        hide(wiring.skipFirst());
        for (Stop tile : stops(tiles.route(), width / tileWidth, height / tileHeight)) {
            int mounting = tiles.flipAlternate() ? tile.turns() % 2 * 180 : 0;
            int turns = 0;
            for (Stop stop : stops(wiring.route(), tileWidth, tileHeight)) {
                if (stop.turns() > turns) {
                    turns++;
                    hide(wiring.skipPerTurn());
                }
                Stop led = stop.turnedAnticlockwise(mounting, tileWidth, tileHeight);
                path.add(mounted(tile.x() * tileWidth + led.x(), tile.y() * tileHeight + led.y()));
            }
        }
    }

    private void layModules(Modules modules) {
        for (Stop module : stops(modules.route(), width / MODULE, height / MODULE)) {
            int mounting = modules.rotation() + (modules.flipAlternate() ? module.turns() % 2 * 180 : 0);
            for (int digit = 0; digit < MODULE; digit++) {
                for (int segment = 0; segment < MODULE; segment++) {
                    Stop led = new Stop(modules.mirrored() ? MODULE - 1 - segment : segment, digit, 0)
                            .turnedAnticlockwise(mounting, MODULE, MODULE);
                    path.add(mounted(module.x() * MODULE + led.x(), module.y() * MODULE + led.y()));
                }
            }
        }
    }

    private void layByMap(List<Integer> map) {
        for (int place = 0; place < map.size(); place++) {
            int led = map.get(place);
            if (led >= 0) {
                hide(led + 1 - path.size());
                path.set(led, mounted(place % width, place / width));
            }
        }
    }

    private void hide(int leds) {
        for (int count = 0; count < leds; count++) {
            path.add(Panel.HIDDEN);
        }
    }

    /** A panel that needs its picture turned clockwise is one that hangs turned the other way. */
    private int mounted(int x, int y) {
        Stop place = new Stop(x, y, 0).turnedAnticlockwise(hardware.rotation(), width, height);
        return place.y() * hardware.width() + place.x();
    }

    private static List<Stop> stops(Route route, int columns, int rows) {
        boolean alongRows = route.lines() == Route.Lines.ROWS;
        int rightwards = route.start().name().endsWith("LEFT") ? 1 : -1;
        int downwards = route.start().name().startsWith("TOP") ? 1 : -1;
        int x = rightwards > 0 ? 0 : columns - 1;
        int y = downwards > 0 ? 0 : rows - 1;
        int stepX = alongRows ? rightwards : 0;
        int stepY = alongRows ? 0 : downwards;
        List<Stop> stops = new ArrayList<>();
        for (int turns = 0; stops.size() < columns * rows; turns++) {
            Stop first = new Stop(x, y, turns);
            for (; x >= 0 && x < columns && y >= 0 && y < rows; x += stepX, y += stepY) {
                stops.add(new Stop(x, y, turns));
            }
            Stop besideNext = route.serpentine() ? stops.get(stops.size() - 1) : first;
            x = besideNext.x() + (alongRows ? 0 : rightwards);
            y = besideNext.y() + (alongRows ? downwards : 0);
            if (route.serpentine()) {
                stepX = -stepX;
                stepY = -stepY;
            }
        }
        return stops;
    }
}
