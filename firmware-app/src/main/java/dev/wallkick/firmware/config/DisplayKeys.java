package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Topology;
import dev.wallkick.hal.display.wiring.Route;

/** The keys of a display's table, of which each type takes only some. */
final class DisplayKeys {
    private final Table table;
    private final DisplayType type;
    private final boolean typeIsKnown;

    DisplayKeys(Table table) {
        this.table = table;
        Key key = table.key("type").required("\"ws2812\"");
        type = key.choice(DisplayType.values(), DisplayType.WS2812);
        typeIsKnown = key.isValid();
    }

    /** A stand-in while the type itself is wrong. */
    DisplayType type() {
        return type;
    }

    /** While the type is wrong every key is allowed, or one typo would bring a page of errors. */
    Key onlyFor(boolean thisType, String key) {
        return table.key(key).onlyIf(thisType || !typeIsKnown, doesNothing());
    }

    Key onlyFor(Topology topology, String key) {
        return onlyFor(type.topology() == topology, key);
    }

    /** The usual config spells out a strip's defaults, and whoever changes its type should not be stopped by them. */
    void passOverDefaultWiring() {
        if (typeIsKnown && type.topology() != Topology.STRIP) {
            table.key("start").passOverIf(Route.DEFAULT.start().key(), doesNothing());
            table.key("lines").passOverIf(Route.DEFAULT.lines().key(), doesNothing());
            table.key("serpentine").passOverIf(String.valueOf(Route.DEFAULT.serpentine()), doesNothing());
        }
    }

    private String doesNothing() {
        return "this does nothing for type " + type.key();
    }
}
