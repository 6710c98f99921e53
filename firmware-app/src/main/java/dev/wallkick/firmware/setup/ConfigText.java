package dev.wallkick.firmware.setup;

import dev.wallkick.firmware.screen.Scheme;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Light;
import dev.wallkick.hal.display.Modules;
import dev.wallkick.hal.display.Route;
import dev.wallkick.hal.display.Tiles;
import dev.wallkick.hal.display.Wiring;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import java.util.List;
import java.util.Map;

/** The commented config that the wizard writes. */
final class ConfigText {
    private static final int COMMENT_COLUMN = 30;

    private final StringBuilder text = new StringBuilder("""
            # Written by "wallkick setup". Edit it freely: "wallkick check" finds mistakes,
            # and prints every other setting that this file can hold.
            version = 1
            """);

    ConfigText(DisplaySettings display) {
        DisplayType type = display.type();
        table("display", "");
        key("type", display.type().key(), "");
        key("width", display.width(), "as the player sees it");
        key("height", display.height(), "");
        if (type.isNetwork()) {
            key("host", display.connection().host(), "");
            key("port", display.connection().port(), "");
        }
        switch (type) {
            case MAX7219 -> addModules(display.modules());
            case HUB75 -> {
                key("board", display.connection().board().key(), "buttons are kept off its pins");
                key("rotation", display.rotation(), "degrees clockwise");
            }
            default -> addWiring(display.wiring());
        }
        if (!type.isMono()) {
            key("color_order", display.light().order().key(), "");
        }
        key("brightness", display.light().brightness(), "percent");
        if (display.light().maxMilliamps() != Light.DEFAULT_BUDGET) {
            key("max_milliamps", display.light().maxMilliamps(), "four fifths of the supply's rating");
        }
    }

    void addBuzzer(int pin) {
        table("sound", "");
        key("buzzer", pin, "header pin " + HeaderPins.of(pin));
    }

    void addGpio(int player, Map<Button, Integer> pins, boolean activeHigh) {
        table(player == 0 ? "gpio" : "gpio2", "BCM numbers; a button that is left out is not wired");
        pins.forEach((button, pin) -> key(button.key(), pin, "header pin " + HeaderPins.of(pin)));
        key("active_high", activeHigh, "a pressed switch joins its pin to " + (activeHigh ? "3.3 V" : "ground"));
    }

    void addAnyPad(int player) {
        table(player == 0 ? "usb" : "usb2", "");
        key("device", UsbSettings.AUTO, "any pad or encoder, by USB or Bluetooth");
    }

    void addUsb(int player, String device, Map<Button, UsbControl> controls) {
        table(player == 0 ? "usb" : "usb2", "a button may have several controls, or none");
        key("device", device, "");
        for (Button button : Button.values()) {
            UsbControl control = controls.get(button);
            key(button.key(), control == null ? List.of() : List.of(quoted(control.name())), "");
        }
    }

    void addScheme(Scheme scheme) {
        table("controls", "");
        key("scheme", scheme.id(), "from the buttons that were pressed");
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private void addWiring(Wiring wiring) {
        addRoute("", wiring.route(), "LED");
        if (wiring.skipFirst() > 0) {
            key("skip_first", wiring.skipFirst(), "unused LEDs before the first pixel");
        }
        if (wiring.skipPerTurn() > 0) {
            key("skip_per_turn", wiring.skipPerTurn(), "unused LEDs between one line and the next");
        }
        Tiles tiles = wiring.tiles();
        if (!tiles.equals(Tiles.NONE)) {
            key("tile_width", tiles.width(), "start, lines and serpentine describe one tile");
            key("tile_height", tiles.height(), "");
            addRoute("tile_", tiles.route(), "tile");
            key("tile_flip", tiles.flipAlternate(), "whether every second line of tiles is upside down");
        }
    }

    private void addModules(Modules modules) {
        addRoute("module_", modules.route(), "module");
        key("module_flip", modules.flipAlternate(), "whether every second line of modules is upside down");
        key("module_rotation", modules.rotation(), "turns each 8x8 block clockwise");
        key("module_mirror", modules.mirrored(), "then mirrors it");
    }

    private void addRoute(String prefix, Route route, String noun) {
        key(prefix + "start", route.start().key(), "the corner of the first " + noun + ", seen from the front");
        key(prefix + "lines", route.lines().key(), "the wire runs along rows or columns");
        key(prefix + "serpentine", route.serpentine(), "whether every second line runs backwards");
    }

    private void table(String name, String comment) {
        text.append('\n');
        line("[" + name + "]", comment);
    }

    private void key(String key, Object value, String comment) {
        line(key + " = " + (value instanceof String word ? quoted(word) : value), comment);
    }

    private void line(String code, String comment) {
        text.append(code);
        if (!comment.isEmpty()) {
            text.append(" ".repeat(Math.max(1, COMMENT_COLUMN - code.length())))
                    .append("# ")
                    .append(comment);
        }
        text.append('\n');
    }

    private static String quoted(String value) {
        return '"' + Words.printable(value.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}
