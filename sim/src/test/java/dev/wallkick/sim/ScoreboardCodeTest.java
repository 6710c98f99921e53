package dev.wallkick.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.InjectedFaults;
import dev.wallkick.sim.machine.Machine;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.picture.CabinetPainter;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The code is written by one library and read back by another, from the simulator's picture of the LEDs. */
class ScoreboardCodeTest {
    private static Machine after(int width, int height, String listen, boolean phones) throws Exception {
        Config config = Config.parse("cabinet.toml", """
                [display]
                type = "hub75"
                host = "127.0.0.1"
                width = %d
                height = %d
                [scoreboard]
                listen = "%s"
                phones = %s
                """.formatted(width, height, listen, phones));
        Machine machine = new Machine(
                Build.of(Path.of("cabinet.toml"), config),
                Programme.of(null, 0L),
                new MockStorage(),
                Buzzer.SILENT,
                null,
                InjectedFaults.NONE);
        for (int tick = 0; phones ? tick < 240 : machine.screenName().equals("title"); tick++) {
            machine.stepTick();
        }
        machine.stepTick();
        return machine;
    }

    private static String scan(int width, int height, String listen, boolean phones) throws Exception {
        try (Machine machine = after(width, height, listen, phones)) {
            BufferedImage close = CabinetPainter.picture(machine.leds(), CabinetPainter.usualPitch(machine.leds()));
            // A camera at arm's length does not see the gaps between LEDs, so the picture shrinks to two pixels for
            // each.
            int columns = 2 * width;
            int rows = 2 * height;
            BufferedImage picture = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
            picture.createGraphics()
                    .drawImage(close.getScaledInstance(columns, rows, Image.SCALE_AREA_AVERAGING), 0, 0, null);
            var grey = new RGBLuminanceSource(columns, rows, picture.getRGB(0, 0, columns, rows, null, 0, columns));
            return new QRCodeReader()
                    .decode(new BinaryBitmap(new HybridBinarizer(grey)), Map.of(DecodeHintType.TRY_HARDER, true))
                    .getText();
        }
    }

    @Test
    void codeOnSixtyFourSquareLeadsToThePage() throws Exception {
        assertThat(scan(64, 64, "127.0.0.1:8080", false)).isEqualTo("HTTP://127.0.0.1:8080");
    }

    @ParameterizedTest
    @CsvSource({"32, 32", "64, 64"})
    void codeForPhonesLeadsToThePadWithItsDigits(int width, int height) throws Exception {
        assertThat(scan(width, height, "127.100.100.100:65535", true))
                .matches("HTTP://127.100.100.100:65535/pad#\\d{6}");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"32, 32", "64, 32", "32, 64", "128, 64", "128, 128", "256, 128"})
    void longestUsualAddressIsReadOnEveryPanelWithRoom(int width, int height) throws Exception {
        assertThat(scan(width, height, "127.100.100.100:65535", false)).isEqualTo("HTTP://127.100.100.100:65535");
    }

    @Test
    void smallPanelGoesStraightToTheDemo() throws Exception {
        try (Machine machine = after(16, 16, "127.0.0.1:8080", false)) {
            assertThat(machine.screenName()).isEqualTo("demo");
        }
    }
}
