package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlankCommandTest {
    private static final String CABINET = """
            [display]
            type = "ws2801"
            width = 10
            height = 20
            [second_display]
            type = "ws2801"
            width = 8
            height = 8
            spi_bus = 1
            [sound]
            buzzer = 12
            """;

    private final MockPlatform platform = new MockPlatform();

    @TempDir
    Path folder;

    private ConfigReading read(String text) throws IOException {
        return ConfigReading.of(Files.writeString(folder.resolve("cabinet.toml"), text));
    }

    @Test
    void bothDisplaysGetOneBlackFrame() throws IOException, BadInputException {
        BlankCommand.blank(read(CABINET), platform, LinuxHost.filesIn(folder));

        assertThat(platform.spiLink(0, 0).sent()).containsExactly(new byte[3 * 200]);
        assertThat(platform.spiLink(1, 0).sent()).containsExactly(new byte[3 * 64]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"volum = 3", "volume = 300", "output = \"unclosed", "[gpio]\nleft = 10", "[game"})
    void aMistakeElsewhereIsReportedOnceAllIsDark(String mistake) throws IOException {
        ConfigReading reading = read(CABINET + mistake);

        assertThatThrownBy(() -> BlankCommand.blank(reading, platform, LinuxHost.filesIn(folder)))
                .isInstanceOf(BadInputException.class);
        assertThat(platform.spiLink(0, 0).last()).containsOnly(0);
        assertThat(platform.spiLink(1, 0).last()).containsOnly(0);
        assertThat(reading.buzzerPin()).isEqualTo(12);
    }

    @Test
    void aMainDisplayThatFailsDoesNotLeaveTheSecondLit() throws IOException {
        ConfigReading reading = read(CABINET);
        platform.spiLink(0, 0).setFailing(true);

        assertThatThrownBy(() -> BlankCommand.blank(reading, platform, LinuxHost.filesIn(folder)))
                .isInstanceOf(IOException.class);
        assertThat(platform.spiLink(1, 0).last()).containsOnly(0);
    }
}
