package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.StartUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Runs our HUB75 driver with one slowdown and start-up after another, until the person sees a good picture. */
record Hub75Trial(Prompter prompter, Installation installation, LedProbe probe, ConfigDraft draft) {
    static final String WAY_ON =
            "If the built-in driver does no better, the proven way is the Flaschen-Taschen server: "
                    + Hub75Server.HOW_TO_INSTALL + ", and run this again.";

    private enum Sight {
        STEADY,
        FLICKERING,
        GARBLED,
        DARK
    }

    private record Setting(int slowdown, StartUp startUp) {}

    /** Leaves the driver running with the settings that it found, and those in the draft. */
    void run(Hub75Server bought) throws BadInputException, IOException, DeadEndException {
        prompter.say("\nThe panel needs its own power, and the ribbon on its input. It may take several tries to show"
                + " a grid of thin white lines.\nStray colours, noise, and missing or doubled bands count as garbled.");
        List<Setting> untried = settingsFor(bought);
        Setting setting = untried.remove(0);
        Sight sight = show(bought, setting);
        while (sight == Sight.GARBLED || sight == Sight.DARK) {
            if (untried.isEmpty()) {
                throw new DeadEndException("No slowdown or start-up gave a good picture. Check the panel's power, the"
                        + " ribbon, the board and size that you gave, and for 64 rows the board's pad E.\n" + WAY_ON);
            }
            setting = takeNext(untried, setting, sight);
            sight = show(bought, setting);
        }
        // Faster edges give more refreshes a second, for as long as the panel can follow them.
        while (sight == Sight.FLICKERING && setting.slowdown() > 0) {
            Setting faster = new Setting(setting.slowdown() - 1, setting.startUp());
            Sight then = show(bought, faster);
            if (then == Sight.GARBLED || then == Sight.DARK) {
                start(bought, setting);
                break;
            }
            setting = faster;
            sight = then;
        }
        if (sight == Sight.FLICKERING) {
            prompter.say("No setting stops the flicker, so the fastest clear one is kept.\n" + WAY_ON);
        }
    }

    /** The usual slowdown comes first. A start-up that the panel's seller names is the only one tried. */
    private List<Setting> settingsFor(Hub75Server bought) {
        int usual = Panels.usualSlowdown(installation.host().generation());
        boolean named = bought.extraFlags().contains("--led-panel-type");
        List<Setting> settings = new ArrayList<>();
        for (int slowdown : List.of(usual, usual + 2, Hub75Server.MAX_SLOWDOWN)) {
            for (StartUp startUp : named ? List.of(StartUp.NONE) : List.of(StartUp.values())) {
                settings.add(new Setting(slowdown, startUp));
            }
        }
        return settings;
    }

    /** Darkness speaks for another start-up, and noise for slower edges. Either may mislead, so all get their turn. */
    private static Setting takeNext(List<Setting> untried, Setting last, Sight sight) {
        Setting next = untried.stream()
                .min(Comparator.comparing(other ->
                        sight == Sight.DARK ? other.slowdown() != last.slowdown() : other.startUp() != last.startUp()))
                .orElseThrow();
        untried.remove(next);
        return next;
    }

    private Sight show(Hub75Server bought, Setting setting) throws BadInputException, IOException, DeadEndException {
        prompter.say("Trying slowdown " + setting.slowdown()
                + (setting.startUp() == StartUp.NONE ? "" : " with the start-up for " + setting.startUp() + " chips")
                + "...");
        start(bought, setting);
        probe.lightGrid();
        return prompter.choose(
                "  How does the grid look?",
                List.of(Sight.values()),
                sight -> sight.name().toLowerCase(Locale.ROOT));
    }

    private void start(Hub75Server bought, Setting setting) throws BadInputException, IOException, DeadEndException {
        Hub75Server tried = bought.with(setting.slowdown(), setting.startUp());
        new DisplayText(draft.answers()).write(tried);
        if (!installation.canRunServer()) {
            Path config = Files.createTempFile("wallkick-trial", ".toml");
            config.toFile().deleteOnExit();
            Files.writeString(config, draft.answers().toString());
            prompter.ask(
                    "  In another terminal, stop any earlier one and run \"sudo wallkick hub75 --config " + config
                            + "\". Then press Enter.",
                    answer -> answer);
        } else if (!installation.tryServer(tried)) {
            throw new DeadEndException("The driver did not start. See \"journalctl -u " + Hub75Server.UNIT + "\".");
        }
    }
}
