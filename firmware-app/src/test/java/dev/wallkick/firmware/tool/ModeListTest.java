package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.ModeName;
import dev.wallkick.firmware.text.Words;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A new mode is one line in {@code Modes}. This says which other lists must follow it. */
class ModeListTest {
    private static final List<String> IDS = ModeName.all();

    @ParameterizedTest
    @ValueSource(strings = {"run", "bot"})
    void helpNamesEveryMode(String command) {
        String help = Main.commandLine(command).getSubcommands().get(command).getUsageMessage();
        assertThat(help).containsIgnoringWhitespaces(String.join(", ", IDS) + ".");
    }

    @Test
    void completionOffersEveryMode() {
        assertThat(Path.of("src/deb/completion.bash")).content().contains("choices=\"" + String.join(" ", IDS) + "\"");
    }

    @Test
    void manPageNamesEveryMode() {
        String list = Words.either(IDS).replace(" or ", " and ");
        assertThat(Path.of("src/deb/wallkick.1")).content().contains("The modes are " + list + ".");
    }
}
