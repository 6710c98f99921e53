package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Hub75Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways in which the command ends by itself. A running driver is checked in .ci/checks/hub75-driver. */
@EnabledOnOs(OS.LINUX)
class Hub75CommandTest {
    private static final String DISPLAY =
            "[display]\ntype = 'hub75'\nwidth = 64\nheight = 32\nhost = '127.0.0.1'\nboard = 'adafruit-hat'\n";

    private final StringWriter output = new StringWriter();

    @TempDir
    Path root;

    @BeforeEach
    void configure() throws IOException {
        configure("");
    }

    private void configure(String more) throws IOException {
        write("/etc/wallkick/cabinet.toml", DISPLAY + "[hub75]\npanel_width = 64\npanel_height = 32\n" + more);
    }

    private Path write(String absolute, String text) throws IOException {
        Path file = root.resolve(absolute.substring(1));
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private int run(String option) {
        output.getBuffer().setLength(0);
        PrintWriter writer = new PrintWriter(output, true);
        return Main.commandLine("hub75").setOut(writer).setErr(writer).execute("hub75", "--root=" + root, option);
    }

    @ParameterizedTest
    @CsvSource({"auto, false, true", "auto, true, false", "built-in, true, true", "server, false, false"})
    void thePlanNamesTheDriver(String driver, boolean installed, boolean ours) throws IOException {
        configure("driver = '" + driver + "'\n[game]\nmistake = 1\n");
        write(Hub75Server.PROGRAM, "").toFile().setExecutable(installed);
        assertThat(run("--plan")).isZero();
        assertThat(output.toString()).startsWith((ours ? "built-in " : "") + "--led-gpio-mapping=adafruit-hat ");
    }

    @Test
    void withoutTheTableThereIsNoPlan() throws IOException {
        write("/etc/wallkick/cabinet.toml", DISPLAY);
        assertThat(run("--plan")).isOne();
        assertThat(output.toString()).contains("has no [hub75] table");
    }

    @Test
    void aPanelOutsideTheSchemeIsSentToTheServer() throws IOException {
        configure("flags = '--led-multiplexing=4'");
        assertThat(run("--port=0")).isEqualTo(2);
        assertThat(output.toString()).contains("multiplexed", Hub75Server.PROGRAM);
    }

    @Test
    void missingHardwareIsExplained() throws IOException {
        assertThat(run("--port=0")).isOne();
        assertThat(output.toString()).contains("this is not one");
        write("/proc/device-tree/model", "Raspberry Pi 5 Model B");
        assertThat(run("--port=0")).isOne();
        assertThat(output.toString()).contains("There is no /dev/gpiomem0");
    }

    @Test
    void aSecondDriverLeavesThePinsAlone() throws IOException {
        write("/proc/device-tree/model", "Raspberry Pi 4 Model B");
        Path device = write("/dev/gpiomem", "\0".repeat(0x1000));
        try (DatagramSocket first = new DatagramSocket(0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            assertThat(run("--port=" + first.getLocalPort())).isOne();
        }
        assertThat(output.toString()).contains("sudo systemctl stop wallkick-hub75");
        assertThat(Files.readAllBytes(device)).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({"2 Model B, /dev/gpiomem, 0x1C", "Zero 2 W, /dev/gpiomem, 0x1C", "5 Model B, /dev/gpiomem0, 0x12000"})
    void darkeningGoesByThePlanAndNotByAnEditedConfig(String model, String name, int setRegister) throws IOException {
        write("/proc/device-tree/model", "Raspberry Pi " + model);
        write(Hub75Server.FLAGS_IN_USE, "built-in --led-gpio-mapping=adafruit-hat-pwm\n");
        Path device = write(name, "\0".repeat(0x30000));
        assertThat(run("--dark")).isZero();
        assertThat(Files.readAllBytes(device))
                .isEqualTo(ByteBuffer.allocate(0x30000)
                        .order(ByteOrder.nativeOrder())
                        .putInt(setRegister, 1 << 18)
                        .array());
    }
}
