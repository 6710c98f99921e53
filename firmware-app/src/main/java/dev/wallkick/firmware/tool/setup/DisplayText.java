package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.tool.host.CoreClock;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Light;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;

/** Writes a display's settings into a config, with comments. */
record DisplayText(ConfigText text) {
    static final String MAIN = "display";
    static final String SECOND = "second_display";

    void write(String table, DisplaySettings display) {
        DisplayType type = display.type();
        text.replaceTable(table, "");
        text.key("type", type.key(), "");
        text.key("width", display.width(), "as the player sees it");
        text.key("height", display.height(), "");
        if (type.isNetwork()) {
            text.key("host", display.connection().host(), "");
            text.key("port", display.connection().port(), "");
        } else if (display.connection().spiBus() != 0) {
            text.key("spi_bus", display.connection().spiBus(), "");
        }
        if (display.connection().ignoresCoreClock()) {
            text.key(CoreClock.KEY, true, "lit although every LED may turn white");
        }
        if (type.needsHub75Server()) {
            text.key("board", display.connection().board().key(), "buttons are kept off its pins");
        }
        switch (type.topology()) {
            case STRIP -> writeWiring(display.wiring());
            case MODULES -> writeModules(display.modules());
            case SCANNED -> text.key("rotation", display.rotation(), "degrees clockwise");
        }
        if (!type.isMono()) {
            text.key("color_order", display.light().order().key(), "");
        }
        text.key("brightness", display.light().brightness(), "percent");
        if (display.light().maxMilliamps() != Light.DEFAULT_BUDGET) {
            text.key("max_milliamps", display.light().maxMilliamps(), "four fifths of the supply's rating");
        }
    }

    void write(Hub75Server server) {
        text.replaceTable("hub75", "has the package refresh the panel from boot");
        text.key("panel_width", server.panelWidth(), "");
        text.key("panel_height", server.panelHeight(), "");
        text.key("chain", server.chain(), "the panels on each socket");
        text.key("parallel", server.parallel(), "the sockets in use");
        if (!server.mapper().isEmpty()) {
            text.key("mapper", server.mapper(), "how the chain is folded");
        }
        if (server.slowdown() != Hub75Server.USUAL_SLOWDOWN) {
            text.key("slowdown", server.slowdown(), "raise it if the picture is garbled");
        }
        if (!server.extraFlags().isEmpty()) {
            text.key("flags", server.extraFlags(), "");
        }
        if (server.driver() != Hub75Driver.AUTO) {
            text.key("driver", server.driver().key(), "");
        }
    }

    private void writeWiring(Wiring wiring) {
        writeRoute("", wiring.route(), "LED");
        if (wiring.skipFirst() > 0) {
            text.key("skip_first", wiring.skipFirst(), "unused LEDs before the first pixel");
        }
        if (wiring.skipPerTurn() > 0) {
            text.key("skip_per_turn", wiring.skipPerTurn(), "unused LEDs between one line and the next");
        }
        Tiles tiles = wiring.tiles();
        if (!tiles.equals(Tiles.NONE)) {
            text.key("tile_width", tiles.width(), "start, lines and serpentine describe one tile");
            text.key("tile_height", tiles.height(), "");
            writeRoute("tile_", tiles.route(), "tile");
            text.key("tile_flip", tiles.flipAlternate(), "whether every second line of tiles is upside down");
        }
    }

    private void writeModules(Modules modules) {
        writeRoute("module_", modules.route(), "module");
        text.key("module_flip", modules.flipAlternate(), "whether every second line of modules is upside down");
        text.key("module_rotation", modules.rotation(), "turns each 8x8 block clockwise");
        text.key("module_mirror", modules.mirrored(), "then mirrors it");
    }

    private void writeRoute(String prefix, Route route, String noun) {
        text.key(prefix + "start", route.start().key(), "the corner of the first " + noun + ", seen from the front");
        text.key(prefix + "lines", route.lines().key(), "the wire runs along rows or columns");
        text.key(prefix + "serpentine", route.serpentine(), "whether every second line runs backwards");
    }
}
