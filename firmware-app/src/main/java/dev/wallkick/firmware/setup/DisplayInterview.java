package dev.wallkick.firmware.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.setup.Prompter.BadAnswerException;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.display.Light;
import dev.wallkick.hal.display.TestPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The wizard's questions about the display, from its type to the test pattern that proves the answers. */
final class DisplayInterview {
    private static final int LAST_PORT = 65_535;

    /** Enough to show past any hidden spares, and few enough for any supply. */
    private static final int SAMPLE_LEDS = GridSurvey.MOST_SPARES + 8;

    /** A supply should not run at its limit all day. */
    private static final int MILLIAMPS_PER_RATED_AMP = 800;

    private static final Pattern AMPS = Pattern.compile("(?i)([0-9]{1,3}(?:[.,][0-9]+)?)\\s*(?:a|amps?)?");

    /** Stands in until the real size is known. */
    private static final int ANY_SIDE = 32;

    private final Prompter prompter;
    private final Platform platform;
    private volatile @Nullable LedProbe probe;

    DisplayInterview(Prompter prompter, Platform platform) {
        this.prompter = prompter;
        this.platform = platform;
    }

    /** Returns nothing if the person gives up. */
    Optional<DisplaySettings> run() throws BadInputException, HardwareException {
        do {
            try {
                return Optional.of(attempt());
            } catch (DeadEndException deadEnd) {
                prompter.say("\n" + deadEnd.getMessage());
            } finally {
                switchOff();
            }
        } while (prompter.confirm("Try again?"));
        return Optional.empty();
    }

    /** Any thread may call this. */
    void switchOff() {
        LedProbe lit = probe;
        if (lit != null) {
            lit.switchOff();
        }
    }

    private DisplaySettings attempt() throws BadInputException, HardwareException, DeadEndException {
        DisplayType type =
                prompter.choose("\nWhat type is the panel?", List.of(DisplayType.values()), DisplayType::key);
        DisplaySettings unwired = askConnection(DisplaySettings.of(type, ANY_SIDE, ANY_SIDE));
        LedProbe lit = new LedProbe(unwired, Displays.connect(unwired, platform), platform.clock());
        probe = lit;
        prompter.say("Look at the panel from the front, hung as it will be for play.");
        ColourOrder order = type.isMono() ? confirmLight(lit, unwired) : findOrder(lit, unwired);
        DisplaySettings settings = new WiringSurvey(prompter, lit)
                .survey(type)
                .withConnection(unwired.connection())
                .withOrder(order);
        Optional<String> refusal = Layout.refusal(settings.width(), settings.height(), 1);
        if (refusal.isPresent()) {
            throw new DeadEndException("The wiring is clear, but " + refusal.get());
        }
        lit.showTestPattern(settings);
        prompter.say("\nThe panel is " + settings.width() + "x" + settings.height() + ". You should see "
                + TestPattern.description(type) + ".");
        if (!prompter.confirm("Is that what you see?")) {
            throw new DeadEndException("Then an answer was mistaken, or the wiring is irregular and needs a map file.");
        }
        return type.needsWholeBus() ? settings.withMaxMilliamps(askBudget(settings.idleMilliamps())) : settings;
    }

    private DisplaySettings askConnection(DisplaySettings usual) throws BadInputException {
        if (!usual.type().isNetwork()) {
            return usual;
        }
        int usualPort = usual.connection().port();
        String host = prompter.ask(
                "What is the name or address of the "
                        + (usual.type() == DisplayType.DDP ? "WLED controller?" : "server?"),
                answer -> checkHost(answer, usual));
        int port = prompter.ask(
                "Which port? (Enter for " + usualPort + ")",
                answer -> answer.isEmpty() ? usualPort : Prompter.number(answer, 1, LAST_PORT));
        Hub75Board board = usual.type() == DisplayType.HUB75
                ? prompter.choose(
                        "Which HUB75 board is on this machine's header?", List.of(Hub75Board.values()), Hub75Board::key)
                : Hub75Board.NONE;
        return usual.withConnection(new Connection(0, 0, 0, host, port, board));
    }

    /** Leaves the judgement to the config's loader, so that the two cannot disagree. */
    private static String checkHost(String host, DisplaySettings usual) throws BadAnswerException {
        try {
            Config.parse(
                    "setup",
                    new ConfigText(usual.withHost(host, usual.connection().port())).toString());
            return host;
        } catch (BadInputException refusal) {
            throw new BadAnswerException(
                    Words.quote(host) + " is not a name or address. Leave out any http://, / and port.");
        }
    }

    private ColourOrder confirmLight(LedProbe lit, DisplaySettings unwired) throws BadInputException, DeadEndException {
        lit.light(0, SAMPLE_LEDS);
        if (!prompter.confirm("Are some LEDs lit?")) {
            throw darkness(lit, unwired);
        }
        return unwired.light().order();
    }

    private ColourOrder findOrder(LedProbe lit, DisplaySettings unwired) throws BadInputException, DeadEndException {
        List<String> colours = new ArrayList<>(List.of("red", "green", "blue"));
        StringBuilder order = new StringBuilder();
        for (int sent : List.of(LedProbe.FIRST_COLOUR, LedProbe.SECOND_COLOUR)) {
            lit.light(0, SAMPLE_LEDS, sent);
            List<String> answers = new ArrayList<>(colours);
            answers.addAll(List.of("mixed", "none"));
            String seen = prompter.choose("What colour are the lit LEDs" + (order.isEmpty() ? "?" : " now?"), answers);
            if (seen.equals("none")) {
                throw darkness(lit, unwired);
            }
            if (!colours.remove(seen)) {
                throw new DeadEndException("Mixed colours mean the wrong type (RGBW LEDs are sk6812), no level shifter,"
                        + " or a core clock that is not fixed. \"wallkick doctor\" checks the clock.");
            }
            order.append(seen.charAt(0));
        }
        return ColourOrder.valueOf(
                order.append(colours.get(0).charAt(0)).toString().toUpperCase(Locale.ROOT));
    }

    private static DeadEndException darkness(LedProbe lit, DisplaySettings unwired) {
        String fault = lit.fault();
        if (fault != null) {
            return new DeadEndException("Sending fails: " + fault);
        }
        return new DeadEndException(
                unwired.type().isNetwork()
                        ? "Check the host and port, that the other end is running, and the panel's power."
                        : "Check the panel's power, that its ground is joined to the Pi's, and that GPIO 10 (header pin"
                                + " 19) goes to its input, not its output.");
    }

    private int askBudget(int idleMilliamps) throws BadInputException {
        return prompter.ask("How many amps is the LEDs' supply rated for? (Enter to allow 1 A of light)", answer -> {
            if (answer.isEmpty()) {
                return Light.DEFAULT_BUDGET;
            }
            Matcher amps = AMPS.matcher(answer);
            if (!amps.matches()) {
                throw new BadAnswerException("Type the amps on its label, such as 2.5.");
            }
            int budget = (int) (Double.parseDouble(amps.group(1).replace(',', '.')) * MILLIAMPS_PER_RATED_AMP);
            if (budget <= idleMilliamps) {
                throw new BadAnswerException(
                        "These LEDs draw " + idleMilliamps + " mA when dark, so they need a larger supply.");
            }
            return budget;
        });
    }
}
