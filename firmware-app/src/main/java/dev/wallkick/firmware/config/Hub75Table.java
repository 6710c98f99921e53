package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Document;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.hub75.Mapping;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code [hub75]}, whose presence has the package refresh the panels of {@code [display]}. */
final class Hub75Table {
    private final Document document;
    private final Table table;
    private @Nullable Hub75Server server;

    Hub75Table(Document document, @Nullable DisplaySettings display, PinPlan pins) {
        this.document = document;
        table = document.table("hub75");
        table.optional();
        Hub75Server read = new Hub75Server(
                display == null ? Hub75Board.NONE : display.connection().board(),
                table.key("panel_width").required("64").number(Hub75Server.MIN_WIDTH, Hub75Server.MAX_WIDTH, 1),
                table.key("panel_height").required("32").number(Hub75Server.MIN_HEIGHT, Hub75Server.MAX_HEIGHT, 1),
                table.key("chain").number(1, Hub75Server.MAX_CHAIN, 1),
                table.key("parallel").number(1, Hub75Server.MAX_PARALLEL, 1),
                words(table.key("mapper"), Hub75Server.MAPPER, "U-mapper"),
                Objects.requireNonNullElse(
                        table.key("slowdown").optionalNumber(0, Hub75Server.MAX_SLOWDOWN), Hub75Server.USUAL_SLOWDOWN),
                words(table.key("flags"), Hub75Server.FLAGS, "--led-panel-type=FM6126A"),
                table.key("driver").choice(Hub75Driver.values(), Hub75Driver.AUTO));
        pins.silence(Hub75Server.silencedPins(read.board()));
        if (table.applies() && display != null && isOnThisPi(display) && fits(read, display) && isDriven(read)) {
            server = read;
            read.extraPins().forEach(pin -> pins.reserve(pin, "a parallel chain of [hub75]"));
        }
    }

    /** Null if the table is absent, or too badly described to run a server. */
    @Nullable
    Hub75Server server() {
        return server;
    }

    private static String words(Key key, Pattern form, String example) {
        String text = key.text();
        if (text != null && !form.matcher(text).matches()) {
            key.reject(
                    Words.quote(text) + " is not one that the server takes", "Write it like " + Words.quote(example));
        }
        return text != null && key.isValid() ? text : "";
    }

    private boolean isOnThisPi(DisplaySettings display) {
        Connection connection = display.connection();
        if (!display.type().needsHub75Server()) {
            return refuse(document.key("display", "type"), "[hub75] is only for type hub75", "Remove that table");
        } else if (!connection.isThisMachine()) {
            return refuse(
                    document.key("display", "host"),
                    "[hub75] drives panels on this machine",
                    "Use \"127.0.0.1\", or remove that table");
        } else if (connection.port() != Hub75Server.PORT) {
            return refuse(
                    document.key("display", "port"),
                    "the driver of [hub75] listens only on " + Hub75Server.PORT,
                    "Remove this line");
        }
        Key board = document.key("display", "board");
        return board.isValid()
                && (connection.board() != Hub75Board.NONE
                        || refuse(
                                board,
                                "[hub75] needs the board's name",
                                "Use a line such as board = \"adafruit-hat\""));
    }

    private boolean fits(Hub75Server read, DisplaySettings display) {
        for (String key : new String[] {"panel_width", "panel_height", "chain", "parallel"}) {
            if (!table.key(key).isValid()) {
                return false;
            }
        }
        if (read.panelHeight() % 2 != 0) {
            return refuse(table.key("panel_height"), "a panel has an even number of rows", "Use 16, 32 or 64");
        }
        if (read.parallel() > 1 && read.board() != Hub75Board.REGULAR) {
            return refuse(table.key("parallel"), read.board().key() + " has one socket", "Chain the panels instead");
        }
        return hasShapeOf(read, display);
    }

    /** While the number of LEDs is right, a faulty mapper is only a warning: the server runs in spite of it. */
    private boolean hasShapeOf(Hub75Server read, DisplaySettings display) {
        String mappers = ServerMappers.mappersOf(read);
        String cause;
        try {
            Mapping shape = ServerMappers.shapeOf(read);
            if (shape.width() == display.panelWidth() && shape.height() == display.panelHeight()) {
                return true;
            }
            cause = (mappers.isEmpty() ? "" : "under " + Words.quote(mappers) + ", ") + "these panels make "
                    + shape.width() + "x" + shape.height() + ", and [display] is " + display.width() + "x"
                    + display.height() + (display.isSideways() ? " turned a quarter" : "");
        } catch (UnsupportedPanelException refusal) {
            cause = String.valueOf(refusal.getMessage());
        }
        if (mappers.isEmpty()) {
            return table.key("mapper").isValid()
                    && refuse(
                            table.key("panel_width"),
                            cause,
                            "Check the sizes, chain, parallel and rotation, or give a mapper for a folded chain");
        }
        Key blamed = table.key(mappers.equals(read.mapper()) ? "mapper" : "flags");
        String fix = "Check the mapper against the sizes, chain, parallel and rotation";
        int leds = read.panelWidth() * read.chain() * read.panelHeight() * read.parallel();
        if (leds != display.width() * display.height() || read.driver() == Hub75Driver.BUILT_IN) {
            return refuse(blamed, cause, fix);
        }
        blamed.warn(cause, fix);
        return true;
    }

    /** Under {@code auto} that depends on the machine, so check and the doctor ask. */
    private boolean isDriven(Hub75Server read) {
        if (read.driver() == Hub75Driver.BUILT_IN) {
            read.obstacle(Path::of).ifPresent(table.key("driver")::reject);
        }
        return read.driver() != Hub75Driver.BUILT_IN || table.key("driver").isValid();
    }

    private static boolean refuse(Key key, String cause, String fix) {
        key.reject(cause, fix);
        return false;
    }
}
