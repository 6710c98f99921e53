package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.setup.Prompter.BadAnswerException;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.linux.LinuxHost;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The wizard's questions about the panels on this Pi's HUB75 board, from which the driver's flags follow. */
final class Hub75Interview {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int QUARTER_TURN = 90;

    /** How a chain is laid out, and the server's mapper for that. */
    private enum Shape {
        ROW(""),
        U("U-mapper"),
        COLUMN("V-mapper");

        private final String mapper;

        Shape(String mapper) {
            this.mapper = mapper;
        }
    }

    private final Prompter prompter;
    private final Hub75Board board;
    private final Hub75Driver driver;
    private final LinuxHost host;
    private GridSize panel = new GridSize(1, 1);
    private int parallel = 1;
    private int chain = 1;

    Hub75Interview(Prompter prompter, Hub75Board board, Hub75Driver driver, LinuxHost host) {
        this.prompter = prompter;
        this.board = board;
        this.driver = driver;
        this.host = host;
    }

    void addTo(DisplayText text) throws BadInputException {
        Hub75Server single = prompter.ask("How many LEDs are along the sides of one panel? (such as 64x32)", answer -> {
            panel = parsePanel(answer);
            return drivable(Shape.ROW, Hub75Server.USUAL_SLOWDOWN, "");
        });
        if (panel.down() == Hub75Server.MAX_HEIGHT && board != Hub75Board.REGULAR) {
            prompter.say("For 64 rows, the board's pad E must be soldered to pad 8 (on a few panels, to 16).");
        }
        if (board == Hub75Board.REGULAR) {
            prompter.ask("How many of the board's sockets have panels? (Enter for 1)", answer -> {
                parallel = answer.isEmpty() ? 1 : Prompter.number(answer, 1, Hub75Server.MAX_PARALLEL);
                return requireSomeShape();
            });
        }
        prompter.ask(
                "How many panels are chained to " + (parallel == 1 ? "it" : "each") + "? (Enter for 1)", answer -> {
                    chain = answer.isEmpty() ? 1 : Prompter.number(answer, 1, Hub75Server.MAX_CHAIN);
                    return requireSomeShape();
                });
        Shape shape = chain == 1
                ? Shape.ROW
                : prompter.choose(
                        "Does a chain lie end to end in a row, fold back in a U, or stack in a column?",
                        List.of(Shape.values()),
                        option -> option.name().toLowerCase(Locale.ROOT),
                        this::whyNot);
        // Our own driver's is found by trial.
        int slowdown = single.isBuiltIn(host::path)
                ? Hub75Server.USUAL_SLOWDOWN
                : prompter.ask(
                        "What GPIO slowdown? (Enter for the server's own; try 2 to 4 if the picture is garbled)",
                        answer -> answer.isEmpty()
                                ? Hub75Server.USUAL_SLOWDOWN
                                : Prompter.number(answer, 0, Hub75Server.MAX_SERVER_SLOWDOWN));
        Hub75Server server =
                prompter.ask("Does the panel's seller name any --led- flags? (Enter for none, as is usual)", answer -> {
                    if (!answer.isEmpty() && !Hub75Server.FLAGS.matcher(answer).matches()) {
                        throw new BadAnswerException(
                                "Type them like --led-panel-type=FM6126A, with spaces between, or nothing.");
                    }
                    return drivable(shape, slowdown, answer);
                });
        text.write(DisplayText.MAIN, display(sizeOf(shape)));
        text.write(server);
    }

    private Hub75Server drivable(Shape shape, int slowdown, String flags) throws BadAnswerException {
        Hub75Server server = new Hub75Server(
                board, panel.across(), panel.down(), chain, parallel, shape.mapper, slowdown, flags, driver);
        Prompter.refuseIf(server.obstacle(host::path));
        return server;
    }

    private static GridSize parsePanel(String answer) throws BadAnswerException {
        GridSize typed = GridSize.parse(answer).orElse(new GridSize(1, 1));
        GridSize panel = typed.across() < typed.down() ? typed.turned() : typed;
        if (panel.across() < Hub75Server.MIN_WIDTH
                || panel.down() < Hub75Server.MIN_HEIGHT
                || panel.down() > Hub75Server.MAX_HEIGHT
                || panel.down() % 2 != 0) {
            throw new BadAnswerException("Type the size of a single panel, such as 32x16, 64x32, 64x64 or 128x64.");
        }
        return panel;
    }

    private Shape requireSomeShape() throws BadAnswerException {
        return Arrays.stream(Shape.values())
                .filter(shape -> whyNot(shape).isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadAnswerException(whyNot(Shape.ROW).orElseThrow()));
    }

    private Optional<String> whyNot(Shape shape) {
        GridSize size = sizeOf(shape);
        if (shape == Shape.U && chain % 2 != 0) {
            return Optional.of("A U needs an even number of panels.");
        }
        return Layout.fits(size.down(), size.across(), 1)
                ? Optional.empty()
                : Layout.refusal(size.across(), size.down(), 1).map(why -> "Then " + why);
    }

    private GridSize sizeOf(Shape shape) {
        return switch (chain == 1 ? Shape.ROW : shape) {
            case ROW -> new GridSize(panel.across() * chain, panel.down() * parallel);
            case U -> new GridSize(panel.across() * chain / 2, panel.down() * parallel * 2);
            case COLUMN -> new GridSize(panel.across() * parallel, panel.down() * chain);
        };
    }

    /** Which way up it hangs is found once it is lit. */
    private DisplaySettings display(GridSize size) {
        boolean fits = Layout.fits(size.across(), size.down(), 1);
        GridSize hung = fits ? size : size.turned();
        return DisplaySettings.of(DisplayType.HUB75, hung.across(), hung.down())
                .withRotation(fits ? 0 : QUARTER_TURN)
                .withConnection(new Connection(0, 0, 0, false, LOOPBACK, Hub75Server.PORT, board));
    }
}
