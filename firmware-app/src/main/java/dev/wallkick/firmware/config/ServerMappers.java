package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.hub75.Mapping;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shape of picture that the server makes of the panels. It knows our driver's mappers, and two more. */
final class ServerMappers {
    private static final List<String> NAMES =
            List.of("U-mapper", "V-mapper", "Rotate", "Mirror", "Remap", "StackToRow");
    private static final Pattern FLAG = Pattern.compile(".*--led-pixel-mapper=(\\S*).*");
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,4}),([0-9]{1,4})");
    private static final Pattern PLACE = Pattern.compile("(-?[0-9]{1,4}),(-?[0-9]{1,4})([neswx])");

    private ServerMappers() {}

    /** One among the extra flags replaces the key's. */
    static String mappersOf(Hub75Server server) {
        Matcher last = FLAG.matcher(server.flags());
        return last.matches() ? last.group(1) : "";
    }

    /** Only the result's size has meaning. The server would drop a mapper that is refused here, and carry on. */
    static Mapping shapeOf(Hub75Server server) throws UnsupportedPanelException {
        Mapping shape = Mapping.plain(server.panelWidth() * server.chain(), server.panelHeight() * server.parallel());
        for (String mapper : mappersOf(server).split(";", -1)) {
            String[] parts = mapper.split(":", 2);
            String argument = parts.length == 1 ? "" : parts[1].toLowerCase(Locale.ROOT);
            if (parts[0].equalsIgnoreCase("Remap")) {
                shape = remap(server, shape, argument);
            } else if (parts[0].equalsIgnoreCase("StackToRow")) {
                require(argument.matches("[zf,]*"), "StackToRow takes only Z and F");
                shape = Mapping.plain(shape.width() * server.parallel(), shape.height() / server.parallel());
            } else if (!mapper.isEmpty()) {
                require(
                        Mapping.knows(mapper),
                        "the mapper " + Words.quote(parts[0]) + " is not " + Words.either(NAMES));
                shape = shape.then(mapper, server.chain(), server.parallel());
            }
        }
        return shape;
    }

    /** The picture's size, then each panel's corner and the way that its top faces, or x for a panel left dark. */
    private static Mapping remap(Hub75Server server, Mapping chains, String argument) throws UnsupportedPanelException {
        String form = "Remap takes a size and each panel's place, as in Remap:64,64|0,0n|0,32s";
        List<String> items = List.of(argument.replaceFirst("\\|$", "").split("\\|", -1));
        Matcher size = SIZE.matcher(items.get(0));
        require(size.matches(), form);
        int width = Integer.parseInt(size.group(1));
        int height = Integer.parseInt(size.group(2));
        int panels = server.chain() * server.parallel();
        require(
                items.size() - 1 == panels,
                "Remap needs " + panels + " places, one a panel, not " + (items.size() - 1));
        int along = chains.width() / server.chain();
        int down = chains.height() / server.parallel();
        for (String item : items.subList(1, items.size())) {
            Matcher place = PLACE.matcher(item);
            require(place.matches(), form);
            int x = Integer.parseInt(place.group(1));
            int y = Integer.parseInt(place.group(2));
            boolean onEnd = "ew".contains(place.group(3));
            boolean shows = x < width && y < height && x > -(onEnd ? down : along) && y > -(onEnd ? along : down);
            require(shows || item.endsWith("x"), "Remap puts the panel at " + item + " outside the picture");
        }
        return Mapping.plain(width, height);
    }

    private static void require(boolean so, String otherwise) throws UnsupportedPanelException {
        if (!so) {
            throw new UnsupportedPanelException(otherwise);
        }
    }
}
