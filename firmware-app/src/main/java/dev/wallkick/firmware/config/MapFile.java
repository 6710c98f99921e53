package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import dev.wallkick.firmware.text.JsonReader;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.hal.display.wiring.Wiring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the LED number of each place on a panel, row by row, from JSON in the form of WLED's {@code ledmap.json}. */
final class MapFile {
    private static final int MAX_BYTES = 512 * 1024;
    private static final int LAST_LED = 65_535;

    private final int panelWidth;
    private final Problems problems;
    private final JsonReader reader;
    private final List<Integer> leds = new ArrayList<>();
    private final int[] lineOfLed = new int[LAST_LED + 1];

    private MapFile(String file, int panelWidth) {
        this.panelWidth = panelWidth;
        problems = new Problems(file);
        reader = new JsonReader("map file", problems);
    }

    static List<Integer> read(Path file, int panelWidth) throws BadInputException {
        return parse(file.toString(), TypedText.read(file, MAX_BYTES), panelWidth);
    }

    static List<Integer> parse(String file, String text, int panelWidth) throws BadInputException {
        return new MapFile(file, panelWidth).places(file, text);
    }

    private List<Integer> places(String file, String text) throws BadInputException {
        Json root = reader.parse(file, text);
        Json width = reader.optionalMember(root, "", "width");
        if (width != null) {
            int stated = reader.number(width, "width", "a width", 1, LAST_LED);
            checkWidth(width, "width", problems.isEmpty() ? stated : panelWidth);
        }
        Json map = root.shape() == Json.Shape.LIST ? root : reader.member(root, "", "map");
        if (map != null && !map.isListOf(1, Integer.MAX_VALUE)) {
            problems.add(map.line(), "map", "this is not a list of LEDs", "Write it like [0, 1, 2, -1]");
        } else if (map != null && isGapFile(map)) {
            problems.add(
                    map.line(),
                    "",
                    "this holds only -1, 0 and 1, so it is one of WLED's gap files and not a map",
                    "Give each place its LED's number, as in WLED's ledmap.json");
        } else if (map != null) {
            for (Json item : map.children()) {
                if (item.shape() == Json.Shape.LIST) {
                    checkWidth(item, "map", item.children().size());
                    item.children().forEach(this::add);
                } else {
                    add(item);
                }
            }
        }
        problems.throwIfAny();
        return leds;
    }

    /** A gap file says whether each place has an LED and shows it, which leaves out the order of the wire. */
    private static boolean isGapFile(Json map) {
        List<Json> places = map.children().stream()
                .flatMap(item -> item.shape() == Json.Shape.LIST ? item.children().stream() : Stream.of(item))
                .toList();
        return places.stream().allMatch(place -> place.text().matches("-1|0|1"))
                && places.stream().filter(place -> place.text().equals("1")).count() > 1;
    }

    /** A map of the right length but the wrong shape would scramble the picture without a word. */
    private void checkWidth(Json where, String key, int width) {
        if (width != panelWidth) {
            String cause = "the map is " + width + " wide here, and the panel is " + panelWidth;
            problems.add(where.line(), key, cause, "Make them agree, or set the display's rotation");
        }
    }

    private void add(Json place) {
        String key = "map[" + leds.size() + "]";
        int led = reader.number(place, key, "an LED, or -1 for none", Wiring.NO_LED, LAST_LED);
        leds.add(led);
        if (led == Wiring.NO_LED) {
            return;
        }
        if (lineOfLed[led] != 0) {
            String cause = "LED " + led + " already has a place, at line " + lineOfLed[led];
            problems.add(place.line(), key, cause, "Give each LED one place");
        } else {
            lineOfLed[led] = place.line();
        }
    }
}
