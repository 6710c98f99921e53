package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells which of a config's settings are not in force, because the service menu has chosen otherwise. */
final class MenuOverrides {
    private record Setting(String key, String value) {}

    private MenuOverrides() {}

    /** A line for each. A folder that no cabinet has made yet holds none. */
    static List<String> describe(Config config, Path state) {
        if (Files.notExists(state)) {
            return List.of();
        }
        List<Choice> overrides;
        try (Archive archive = new SavedState(state).archive()) {
            overrides = archive.choices();
        } catch (IOException | BadInputException unreadable) {
            return List.of("note: the service menu may override settings, but " + Words.printable(state.toString())
                    + " cannot be read. \"sudo wallkick scores\" says why.");
        }
        Map<String, Setting> settings = byMenuKey(config);
        List<String> lines = new ArrayList<>();
        overrides.forEach(choice -> {
            String menuKey = choice.key();
            Setting setting = settings.get(menuKey);
            String chosen = choice.chosen();
            // A choice lapses once the config's value is edited, or the theme that it names is gone.
            boolean gone = menuKey.equals("theme") && !config.themes().names().contains(chosen);
            if (setting != null && setting.value().equals(choice.configured()) && !gone) {
                lines.add(Words.printable(
                        "note: the service menu overrides " + setting.key() + ": it is " + orNone(chosen) + ", not "
                                + orNone(setting.value()) + ". Change it there, or edit this key."));
            }
        });
        return lines;
    }

    private static String orNone(String value) {
        return value.isEmpty() ? "none" : value;
    }

    private static Map<String, Setting> byMenuKey(Config config) {
        OperatorSettings operator = config.operator();
        return Map.of(
                ServiceCode.KEY,
                new Setting("operator.service_code", ServiceCode.text(operator.serviceCode())),
                "brightness",
                new Setting(
                        "display.brightness",
                        String.valueOf(config.display().light().brightness())),
                "volume",
                new Setting("sound.volume", String.valueOf(config.sound().volume())),
                "attract_sound",
                new Setting("sound.attract", config.attractSound() ? "on" : "off"),
                "theme",
                new Setting("look.theme", config.look().theme().name()),
                "free_play",
                new Setting("operator.free_play", operator.freePlay() ? "on" : "off"),
                "pulses_per_credit",
                new Setting("operator.pulses_per_credit", String.valueOf(operator.pulsesPerCredit())));
    }
}
