package dev.wallkick.sim.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each chip model against bytes written out from its protocol's description, with no driver. */
class PanelBytesTest {
    private static final String LEAD = "00 ";
    private static final String LATCH = " 00".repeat(120);
    private static final String WS2812_RED = "88 88 88 88 EE EE EE EE 88 88 88 88";

    @Test
    void ws2812ReadsPulsesOfAnyEncodingThatKeepsTheTiming() throws IOException {
        Panel panel = panel(DisplayType.WS2812, 2, 1);
        send(panel, LEAD + WS2812_RED + " 88 EE E8 88 88 88 88 88 88 88 88 8E" + LATCH);

        assertThat(panel.light(0, 0)).isEqualTo(0xFF0000);
        assertThat(panel.light(1, 0)).isEqualTo(0x003801);
        assertThat(panel.rgb(1, 0)).isEqualTo(0x008015);
        assertThat(panel.milliamps()).isEqualTo(2 + 20 + 4);
        assertThat(panel.wireNanos()).isEqualTo(145 * 2500);

        panel.setSpiHertz(6_400_000);
        send(panel, LEAD + "C0 ".repeat(16) + "F8 ".repeat(7) + "C0" + LATCH + LATCH);
        assertThat(panel.light(0, 0)).isEqualTo(0x0000FE);
        assertThat(panel.light(1, 0)).as("an LED that is sent nothing").isEqualTo(0x003801);
    }

    @Test
    void ws2812RefusesBadTimingAndLengths() {
        Panel panel = panel(DisplayType.WS2812, 2, 1);

        assertRefused(panel, WS2812_RED + LATCH, "line low");
        assertRefused(panel, LEAD + WS2812_RED + " 00".repeat(100), "too short for a latch");
        assertRefused(panel, LEAD + WS2812_RED + " 00 00 00 " + WS2812_RED + LATCH, "too short for a latch");
        assertRefused(panel, LEAD + WS2812_RED + " 88" + LATCH, "2 bits into an LED");
        panel.setSpiHertz(2_400_000);
        assertRefused(panel, LEAD + "92 49 24 DB 6D B6 92 49 24" + LATCH, "417 ns");
        assertThat(panel.light(0, 0)).isZero();
    }

    @Test
    void sk6812AddsItsWhiteDieAndRefusesAWs2812sLongOnes() throws IOException {
        Panel panel = panel(DisplayType.SK6812, 1, 1);
        send(panel, LEAD + "88 88 88 88 C8 88 88 88 88 88 88 88 88 88 88 CC" + LATCH);

        assertThat(panel.light(0, 0)).isEqualTo(0x830303);
        assertRefused(panel, LEAD + WS2812_RED + " 88 88 88 88" + LATCH, "938 ns");
    }

    @Test
    void rgbSk6812RefusesAWs2812sLongOnes() throws IOException {
        Panel panel = panel(DisplayType.SK6812_RGB, 1, 1);
        send(panel, LEAD + "88 88 88 88 CC CC CC CC 88 88 88 8C" + LATCH);
        assertThat(panel.light(0, 0)).isEqualTo(0xFF0001);
        assertRefused(panel, LEAD + WS2812_RED + LATCH, "938 ns");
    }

    @Test
    void ws2812bV5RefusesTheShortRestAfterAWs2812sOnes() throws IOException {
        Panel panel = panel(DisplayType.WS2812B_V5, 1, 1);
        for (int hertz : new int[] {3_000_000, 3_400_000}) {
            panel.setSpiHertz(hertz);
            send(panel, LEAD + "88 88 88 88 CC CC CC CC 88 88 88 8C" + LATCH);
            assertThat(panel.light(0, 0)).isEqualTo(0xFF0001);
        }
        assertRefused(panel, LEAD + WS2812_RED + LATCH, "only 294 ns");
    }

    @Test
    void ws2801KeepsThreeBytesAnLedAndPassesOnTheRest() throws IOException {
        Panel panel = panel(DisplayType.WS2801, 2, 1);
        send(panel, "01 02 03 04 05 06 07 08 09");
        send(panel, "11 12 13");

        assertThat(panel.light(0, 0)).isEqualTo(0x111213);
        assertThat(panel.light(1, 0)).isEqualTo(0x040506);
        assertRefused(panel, "01 02 03 04", "three bytes");
    }

    @Test
    void apa102ShowsAFrameOnlyAfterItsEndBytes() throws IOException {
        Panel panel = panel(DisplayType.APA102, 2, 1);
        send(panel, "00 00 00 00 FF 01 02");
        send(panel, "03 E1 00 00 FF 00 00 00 00");
        assertThat(panel.frames()).isZero();

        send(panel, "00");
        assertThat(panel.light(0, 0)).isEqualTo(0x030201);
        assertThat(panel.light(1, 0)).isEqualTo(0x080000);
        assertThat(panel.frameBytes()).isEqualTo(17);
        assertRefused(panel, "00 00 00 00 7F 01 02 03", "three ones");
        assertRefused(panel, "00 FF 01 02 03", "zeros");
    }

    @Test
    void max7219ObeysItsRegistersAndGivesTheFirstPairToTheFarthestChip() throws IOException {
        Panel panel = panel(DisplayType.MAX7219, 16, 8);
        send(panel, "01 80 02 01");
        assertThat(panel.light(0, 0)).as("shut down").isZero();

        send(panel, "0C 01 0C 01");
        assertThat(panel.light(0, 0)).isEqualTo(0x070000);
        assertThat(panel.light(15, 1)).as("past the scan limit").isZero();

        send(panel, "00 00 0B 07");
        send(panel, "00 00 0A 0F");
        assertThat(panel.light(15, 1)).isEqualTo(0xF70000);
        send(panel, "09 01 00 00");
        assertThat(panel.light(1, 0)).as("a decoded 0").isNotZero();
        send(panel, "0F 01 00 00");
        assertThat(panel.light(7, 7)).as("display test").isEqualTo(0xF70000);
        assertRefused(panel, "01 02 03", "pairs");
    }

    @Test
    void wledShowsWhatItHasGatheredOnAPush() throws IOException {
        Panel panel = panel(DisplayType.DDP, 2, 1);
        send(panel, "40 01 0B 01 00 00 00 00 00 03 11 22 33");
        assertThat(panel.light(0, 0)).isZero();

        send(panel, "41 02 0B 01 00 00 00 03 00 03 44 55 66");
        assertThat(panel.light(0, 0)).isEqualTo(0x112233);
        assertThat(panel.light(1, 0)).isEqualTo(0x445566);
        assertRefused(panel, "41 03 0B 01 00 00 00 01 00 03 44 55 66", "offset or length");
        assertRefused(panel, "41 03 0B 01 00 00 00 00 00 06 44 55 66", "offset or length");
        assertRefused(panel, "81 03 0B 01 00 00 00 00 00 03 44 55 66", "version 1");
    }

    @Test
    void theHub75ServerDrawsAtTheOffsetAndAppliesItsCurve() throws IOException {
        Panel panel = panel(DisplayType.HUB75, 2, 2);
        send(panel, text("P6\n1 1\n255\n") + " FF 80 0A " + text("\n1 1 0\n"));

        assertThat(panel.light(1, 1)).isEqualTo(0xFF2F01);
        assertThat(panel.light(0, 0)).isZero();
        assertRefused(panel, text("P6\n2 1\n255\n") + " FF 80 00", "promises");
        assertRefused(panel, text("P6\n1 1\n255\n") + " FF 80 00 " + text("\n0 0 1\n"), "layer");
        assertRefused(panel, "FF 80 00", "P6");
    }

    @Test
    void theWireRunsAsAMakerWouldLayIt() {
        DisplaySettings small = DisplaySettings.of(DisplayType.WS2812, 3, 2);
        Wiring snake = Wiring.of(new Route(Corner.BOTTOM_RIGHT, Lines.COLUMNS, true));

        assertThat(path(small)).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(path(small.withRotation(90))).containsExactly(3, 0, 4, 1, 5, 2);
        assertThat(path(small.withWiring(snake))).containsExactly(5, 2, 1, 4, 3, 0);
        assertThat(path(small.withWiring(snake.withSkips(1, 1)))).containsExactly(-1, 5, 2, -1, 1, 4, -1, 3, 0);
        assertThat(path(small.withWiring(Wiring.DEFAULT.withTiles(new Tiles(3, 1, Route.DEFAULT, true)))))
                .containsExactly(0, 1, 2, 5, 4, 3);
        assertThat(path(small.withWiring(Wiring.ofMap(List.of(3, -1, -1, 0, -1, 1)))))
                .containsExactly(3, 5, -1, 0);
    }

    private static int[] path(DisplaySettings hardware) {
        return Panel.of(hardware).wirePath().stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static Panel panel(DisplayType type, int width, int height) {
        return Panel.of(DisplaySettings.of(type, width, height));
    }

    private static void send(Panel panel, String hex) throws IOException {
        byte[] bytes = HexFormat.ofDelimiter(" ").parseHex(hex);
        panel.send(bytes, bytes.length);
    }

    private static void assertRefused(Panel panel, String hex, String cause) {
        assertThatThrownBy(() -> send(panel, hex))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    private static String text(String ascii) {
        return HexFormat.ofDelimiter(" ").formatHex(ascii.getBytes(StandardCharsets.US_ASCII));
    }
}
