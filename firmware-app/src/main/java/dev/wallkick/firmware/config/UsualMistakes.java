package dev.wallkick.firmware.config;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.text.Document;
import dev.wallkick.firmware.text.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keys that other LED software has and a config does not, and numbers that are probably in another unit. */
final class UsualMistakes {
    private static final int MILLIS_PER_SECOND = 1000;
    private static final int PERCENT = 100;

    // Beyond these many frames a game is barely playable, while as milliseconds the numbers are common ones.
    private static final int LIKELY_DAS = 40;
    private static final int LIKELY_ARR = 15;
    private static final int LIKELY_DELAY = 99;
    private static final int LIKELY_LOCK_DELAY = 199;

    private UsualMistakes() {}

    /** The fix for each {@code table.key} that does not exist. */
    static Map<String, String> keys() {
        Map<String, String> fixes = new HashMap<>();
        for (String display : List.of("display", "second_display")) {
            add(
                    fixes,
                    display,
                    "pin gpio data_pin led_pin gpio_pin",
                    "Remove it: the data pin follows from spi_bus, and is GPIO 10 on bus 0 and GPIO 20 on bus 1");
            add(
                    fixes,
                    display,
                    "size leds count led_count num_leds rows columns cols",
                    "Give width and height, one number each");
            add(fixes, display, "zigzag snake", "Write serpentine = true");
        }
        for (String buttons : List.of("gpio", "gpio2", "usb", "usb2")) {
            add(fixes, buttons, "up", "A stick's Up is hard_drop");
            add(fixes, buttons, "down", "A stick's Down is soft_drop");
            add(fixes, buttons, "drop", "Use soft_drop or hard_drop");
        }
        add(fixes, "sound", "device card speaker", "Name a sound card with output, or a buzzer's pin with buzzer");
        add(fixes, "sound", "pin gpio", "Name a buzzer's pin with buzzer");
        return fixes;
    }

    private static void add(Map<String, String> fixes, String table, String keys, String fix) {
        for (String key : keys.split(" ", -1)) {
            fixes.put(table + "." + key, fix);
        }
    }

    /** The numbers still load, since they may be meant. */
    static void warnOfUnits(Document document) {
        warnOfMillis(document.key("game", "das"), LIKELY_DAS);
        warnOfMillis(document.key("game", "arr"), LIKELY_ARR);
        warnOfMillis(document.key("game", "lock_delay"), LIKELY_LOCK_DELAY);
        warnOfMillis(document.key("game", "entry_delay"), LIKELY_DELAY);
        warnOfMillis(document.key("game", "clear_delay"), LIKELY_DELAY);
        warnOfFraction(document.key("display", "brightness"));
        warnOfFraction(document.key("second_display", "brightness"));
        warnOfFraction(document.key("sound", "volume"));
    }

    private static void warnOfMillis(Key key, int mostLikely) {
        Integer typed = key.peekNumber();
        if (typed != null && typed > mostLikely) {
            int frames = Math.round((float) typed * Match.TICKS_PER_SECOND / MILLIS_PER_SECOND);
            int millis = Math.round((float) typed * MILLIS_PER_SECOND / Match.TICKS_PER_SECOND);
            key.warn(
                    typed + " is read as " + typed + " frames, which is " + millis + " ms",
                    "If you mean " + typed + " ms, write " + frames);
        }
    }

    private static void warnOfFraction(Key key) {
        if (key.hasPoint() && Objects.equals(key.peekNumber(), 1)) {
            key.warn("1.0 is read as 1 percent", "If you mean all of it, write " + PERCENT + "; if not, write 1");
        }
    }
}
