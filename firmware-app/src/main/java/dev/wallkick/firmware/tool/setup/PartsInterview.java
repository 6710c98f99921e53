package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.sound.I2sBoard;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.host.SoundCards;
import dev.wallkick.firmware.tool.setup.Prompter.BadAnswerException;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.input.HeaderPins;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The wizard's questions about what was bought, which settle how the Pi must boot. They light nothing. */
record PartsInterview(Prompter prompter, Platform platform, Installation installation) {
    /** For those who followed a guide to the rpi_ws281x library. */
    static final String DATA_WIRE = "The LEDs' data wire goes to GPIO 10 (header pin 19). If yours is on GPIO 18"
            + " (header pin 12), switch off and move it.";

    private static final int LAST_PORT = 65_535;
    private static final String NONE = "none";

    /** Stands in until the real size is known. It is whole MAX7219 modules, and fits any SPI buffer. */
    private static final GridSize ANY_SIZE = new GridSize(8, 16);

    void askPanel(ConfigDraft draft) throws BadInputException {
        DisplayType type = prompter.choose(
                "\nWhat type is the panel?", List.of(DisplayType.values()), DisplayType::key, this::whyNotDriven);
        DisplayText text = new DisplayText(draft.answers());
        Hub75Board board = type.needsHub75Server() ? askBoard(draft.driver()) : Hub75Board.NONE;
        if (board != Hub75Board.NONE) {
            new Hub75Interview(prompter, board, draft.driver(), installation.host()).addTo(text);
            return;
        }
        text.write(DisplayText.MAIN, type.isNetwork() ? askAddress(unsized(type)) : unsized(type));
        if (!type.receiverAdvice().isEmpty()) {
            prompter.say(type.receiverAdvice());
        } else if (type.needsWholeBus()) {
            prompter.say(DATA_WIRE);
        }
    }

    /** Asks only where a bus is free, and no second display is kept from the old config. */
    void askSecondDisplay(ConfigDraft draft) throws BadInputException {
        Set<Integer> used = draft.usedPins();
        DisplaySettings onSpi0 = unsized(DisplayType.MAX7219);
        DisplaySettings second = Collections.disjoint(used, onSpi0.pins().keySet()) ? onSpi0 : onSpi0.withSpi(1, 0);
        if (installation.host().isRaspberryPi()
                && draft.config().secondDisplay() == null
                && Collections.disjoint(used, second.pins().keySet())
                && prompter.confirm("\nIs there a second display, of MAX7219 modules, for the score?")) {
            prompter.say("Its DIN, CLK and CS go to header pins "
                    + (second.equals(onSpi0)
                            ? "19, 23 and 24."
                            : "38, 40 and 12. If they are on 19, 23 and 24, switch off and move them."));
            new DisplayText(draft.answers()).write(DisplayText.SECOND, second);
        }
    }

    void askBuzzer(ConfigDraft draft) throws BadInputException {
        Set<Integer> used = draft.usedPins();
        Map<Integer, String> taken = installation.takenPins();
        used.addAll(
                Hub75Server.silencedPins(draft.config().display().connection().board()));
        List<String> choices = new ArrayList<>(HeaderPins.PWM.stream()
                .filter(pin ->
                        !used.contains(pin) && taken.getOrDefault(pin, "pwm").contains("pwm"))
                .map(String::valueOf)
                .toList());
        if (!installation.host().isRaspberryPi() || choices.isEmpty() || serverNeedsPwm(draft.config())) {
            return;
        }
        choices.add(NONE);
        String answer = prompter.choose("\nWhich GPIO has a passive buzzer?", choices);
        if (!answer.equals(NONE)) {
            int pin = Integer.parseInt(answer);
            draft.answers().table("sound", "");
            draft.answers().key("buzzer", pin, "header pin " + HeaderPins.of(pin));
        }
    }

    void askSpeaker(ConfigDraft draft) throws BadInputException {
        List<String> choices =
                new ArrayList<>(SoundCards.of(installation.host()).values());
        boolean i2sIsFree = Collections.disjoint(draft.usedPins(), I2sBoard.PINS);
        Map<String, String> awaitingOverlay = new HashMap<>();
        for (I2sBoard board : I2sBoard.values()) {
            if (i2sIsFree && installation.host().isRaspberryPi() && !choices.contains(board.card())) {
                awaitingOverlay.put(board.card(), "I2S " + board);
                choices.add(board.card());
            }
        }
        if (choices.isEmpty()) {
            return;
        }
        choices.add(NONE);
        Config config = draft.config();
        boolean pwmIsTaken = config.sound().pin() != SoundSettings.NO_BUZZER || serverNeedsPwm(config);
        String clash = "The jack shares its hardware with a buzzer or the HUB75 server. Use USB or HDMI.";
        String card = prompter.choose(
                "Which sound card has a speaker?",
                choices,
                name -> awaitingOverlay.getOrDefault(name, name),
                name -> !i2sIsFree && I2sBoard.of(SoundCards.deviceOn(name)) != null
                        ? Optional.of("I2S needs GPIO 18, 19 and 21, which are not all free. Use USB or HDMI.")
                        : Optional.of(clash).filter(why -> pwmIsTaken && name.equals(SoundCards.JACK)));
        if (awaitingOverlay.containsKey(card)) {
            prompter.say("Its BCLK, LRC and DIN go to header pins 12, 35 and 40.");
        }
        if (!card.equals(NONE)) {
            draft.answers().table("sound", "");
            draft.answers().key("output", SoundCards.deviceOn(card), "");
        }
    }

    private boolean serverNeedsPwm(Config config) {
        return Hub75Server.needsPwm(config.display().connection().board())
                && !config.drivesHub75(installation.host()::path);
    }

    /** On a Pi, SPI may only need switching on. */
    private Optional<String> whyNotDriven(DisplayType type) {
        try {
            if (!type.isNetwork() && !installation.host().isRaspberryPi()) {
                Displays.connect(unsized(type), platform);
            }
            return Optional.empty();
        } catch (HardwareException refusal) {
            return Optional.ofNullable(refusal.getMessage());
        }
    }

    private Hub75Board askBoard(Hub75Driver driver) throws BadInputException {
        String noServer =
                "The config has driver = \"server\". Remove that line, or " + Hub75Server.HOW_TO_INSTALL + ".";
        boolean lacksServer = driver == Hub75Driver.SERVER && installation.lacksServer();
        return prompter.choose(
                "Which HUB75 board is on this machine's header?",
                List.of(Hub75Board.values()),
                Hub75Board::key,
                board -> Optional.of(noServer).filter(why -> board != Hub75Board.NONE && lacksServer));
    }

    private DisplaySettings askAddress(DisplaySettings usual) throws BadInputException {
        int usualPort = usual.connection().port();
        String host = prompter.ask(
                "What is the name or address of the " + usual.type().receiver() + "?",
                answer -> checkHost(answer, usual));
        int port = prompter.askNumber("Which port?", 1, LAST_PORT, usualPort);
        return usual.withHost(host, port);
    }

    /** Leaves the judgement to the config's loader, so that the two cannot disagree. */
    private static String checkHost(String host, DisplaySettings usual) throws BadAnswerException {
        ConfigText trial = new ConfigText();
        new DisplayText(trial)
                .write(DisplayText.MAIN, usual.withHost(host, usual.connection().port()));
        try {
            Config.parse("setup", trial.toString());
            return host;
        } catch (BadInputException refusal) {
            throw new BadAnswerException(
                    Words.quote(host) + " is not a name or address. Leave out any http://, / and port.");
        }
    }

    private static DisplaySettings unsized(DisplayType type) {
        return DisplaySettings.of(type, ANY_SIZE.across(), ANY_SIZE.down());
    }
}
