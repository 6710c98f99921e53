package dev.wallkick.hal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.hal.mock.RecordingLink;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each driver against bytes written out from its protocol's description. */
class DriverBytesTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    private final MockPlatform platform = new MockPlatform();
    private final RecordingLink spi = platform.spiLink(0, 0);
    private final RecordingLink udp = platform.udpLink("localhost", 9);

    @Test
    void ws2812SendsGreenRedBlueAsPulsesBetweenALeadAndALatch() throws IOException {
        show(DisplaySettings.of(DisplayType.WS2812, 2, 1), 0xFF0000, 0x0080FF);

        assertThat(transfers(spi))
                .containsExactly("00 ".repeat(20)
                        + "88 88 88 88 EE EE EE EE 88 88 88 88 "
                        + "88 EE E8 88 88 88 88 88 EE EE EE EE"
                        + " 00".repeat(120));
        assertThat(platform.spiHertz(0, 0)).isEqualTo(3_200_000);
    }

    @Test
    void aFasterClockKeepsTheLeadAndTheLatchAsLong() throws IOException {
        Connection fast = new Connection(0, 0, 4_000_000, false, "", 0, Hub75Board.NONE);
        show(DisplaySettings.of(DisplayType.WS2812, 1, 1).withConnection(fast), 0);

        assertThat(transfers(spi)).containsExactly("00 ".repeat(25) + "88 ".repeat(12) + "00 ".repeat(149) + "00");
    }

    @Test
    void sk6812HasShorterOnesAndMovesGreyToItsWhiteDie() throws IOException {
        show(DisplaySettings.of(DisplayType.SK6812, 2, 1), 0xFFFFFF, 0xFF8080);

        assertThat(transfers(spi))
                .containsExactly("00 ".repeat(20)
                        + "88 88 88 88 88 88 88 88 88 88 88 88 CC CC CC CC "
                        + "88 88 88 88 CC 88 8C CC 88 88 88 88 88 CC C8 88"
                        + " 00".repeat(120));
    }

    @Test
    void rgbSk6812HasShorterOnesAndNoWhiteDie() throws IOException {
        show(DisplaySettings.of(DisplayType.SK6812_RGB, 1, 1), 0xFFFFFF);

        assertThat(transfers(spi)).containsExactly("00 ".repeat(20) + "CC ".repeat(12) + "00 ".repeat(119) + "00");
    }

    @Test
    void ws2812bV5HasShorterOnesAndANarrowerRangeOfClocks() throws IOException {
        DisplaySettings v5 = DisplaySettings.of(DisplayType.WS2812B_V5, 1, 1);
        show(v5, 0xFF0000);

        assertThat(transfers(spi))
                .containsExactly("00 ".repeat(20) + "88 88 88 88 CC CC CC CC 88 88 88 88" + " 00".repeat(120));
        assertThat(v5.withConnection(new Connection(0, 0, 3_500_000, false, "", 0, Hub75Board.NONE))
                        .problems())
                .singleElement()
                .asString()
                .contains("3000000 to 3400000");
    }

    @Test
    void ws2801SendsBareRedGreenBlueInOneTransfer() throws IOException {
        show(DisplaySettings.of(DisplayType.WS2801, 2, 1), 0xFF0000, 0x0080FF);

        assertThat(transfers(spi)).containsExactly("FF 00 00 00 38 FF");
        assertThat(platform.spiHertz(0, 0)).isEqualTo(1_000_000);
        assertThatThrownBy(() -> Displays.open(DisplaySettings.of(DisplayType.WS2801, 64, 32), platform))
                .hasMessageContainingAll("6144 bytes", "spidev.bufsiz=65536");
    }

    @Test
    void aWs2812FrameIsNeverSplitAndTheRefusalNamesTheBufferNeeded() throws IOException {
        DisplaySettings large = DisplaySettings.of(DisplayType.WS2812, 32, 32);

        assertThatThrownBy(() -> Displays.open(large, platform))
                .isInstanceOf(HardwareException.class)
                .hasMessageContainingAll("12428 bytes", "4096", "spidev.bufsiz=65536", "cmdline.txt");
        assertThatThrownBy(() -> Displays.open(DisplaySettings.of(DisplayType.WS2812, 128, 64), platform))
                .hasMessageContaining("spidev.bufsiz=98444");
        assertThat(spi.count()).isZero();

        RecordingLink justEnough = new RecordingLink(large.spiBufferBytes());
        Displays.open(large, justEnough, platform.clock()).show(new Frame(32, 32));
        assertThat(justEnough.sent()).extracting(transfer -> transfer.length).containsExactly(12_428);
    }

    @Test
    void apa102SendsBlueGreenRedBetweenZeros() throws IOException {
        show(DisplaySettings.of(DisplayType.APA102, 2, 1), 0xFF0000, 0x0080FF);

        assertThat(transfers(spi)).containsExactly("00 00 00 00 FF 00 00 FF FF FF 38 00 00 00 00 00 00");
    }

    @Test
    void aLongApa102FrameIsSplitToFitTheBuffer() throws IOException {
        show(DisplaySettings.of(DisplayType.APA102, 32, 32));

        assertThat(spi.sent()).extracting(transfer -> transfer.length).containsExactly(4096, 4 + 4 + 64);
    }

    @Test
    void max7219IsSetUpThenDrawnThenWoken() throws IOException {
        Frame frame = new Frame(16, 8);
        frame.set(0, 0, 0xFFFFFF);
        frame.set(15, 7, 0x000001);
        frame.setBrightness(50);
        Displays.open(DisplaySettings.of(DisplayType.MAX7219, 16, 8), platform).show(frame);

        assertThat(transfers(spi))
                .containsExactly(
                        "0F 00 0F 00",
                        "0B 07 0B 07",
                        "09 00 09 00",
                        "0A 07 0A 07",
                        "01 80 01 00",
                        "02 00 02 00",
                        "03 00 03 00",
                        "04 00 04 00",
                        "05 00 05 00",
                        "06 00 06 00",
                        "07 00 07 00",
                        "08 00 08 01",
                        "0C 01 0C 01");
    }

    @Test
    void max7219IsSetUpAgainEachSecondAndAfterAFailure() throws IOException {
        Display display = Displays.open(DisplaySettings.of(DisplayType.MAX7219, 8, 8), platform);
        Frame frame = new Frame(8, 8);
        display.show(frame);

        platform.clock().advanceMillis(999);
        assertThat(transfersToShow(display, frame)).hasSize(8);
        frame.setBrightness(1);
        assertThat(transfersToShow(display, frame)).hasSize(9).startsWith("0A 00");
        platform.clock().advanceMillis(1);
        assertThat(transfersToShow(display, frame)).hasSize(13);

        spi.setFailing(true);
        assertThatThrownBy(() -> display.show(frame)).isInstanceOf(IOException.class);
        spi.setFailing(false);
        assertThat(transfersToShow(display, frame)).hasSize(13);
    }

    @Test
    void reversingMax7219ModulesSwapsBlocksWithoutMirroringThem() throws IOException {
        Frame frame = new Frame(32, 8);
        for (int module = 0; module < 4; module++) {
            frame.fill(8 * module, 0, module + 1, 1, 0xFFFFFF);
        }
        Route fromLeft = new Route(Corner.TOP_LEFT, Lines.ROWS, false);

        assertThat(digits(frame, Modules.FC16)).contains("01 80 01 C0 01 E0 01 F0");
        assertThat(digits(frame, new Modules(fromLeft, false, 0, false))).contains("01 F0 01 E0 01 C0 01 80");
        assertThat(digits(frame, new Modules(Modules.FC16.route(), false, 180, false)))
                .contains("08 01 08 03 08 07 08 0F");
        assertThat(digits(frame, new Modules(Modules.FC16.route(), false, 0, true)))
                .contains("01 01 01 03 01 07 01 0F");
        assertThat(digits(frame, new Modules(Modules.FC16.route(), false, 90, false)))
                .contains("01 01 01 01 01 01 01 01", "04 00 04 00 04 00 04 01");
    }

    @Test
    void ddpSendsPlainRgbAndPushesOnlyTheLastPacket() throws IOException {
        show(network(DisplayType.DDP, 16, 16), 0xFF8000);
        assertThat(transfers(udp)).containsExactly("41 01 0B 01 00 00 00 00 03 00 FF 38 00" + " 00".repeat(765));

        udp.sent().clear();
        show(network(DisplayType.DDP, 32, 32));
        assertThat(udp.sent())
                .extracting(packet -> HEX.formatHex(packet, 0, 10) + " + " + (packet.length - 10))
                .containsExactly(
                        "40 01 0B 01 00 00 00 00 05 A0 + 1440",
                        "40 02 0B 01 00 00 05 A0 05 A0 + 1440",
                        "41 03 0B 01 00 00 0B 40 00 C0 + 192");
    }

    @Test
    void ddpSequenceSkipsZero() throws IOException {
        Display display = Displays.open(network(DisplayType.DDP, 1, 1), platform);
        for (int frame = 0; frame < 16; frame++) {
            display.show(new Frame(1, 1));
        }

        assertThat(udp.sent()).extracting(packet -> (int) packet[1]).endsWith(14, 15, 1);
    }

    @Test
    void hub75SendsAPpmImageAndLeavesGammaToTheServer() throws IOException {
        show(network(DisplayType.HUB75, 2, 1), 0xFF8000, 0x102030);

        assertThat(transfers(udp)).containsExactly(text("P6\n2 1\n255\n") + " FF 80 00 10 20 30");
    }

    @Test
    void hub75SendsTheLargestPictureAsTwoStrips() throws IOException {
        Frame frame = new Frame(256, 128);
        frame.set(0, 64, 0x112233);
        frame.set(255, 127, 0x445566);
        Displays.open(network(DisplayType.HUB75, 256, 128), platform).show(frame);

        String header = text("P6\n256 64\n255\n");
        assertThat(transfers(udp))
                .containsExactly(
                        header + " 00".repeat(256 * 64 * 3),
                        header + " 11 22 33" + " 00".repeat(256 * 64 * 3 - 6) + " 44 55 66 " + text("\n0 64 0\n"));
    }

    @Test
    void aRotatedHub75PictureHasThePanelsOwnSize() throws IOException {
        show(network(DisplayType.HUB75, 1, 2).withRotation(90), 0x111111, 0x222222);

        assertThat(transfers(udp)).containsExactly(text("P6\n2 1\n255\n") + " 22 22 22 11 11 11");
    }

    @Test
    void colourOrderNamesTheColoursAsTheyAreSent() throws IOException {
        for (ColourOrder order : ColourOrder.values()) {
            show(network(DisplayType.HUB75, 1, 1).withOrder(order), 'R' << 16 | 'G' << 8 | 'B');

            byte[] datagram = udp.last();
            assertThat(Arrays.copyOfRange(datagram, datagram.length - 3, datagram.length))
                    .asString(StandardCharsets.US_ASCII)
                    .isEqualTo(order.name());
        }
    }

    private List<String> digits(Frame frame, Modules modules) throws IOException {
        DisplaySettings settings =
                DisplaySettings.of(DisplayType.MAX7219, 32, 8).withModules(modules);
        return transfersToShow(Displays.open(settings, platform), frame);
    }

    private List<String> transfersToShow(Display display, Frame frame) throws IOException {
        spi.sent().clear();
        display.show(frame);
        return transfers(spi);
    }

    private void show(DisplaySettings settings, int... pixels) throws IOException {
        Frame frame = new Frame(settings.width(), settings.height());
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            frame.set(pixel % frame.width(), pixel / frame.width(), pixels[pixel]);
        }
        Displays.open(settings, platform).show(frame);
    }

    private static DisplaySettings network(DisplayType type, int width, int height) {
        return DisplaySettings.of(type, width, height).withHost("localhost", 9);
    }

    private static List<String> transfers(RecordingLink link) {
        return link.sent().stream().map(HEX::formatHex).toList();
    }

    private static String text(String ascii) {
        return HEX.formatHex(ascii.getBytes(StandardCharsets.US_ASCII));
    }
}
