package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.sound.I2sBoard;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.display.DisplaySettings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The config in the making: the answers so far, and what an old config says of things that are not asked about. */
final class ConfigDraft {
    private final Path path;
    private final ConfigText answers;
    private final ConfigText old;

    ConfigDraft(Path path, ConfigText answers, List<Topic> topics) {
        this.path = path;
        this.answers = answers;
        old = ConfigText.read(path);
        topics.forEach(topic -> topic.settings().forEach(old::remove));
    }

    ConfigText answers() {
        return answers;
    }

    /** Whether the old config gives this key a value that will be kept. */
    boolean keeps(String table, String key) {
        return old.has(table, key);
    }

    /** The old config's choice of HUB75 driver, which is not asked about. */
    Hub75Driver driver() {
        Hub75Server before = ConfigReading.of(path).hub75Server();
        return before == null ? Hub75Driver.AUTO : before.driver();
    }

    /** The cabinet as far as it is known. */
    Config config() throws BadInputException {
        return Config.parse(path.toString(), text(remark -> {}));
    }

    /** The pins that the displays and the sound have. */
    Set<Integer> usedPins() throws BadInputException {
        Config config = config();
        Set<Integer> pins = new HashSet<>(config.display().pins().keySet());
        DisplaySettings second = config.secondDisplay();
        Hub75Server server = config.hub75Server();
        pins.addAll(second == null ? Set.of() : second.pins().keySet());
        pins.addAll(server == null ? List.of() : server.extraPins());
        pins.addAll(I2sBoard.of(config.sound().output()) == null ? List.of() : I2sBoard.PINS);
        pins.add(config.sound().pin());
        pins.remove(SoundSettings.NO_BUZZER);
        return pins;
    }

    /** The answers with each old table, as it was typed, that is valid beside them. */
    String text(Consumer<String> remarks) {
        ConfigText whole = answers;
        for (String table : old.tables()) {
            ConfigText longer = whole.with(table, old);
            try {
                Config.parse(path.toString(), longer.toString());
                whole = longer;
                remarks.accept("Keeping [" + table + "] from the old config.");
            } catch (BadInputException clash) {
                remarks.accept("Leaving out the old [" + table + "], which has a mistake or no longer fits.");
            }
        }
        return whole.toString();
    }
}
