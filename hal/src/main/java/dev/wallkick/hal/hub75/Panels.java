package dev.wallkick.hal.hub75;

import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.Hub75Board;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Panels that our driver can refresh.
 *
 * @param columns of one panel
 * @param rows of one panel
 * @param chain the panels on each socket
 * @param parallel the sockets in use
 * @param mapper the server's mappers, with semicolons between them, or nothing
 * @param slowdown the empty stores after each change of the pins
 * @param order the colours that the lines R, G and B really light
 */
public record Panels(
        Hub75Board board,
        int columns,
        int rows,
        int chain,
        int parallel,
        String mapper,
        int slowdown,
        StartUp startUp,
        ColourOrder order) {
    private static final List<Hub75Board> BOARDS =
            List.of(Hub75Board.REGULAR, Hub75Board.ADAFRUIT_HAT, Hub75Board.ADAFRUIT_HAT_PWM);

    /** Slower than most panels need, since too fast garbles the picture and too slow only dims it. */
    public static int usualSlowdown(int generation) {
        return generation >= 4 ? 4 : 2;
    }

    /** Reads the server's command line, so that one description serves both drivers. */
    public static Panels parse(String line, int generation) throws UnsupportedPanelException {
        Flags flags = new Flags(line);
        Hub75Board board = flags.oneOf("gpio-mapping", BOARDS, Hub75Board::key);
        Panels panels = new Panels(
                board,
                flags.number("cols", 16, 256, 32),
                flags.number("rows", 1, 999, 32),
                flags.number("chain", 1, 16, 1),
                flags.number("parallel", 1, board == Hub75Board.REGULAR ? 3 : 1, 1),
                flags.take("pixel-mapper", ""),
                flags.number("slowdown-gpio", 0, 10, usualSlowdown(generation)),
                flags.oneOf("panel-type", List.of(StartUp.values()), StartUp::name),
                flags.oneOf("rgb-sequence", List.of(ColourOrder.values()), ColourOrder::name));
        if (!List.of(16, 32, 64).contains(panels.rows)) {
            throw new UnsupportedPanelException("a panel has " + panels.rows + " rows, not 16, 32 or 64");
        }
        flags.requireZero("multiplexing", "multiplexed panels");
        flags.requireZero("row-addr-type", "panels that address their rows in another way");
        // This driver never uses the PWM hardware.
        flags.take("no-hardware-pulse", "");
        flags.requireNoMore();
        panels.map();
        return panels;
    }

    public Mapping mapping() {
        try {
            return map();
        } catch (UnsupportedPanelException notFromParse) {
            throw new IllegalStateException(notFromParse);
        }
    }

    /** The LEDs along one chain. */
    int length() {
        return columns * chain;
    }

    private Mapping map() throws UnsupportedPanelException {
        Mapping mapping = Mapping.plain(length(), rows * parallel);
        for (String each : mapper.split(";", -1)) {
            mapping = each.isEmpty() ? mapping : mapping.then(each, chain, parallel);
        }
        return mapping;
    }

    /** Those not yet taken. Of two with one name, the later counts. */
    private static final class Flags {
        private static final String PREFIX = "--led-";
        private final Map<String, String> values = new LinkedHashMap<>();

        Flags(String line) {
            for (String flag : line.strip().split("\\s+", -1)) {
                String[] parts = flag.split("=", 2);
                values.put(parts[0], parts.length > 1 ? parts[1] : "");
            }
        }

        String take(String name, String usual) {
            String value = values.remove(PREFIX + name);
            return value == null ? usual : value;
        }

        int number(String name, int least, int most, int usual) throws UnsupportedPanelException {
            String value = take(name, String.valueOf(usual));
            int number = value.matches("\\d{1,4}") ? Integer.parseInt(value) : -1;
            if (number < least || number > most) {
                throw refusal(name, value, "is not from " + least + " to " + most);
            }
            return number;
        }

        /** The first choice is the usual one. */
        <T> T oneOf(String name, List<T> choices, Function<T, String> spelling) throws UnsupportedPanelException {
            List<String> names = choices.stream().map(spelling).toList();
            String value = take(name, names.get(0));
            for (T choice : choices) {
                if (spelling.apply(choice).toLowerCase(Locale.ROOT).equals(value.toLowerCase(Locale.ROOT))) {
                    return choice;
                }
            }
            throw refusal(name, value, "is not one of " + String.join(", ", names));
        }

        void requireZero(String name, String purpose) throws UnsupportedPanelException {
            String value = take(name, "0");
            if (!value.equals("0")) {
                throw refusal(name, value, "is for " + purpose);
            }
        }

        void requireNoMore() throws UnsupportedPanelException {
            if (!values.isEmpty()) {
                throw new UnsupportedPanelException(values.keySet().iterator().next() + " is only for the server");
            }
        }

        private static UnsupportedPanelException refusal(String name, String value, String why) {
            return new UnsupportedPanelException(PREFIX + name + "=" + value + " " + why);
        }
    }
}
