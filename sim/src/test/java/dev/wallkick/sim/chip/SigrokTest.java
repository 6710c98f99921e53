package dev.wallkick.sim.chip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.Light;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has sigrok-cli, whose decoders share nothing with ours, read the drivers' bytes as a logic analyser would. */
@Tag("slow")
class SigrokTest {
    private static final int CLOCK = 1;
    private static final int DATA = 2;
    private static final int DESELECTED = 4;
    private static final String SPI = "spi:clk=0:mosi=1:cs=2";

    private final MockPlatform platform = new MockPlatform();

    @TempDir
    Path folder;

    @Test
    void readsEveryWs2812PixelAndOneLatch() throws Exception {
        Frame frame = new Frame(10, 20);
        SplittableRandom random = new SplittableRandom(5);
        List<String> expected = new ArrayList<>();
        for (int pixel = 0; pixel < 200; pixel++) {
            frame.set(pixel % 10, pixel / 10, random.nextInt(1 << 24));
            expected.add(String.format("#%06x", frame.get(pixel)));
        }
        expected.add("RESET");
        Light unaltered = new Light(ColourOrder.GRB, 1.0, 100, Light.NO_BUDGET);
        Displays.open(DisplaySettings.of(DisplayType.WS2812, 10, 20).withLight(unaltered), platform)
                .show(frame);

        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        for (byte value : platform.spiLink(0, 0).last()) {
            for (int bit = 7; bit >= 0; bit--) {
                samples.write(value >> bit & 1);
            }
        }
        assertThat(decode(samples, 1, platform.spiHertz(0, 0), "rgb_led_ws281x:din=0", "rgb_led_ws281x=rgb:reset"))
                .isEqualTo(expected);
    }

    @Test
    void readsTheRegistersOfAMax7219() throws Exception {
        Frame frame = new Frame(8, 8);
        for (int row = 0; row < 8; row++) {
            frame.fill(0, row, row + 1, 1, 0xFFFFFF);
        }
        frame.setBrightness(50);
        Displays.open(DisplaySettings.of(DisplayType.MAX7219, 8, 8), platform).show(frame);

        assertThat(decodeSpi(SPI + ",max7219", "max7219"))
                .containsExactly(
                        "Display test: off",
                        "Scan limit: 8",
                        "Decode: 0b00000000",
                        "Intensity: 7",
                        "Digit 1: 80",
                        "Digit 2: C0",
                        "Digit 3: E0",
                        "Digit 4: F0",
                        "Digit 5: F8",
                        "Digit 6: FC",
                        "Digit 7: FE",
                        "Digit 8: FF",
                        "Shutdown: off");
    }

    @Test
    void seesOnePairForEachChipOfAChainInEachTransfer() throws Exception {
        Frame frame = new Frame(32, 8);
        frame.fill(4, 2, 13, 1, 0xFFFFFF);
        Displays.open(DisplaySettings.of(DisplayType.MAX7219, 32, 8), platform).show(frame);

        assertThat(decodeSpi(SPI, "spi=mosi-transfer"))
                .hasSize(13)
                .contains("03 0F 03 FF 03 80 03 00")
                .endsWith("0C 01 0C 01 0C 01 0C 01");
    }

    private List<String> decodeSpi(String decoders, String annotations) throws IOException, InterruptedException {
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        samples.writeBytes(new byte[] {DESELECTED, DESELECTED});
        for (byte[] transfer : platform.spiLink(0, 0).sent()) {
            samples.write(0);
            for (byte value : transfer) {
                for (int bit = 7; bit >= 0; bit--) {
                    int data = (value >> bit & 1) * DATA;
                    samples.write(data);
                    samples.write(data | CLOCK);
                }
            }
            samples.writeBytes(new byte[] {0, DESELECTED, DESELECTED});
        }
        return decode(samples, 3, 2 * platform.spiHertz(0, 0), decoders, annotations);
    }

    /** sigrok-cli exits with 0 whatever it finds, so only its text counts. */
    private List<String> decode(
            ByteArrayOutputStream samples, int channels, int hertz, String decoders, String annotations)
            throws IOException, InterruptedException {
        Path capture = Files.write(folder.resolve("capture.bin"), samples.toByteArray());
        String format = "binary:numchannels=" + channels + ":samplerate=" + hertz;
        Process sigrok = new ProcessBuilder(
                        "sigrok-cli", "-I", format, "-i", capture.toString(), "-P", decoders, "-A", annotations)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String text = new String(sigrok.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        sigrok.waitFor();
        return text.lines().map(line -> line.substring(line.indexOf(": ") + 2)).toList();
    }
}
