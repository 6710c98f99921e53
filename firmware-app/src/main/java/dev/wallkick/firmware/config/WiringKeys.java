package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.hal.display.Topology;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import java.nio.file.Path;
import java.util.List;

/** Reads the keys that say where each LED of a display is. */
record WiringKeys(DisplayKeys keys, NamedFiles files) {
    private static final int MAX_SKIPPED = 1000;
    private static final int MAX_TILE_SIDE = 256;
    private static final List<String> QUARTER_TURNS = List.of("0", "90", "180", "270");

    int quarterTurns(Key key) {
        return key.settle(Integer.parseInt(key.choice(QUARTER_TURNS, "0")));
    }

    Wiring strip(int panelWidth) {
        Key map = keys.onlyFor(Topology.STRIP, "map");
        boolean mapped = map.isGiven();
        keys.passOverDefaultWiring();
        Route route = route(Route.DEFAULT, strip("start", mapped), strip("lines", mapped), strip("serpentine", mapped));
        int skipFirst = strip("skip_first", mapped).number(0, MAX_SKIPPED, 0);
        int skipPerTurn = strip("skip_per_turn", mapped).number(0, MAX_SKIPPED, 0);
        return new Wiring(route, tiles(mapped), skipFirst, skipPerTurn, map(map, panelWidth));
    }

    Modules modules() {
        Modules usual = Modules.FC16;
        return new Modules(
                route(usual.route(), module("module_start"), module("module_lines"), module("module_serpentine")),
                module("module_flip").flag(usual.flipAlternate()),
                quarterTurns(module("module_rotation")),
                module("module_mirror").flag(usual.mirrored()));
    }

    private Tiles tiles(boolean mapped) {
        Key width = strip("tile_width", mapped);
        Key height = strip("tile_height", mapped);
        boolean tiled = width.isGiven() || height.isGiven();
        Integer across = width.optionalNumber(1, MAX_TILE_SIDE);
        Integer down = height.optionalNumber(1, MAX_TILE_SIDE);
        return new Tiles(
                across == null ? 0 : across,
                down == null ? 0 : down,
                route(
                        Route.DEFAULT,
                        tile("tile_start", mapped, tiled),
                        tile("tile_lines", mapped, tiled),
                        tile("tile_serpentine", mapped, tiled)),
                tile("tile_flip", mapped, tiled).flag(false));
    }

    private List<Integer> map(Key key, int panelWidth) {
        Path file = files.file(key);
        try {
            return file == null ? List.of() : MapFile.read(file, panelWidth);
        } catch (BadInputException refusal) {
            key.reject(refusal);
            return List.of();
        }
    }

    private static Route route(Route usual, Key start, Key lines, Key serpentine) {
        return new Route(
                start.choice(Route.Corner.values(), usual.start()),
                lines.choice(Route.Lines.values(), usual.lines()),
                serpentine.flag(usual.serpentine()));
    }

    private Key strip(String key, boolean mapped) {
        return keys.onlyFor(Topology.STRIP, key).onlyIf(!mapped, "the map file places every LED");
    }

    private Key tile(String key, boolean mapped, boolean tiled) {
        return strip(key, mapped).onlyIf(tiled, "this does nothing without tile_width or tile_height");
    }

    private Key module(String key) {
        return keys.onlyFor(Topology.MODULES, key);
    }
}
