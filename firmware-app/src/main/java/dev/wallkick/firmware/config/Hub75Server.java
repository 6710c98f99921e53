package dev.wallkick.firmware.config;

import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.StartUp;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The panels on this Pi's HUB75 board, in the server's own terms.
 *
 * @param chain the panels on each of the board's sockets
 * @param parallel the sockets in use
 * @param mapper how the server folds a chain, or empty for a row
 * @param slowdown or {@link #USUAL_SLOWDOWN}
 * @param extraFlags for unusual panels, with spaces between them
 */
public record Hub75Server(
        Hub75Board board,
        int panelWidth,
        int panelHeight,
        int chain,
        int parallel,
        String mapper,
        int slowdown,
        String extraFlags,
        Hub75Driver driver) {
    /** Starts a {@link #plan} for our own driver. */
    public static final String BUILT_IN = "built-in ";

    /** Leaves the choice to the server, which goes by the model of Pi. */
    public static final int USUAL_SLOWDOWN = -1;

    /** The server has no flag for another. */
    public static final int PORT = 1337;

    public static final int MIN_WIDTH = 16;
    static final int MAX_WIDTH = 256;
    public static final int MIN_HEIGHT = 8;
    public static final int MAX_HEIGHT = 64;
    public static final int MAX_CHAIN = 16;
    public static final int MAX_PARALLEL = 3;
    public static final int MAX_SLOWDOWN = 10;

    /** The most that the library which the server pins will start with. */
    public static final int MAX_SERVER_SLOWDOWN = 5;

    /** These reach a program that runs as root, so they are kept to plain words. */
    static final Pattern MAPPER = Pattern.compile("[A-Za-z][\\w:;,|-]*");

    public static final Pattern FLAGS = Pattern.compile("(--led-[a-z0-9-]++(=[\\w:;,.|-]++)?( ++|$))++");

    public static final String PROGRAM = "/usr/local/bin/ft-server";
    public static final String HOW_TO_INSTALL =
            "install it as " + PROGRAM + " (see /usr/share/doc/wallkick/docs/building.md)";
    public static final String UNIT = "wallkick-hub75";

    /** Where the unit keeps the flags that the server runs with. */
    public static final String FLAGS_IN_USE = "/run/wallkick-hub75/flags";

    /** While this file is there, the unit takes its flags in place of the config's. */
    public static final String FLAGS_ON_TRIAL = "/run/wallkick-hub75.trial";

    private static final List<Integer> PINS_OF_LATER_SOCKETS = List.of(5, 6, 12, 13, 19, 20, 2, 3, 14, 16, 21, 26);
    private static final int PINS_PER_SOCKET = 6;

    /** Whether the server times its pulses on this board with the hardware that a buzzer and on-board sound use. */
    public static boolean needsPwm(Hub75Board board) {
        return board == Hub75Board.REGULAR || board == Hub75Board.ADAFRUIT_HAT_PWM;
    }

    /** Both drivers make these inputs, in case the board has been modified to join GPIO 4 and 18. */
    public static List<Integer> silencedPins(Hub75Board board) {
        return board == Hub75Board.ADAFRUIT_HAT ? List.of(18) : List.of();
    }

    /** The BCM numbers that a second and a third chain add to the board's. */
    public List<Integer> extraPins() {
        return PINS_OF_LATER_SOCKETS.subList(0, (parallel - 1) * PINS_PER_SOCKET);
    }

    /** Whether our own driver refreshes them, on a machine whose absolute paths are found in this way. */
    public boolean isBuiltIn(Function<String, Path> machine) {
        return driver == Hub75Driver.AUTO
                ? !Files.isExecutable(machine.apply(PROGRAM))
                : driver == Hub75Driver.BUILT_IN;
    }

    /** The line that tells the unit what to run. */
    public String plan(Function<String, Path> machine) {
        return isBuiltIn(machine) ? BUILT_IN + flags() : flags();
    }

    /** As our own driver takes them, on this generation of Pi. */
    public Panels panels(int generation) throws UnsupportedPanelException {
        return Panels.parse(flags(), generation);
    }

    /** Why the driver that this machine would use does not start, and the fix: two sentences. */
    public Optional<String> obstacle(Function<String, Path> machine) {
        if (!isBuiltIn(machine)) {
            return Optional.of("The server refuses a slowdown above " + MAX_SERVER_SLOWDOWN
                            + ". Lower it, unless you built the server with a newer rgb-matrix than it pins.")
                    .filter(why -> slowdown > MAX_SERVER_SLOWDOWN);
        }
        try {
            // No model of Pi changes what is refused.
            panels(0);
            return Optional.empty();
        } catch (UnsupportedPanelException why) {
            return Optional.of("Wallkick's built-in driver cannot drive this: " + why.getMessage() + ". " + wayOn());
        }
    }

    private String wayOn() {
        try {
            ServerMappers.shapeOf(this);
            String first = driver == Hub75Driver.BUILT_IN ? "Remove driver from [hub75], and use" : "Use";
            return first + " the Flaschen-Taschen server: " + HOW_TO_INSTALL + ".";
        } catch (UnsupportedPanelException uselessThereToo) {
            return "Correct the mapper.";
        }
    }

    /** The same panels at this slowdown, and with this start-up if it is one. */
    public Hub75Server with(int newSlowdown, StartUp startUp) {
        String more = (extraFlags + " " + startUp.flag()).strip();
        return new Hub75Server(board, panelWidth, panelHeight, chain, parallel, mapper, newSlowdown, more, driver);
    }

    /** The server's command line, without its name. */
    public String flags() {
        List<String> flags = new ArrayList<>(List.of(
                "--led-gpio-mapping=" + board.key(),
                "--led-cols=" + panelWidth,
                "--led-rows=" + panelHeight,
                "--led-chain=" + chain,
                "--led-parallel=" + parallel));
        if (!mapper.isEmpty()) {
            flags.add("--led-pixel-mapper=" + mapper);
        }
        if (slowdown != USUAL_SLOWDOWN) {
            flags.add("--led-slowdown-gpio=" + slowdown);
        }
        flags.add(extraFlags);
        return String.join(" ", flags).strip();
    }
}
