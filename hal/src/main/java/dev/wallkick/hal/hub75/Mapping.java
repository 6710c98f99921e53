package dev.wallkick.hal.hub75;

import java.util.Locale;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/**
 * How a picture lies on the chains, which are seen from the front with the Pi at the right.
 *
 * @param place for a pixel's x and y, its index in the chains' LEDs, row by row
 */
public record Mapping(int width, int height, IntBinaryOperator place) {
    private static final Set<String> NAMES = Set.of("u-mapper", "v-mapper", "rotate", "mirror");
    private static final int QUARTER_TURN = 90;

    public static Mapping plain(int width, int height) {
        return new Mapping(width, height, (x, y) -> y * width + x);
    }

    /** Goes by the name alone, in any case. */
    public static boolean knows(String mapper) {
        return NAMES.contains(nameOf(mapper));
    }

    /** Adds one of the server's mappers, such as {@code Rotate:90}. */
    public Mapping then(String mapper, int chain, int parallel) throws UnsupportedPanelException {
        int colon = mapper.indexOf(':');
        String argument = colon < 0 ? "" : mapper.substring(colon + 1).toUpperCase(Locale.ROOT);
        return switch (nameOf(mapper)) {
            case "rotate" -> rotated(argument);
            case "mirror" -> mirrored(argument);
            case "u-mapper" -> folded(chain, parallel);
            case "v-mapper" -> stacked(argument, chain, parallel);
            default -> throw new UnsupportedPanelException(mapper + " is not U-mapper, V-mapper, Rotate or Mirror");
        };
    }

    private static String nameOf(String mapper) {
        return mapper.split(":", 2)[0].toLowerCase(Locale.ROOT);
    }

    private Mapping rotated(String degrees) throws UnsupportedPanelException {
        require(
                degrees.isEmpty()
                        || (degrees.matches("[-+]?\\d{1,4}") && Integer.parseInt(degrees) % QUARTER_TURN == 0),
                "Rotate takes a multiple of 90, not " + degrees);
        return switch (degrees.isEmpty() ? 0 : Math.floorMod(Integer.parseInt(degrees) / QUARTER_TURN, 4)) {
            case 1 -> new Mapping(height, width, (x, y) -> at(width - 1 - y, x));
            case 2 -> new Mapping(width, height, (x, y) -> at(width - 1 - x, height - 1 - y));
            case 3 -> new Mapping(height, width, (x, y) -> at(y, height - 1 - x));
            default -> this;
        };
    }

    private Mapping mirrored(String axis) throws UnsupportedPanelException {
        require(axis.matches("[HV]?"), "Mirror takes H or V, not " + axis);
        return new Mapping(
                width, height, axis.equals("V") ? (x, y) -> at(x, height - 1 - y) : (x, y) -> at(width - 1 - x, y));
    }

    /** Each chain runs left along the top, and back upside down beneath. */
    private Mapping folded(int chain, int parallel) throws UnsupportedPanelException {
        require(chain % 2 == 0, "U-mapper needs an even number of panels in a chain, not " + chain);
        require(height % parallel == 0, "U-mapper cannot share " + height + " rows among " + parallel + " chains");
        int rows = height / parallel;
        int half = width / 2;
        return new Mapping(half, 2 * height, (x, y) -> {
            int top = y / (2 * rows) * rows;
            int down = y % (2 * rows);
            return down < rows ? at(half + x, top + down) : at(half - 1 - x, top + 2 * rows - 1 - down);
        });
    }

    /** Each chain is a column with the Pi's panel lowest. In a Z, every second panel from that is upside down. */
    private Mapping stacked(String style, int chain, int parallel) throws UnsupportedPanelException {
        require(style.matches("Z?"), "V-mapper takes Z or nothing, not " + style);
        require(
                width % chain == 0 && height % parallel == 0,
                "V-mapper cannot cut " + width + "x" + height + " into " + chain + " by " + parallel + " panels");
        int columns = width / chain;
        int rows = height / parallel;
        return new Mapping(columns * parallel, rows * chain, (x, y) -> {
            boolean turned = !style.isEmpty() && (chain - y / rows) % 2 == 0;
            int across = turned ? columns - 1 - x % columns : x % columns;
            int down = turned ? rows - 1 - y % rows : y % rows;
            return at(y / rows * columns + across, x / columns * rows + down);
        });
    }

    private int at(int x, int y) {
        return place.applyAsInt(x, y);
    }

    private static void require(boolean holds, String otherwise) throws UnsupportedPanelException {
        if (!holds) {
            throw new UnsupportedPanelException(otherwise);
        }
    }
}
