package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.setup.Prompter.BadAnswerException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.display.Light;
import dev.wallkick.hal.display.TestPattern;
import dev.wallkick.hal.input.HeaderPins;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The wizard's questions about a lit display, from its colours to the test pattern that proves the answers. */
final class DisplayInterview {
    /** Enough to show past any hidden spares, and few enough for any supply. */
    private static final int SAMPLE_LEDS = GridSurvey.MOST_SPARES + 8;

    /** A supply should not run at its limit all day. */
    private static final int MILLIAMPS_PER_RATED_AMP = 800;

    private static final Pattern AMPS = Pattern.compile("(?i)([0-9]{1,3}(?:[.,][0-9]+)?)\\s*(?:a|amps?)?");

    /** Its cells would be single LEDs, and doubling them costs only four rows. */
    private static final GridSize SUITS_BIG_CELLS = new GridSize(64, 32);

    private static final int SPI0_DATA = 10;
    private static final int SPI1_DATA = 20;

    private static final String GARBLED_HUB75 = "Noise or stray colours call for a higher slowdown. Missing or doubled"
            + " bands mean the wrong size of panel, or on 64 rows that the board's pad E is not soldered. Parts out of"
            + " place mean the wrong shape of chain.\n" + Hub75Trial.WAY_ON;

    private final Prompter prompter;
    private final Platform platform;
    private final Installation installation;
    private volatile @Nullable LedProbe probe;

    DisplayInterview(Prompter prompter, Platform platform, Installation installation) {
        this.prompter = prompter;
        this.platform = platform;
        this.installation = installation;
    }

    void surveyMain(ConfigDraft draft) throws BadInputException, IOException, DeadEndException {
        Config parts = draft.config();
        DisplaySettings unwired = parts.display();
        Hub75Server server = parts.hub75Server();
        Optional<GridSize> unturned = Optional.empty();
        if (server != null) {
            unturned = Optional.of(new GridSize(unwired.panelWidth(), unwired.panelHeight()));
            if (server.isBuiltIn(installation.host()::path)) {
                tryDriver(draft, unwired, server);
            } else if (!installation.tryServer(server)) {
                prompter.say("\nStart the server yourself: sudo " + Hub75Server.PROGRAM + " " + server.flags());
            }
        }
        prompter.say("\nLook at the panel from the front, hung as it will be for play.");
        DisplaySettings found = survey(unwired, unturned, true);
        if (found.type().needsWholeBus()) {
            found = found.withMaxMilliamps(askBudget(found.idleMilliamps()));
        }
        new DisplayText(draft.answers()).write(DisplayText.MAIN, found);
        if (new GridSize(found.width(), found.height()).equals(SUITS_BIG_CELLS) && !draft.keeps("look", "big_cells")) {
            draft.answers().table("look", "");
            draft.answers().key("big_cells", true, "2x2 LEDs to a cell, on a field of 16 rows");
        }
    }

    private void tryDriver(ConfigDraft draft, DisplaySettings unwired, Hub75Server bought)
            throws BadInputException, IOException, DeadEndException {
        try {
            new Hub75Trial(prompter, installation, connect(unwired), draft).run(bought);
        } finally {
            switchOff();
        }
    }

    private LedProbe connect(DisplaySettings unwired) throws IOException {
        LedProbe lit = new LedProbe(unwired, Displays.connect(unwired, platform), platform.clock());
        probe = lit;
        return lit;
    }

    void surveySecond(ConfigDraft draft) throws BadInputException, IOException, DeadEndException {
        DisplaySettings unwired = draft.config().secondDisplay();
        if (unwired != null && draft.answers().tables().contains(DisplayText.SECOND)) {
            prompter.say("\nNow look at the second display. Until the buttons, \"the panel\" means that one.");
            new DisplayText(draft.answers()).write(DisplayText.SECOND, survey(unwired, Optional.empty(), false));
        }
    }

    /** Any thread may call this. */
    void switchOff() {
        LedProbe lit = probe;
        if (lit != null) {
            lit.switchOff();
        }
    }

    private DisplaySettings survey(DisplaySettings unwired, Optional<GridSize> unturned, boolean showsTheGame)
            throws BadInputException, IOException, DeadEndException {
        DisplayType type = unwired.type();
        LedProbe lit = connect(unwired);
        try {
            ColourOrder order = type.isMono() ? confirmLight(lit, unwired) : findOrder(lit, unwired);
            DisplaySettings settings = new WiringSurvey(prompter, lit, showsTheGame)
                    .survey(type, unturned)
                    .withConnection(unwired.connection())
                    .withOrder(order);
            Optional<String> refusal = Layout.refusal(settings.width(), settings.height(), 1);
            if (showsTheGame && refusal.isPresent()) {
                throw new DeadEndException("The wiring is clear, but " + refusal.get());
            }
            lit.showTestPattern(settings);
            prompter.say("\nThe panel is " + settings.width() + "x" + settings.height() + ". You should see "
                    + TestPattern.description(type) + ".");
            if (!prompter.confirm("Is that what you see?")) {
                throw new DeadEndException(
                        type.needsHub75Server()
                                ? GARBLED_HUB75
                                : "Then an answer was mistaken, or the wiring is irregular and needs a map file.");
            }
            return settings;
        } finally {
            switchOff();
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
                throw new DeadEndException(
                        unwired.type().needsHub75Server()
                                ? GARBLED_HUB75
                                : "Mixed colours mean the wrong type (RGBW LEDs are sk6812), no level shifter,"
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
        if (unwired.connection().board() != Hub75Board.NONE) {
            return new DeadEndException(
                    "Check the panel's power, that the ribbon goes to its input, and \"journalctl -u "
                            + Hub75Server.UNIT + "\". Some panels stay dark without --led-panel-type=FM6126A.");
        } else if (unwired.type().isNetwork()) {
            return new DeadEndException(
                    "Check the host and port, that the other end is running, and the panel's power.");
        }
        String data = HeaderPins.describe(unwired.connection().spiBus() == 0 ? SPI0_DATA : SPI1_DATA);
        return new DeadEndException("Check the panel's power, that its ground is joined to the Pi's, and that " + data
                + " goes to its input, not its output."
                + (unwired.type().needsWholeBus() ? " " + PartsInterview.DATA_WIRE : ""));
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
