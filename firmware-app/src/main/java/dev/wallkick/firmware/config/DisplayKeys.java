package dev.wallkick.firmware.config;

import dev.wallkick.hal.display.DisplayType;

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
        return table.key(key).onlyIf(thisType || !typeIsKnown, "this does nothing for type " + type.key());
    }
}
