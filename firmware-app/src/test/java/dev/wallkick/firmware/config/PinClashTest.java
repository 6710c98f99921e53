package dev.wallkick.firmware.config;

import static dev.wallkick.firmware.config.Configs.WALL;
import static dev.wallkick.firmware.config.Configs.display;
import static dev.wallkick.firmware.config.Configs.errors;
import static dev.wallkick.firmware.config.Configs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PinClashTest {
    private static final String BONNET = display("hub75", 64, 64) + "host = \"panel\"\nboard = \"adafruit-hat\"\n";
    private static final String SCORE_STRIP = "[second_display]\ntype = \"max7219\"\nwidth = 32\nheight = 8\n";

    private static String onlyError(String text) {
        assertThat(errors(text)).hasSize(1);
        return errors(text).get(0);
    }

    @Test
    void aButtonOnAPinOfTheHub75BoardNamesBothUsersTheHeaderPinAndTheFreePins() {
        assertThat(onlyError(BONNET + "[gpio]\nleft = 21\nright = 25"))
                .isEqualTo("c.toml:8: gpio.left: GPIO 21 (header pin 40) is taken by the HUB75 board (adafruit-hat) of"
                        + " [display]. Use a free pin: 7 (header pin 26), 8 (24), 9 (21), 10 (19), 11 (23), 18 (12)"
                        + " or 19 (35).");
    }

    @Test
    void twoButtonsOnOnePinAreBothNamed() {
        assertThat(onlyError(WALL + "[gpio]\nleft = 5\n[gpio2]\nhold = 5"))
                .startsWith("c.toml:8: gpio2.hold: GPIO 5 (header pin 29) is taken by gpio.left (line 6). Use a free");
    }

    @Test
    void spiKeepsItsPinsOnBothBuses() {
        assertThat(onlyError(WALL + "[gpio]\nleft = 10")).contains("GPIO 10 (header pin 19) is taken by the SPI0 data");
        assertThat(onlyError(WALL + SCORE_STRIP + "spi_bus = 1\n[gpio]\nleft = 21"))
                .contains("the SPI1 clock of [second_display]");
    }

    @Test
    void aSwitchMayHaveWhatNoDisplayNeedsOfSpi0() throws Exception {
        String twoChains = display("max7219", 8, 32) + SCORE_STRIP + "spi_chip_select = 1\n[gpio]\n";
        assertThat(parse(WALL + "[gpio]\nleft = 9\nright = 7").toml()).contains("spi0-1cs,no_miso");
        assertThat(parse(twoChains + "left = 9").inputs().gpio()).hasSize(1);
        assertThat(onlyError(twoChains + "left = 7")).contains("chip select 1");
        assertThat(onlyError(WALL + "[gpio]\nleft = 9\nright = 9")).contains("is taken by gpio.left");
    }

    @Test
    void aWrongSizeDoesNotHideAClash() {
        assertThat(errors(display("ws2812", 4, 20) + "[gpio]\nleft = 10"))
                .hasSize(2)
                .last()
                .asString()
                .contains("SPI0");
    }

    @Test
    void theBuzzerNeedsAFreePwmPin() {
        assertThat(onlyError(WALL + "[gpio]\nleft = 12\n[sound]\nbuzzer = 12"))
                .endsWith(
                        "is taken by gpio.left (line 6). Use a free PWM pin: 13 (header pin 33), 18 (12) or 19 (35).");
        assertThat(onlyError(WALL + "[sound]\nbuzzer = 5")).contains("GPIO 5 (header pin 29) cannot make a tone");
    }

    @Test
    void aHeaderNumberTypedForABcmNumberIsTranslated() {
        assertThat(onlyError(WALL + "[gpio]\nleft = 29")).endsWith("Use BCM numbers: header pin 29 is GPIO 5.");
    }

    @Test
    void aStripSharesItsBusWithNothingWhicheverDisplayItIs() {
        assertThat(onlyError(WALL + SCORE_STRIP + "spi_chip_select = 1"))
                .contains("second_display.spi_bus: both displays are on SPI0, where ws2812 LEDs", "spi_bus = 1");
        assertThat(onlyError(display("max7219", 8, 32) + SCORE_STRIP.replace("max7219", "apa102")))
                .contains("where apa102 LEDs");
    }

    @Test
    void twoMax7219ChainsShareABusButNotAChipSelect() throws Exception {
        String both = display("max7219", 8, 32) + SCORE_STRIP;
        assertThat(onlyError(both)).contains("the same chip select on SPI0");
        assertThat(parse(both + "spi_chip_select = 1").secondDisplay()).isNotNull();
    }

    @Test
    void aSecondDisplayKeepsOffTheBoardAndTheAddressOfTheFirst() {
        assertThat(onlyError(BONNET + SCORE_STRIP + "spi_bus = 1")).contains("GPIO 20 (header pin 38) is taken by the");
        assertThat(onlyError(BONNET + SCORE_STRIP.replace("max7219", "hub75") + "host = \"PANEL\""))
                .contains("both displays have this host and port");
    }

    @Test
    void noPinIsCalledFreeWhileTheDisplayIsUnknown() {
        assertThat(Configs.errors(Configs.display("ws2821", 10, 20) + "[gpio]\nleft = 5\nright = 5"))
                .last()
                .asString()
                .endsWith("is taken by gpio.left (line 6). Use another pin.");
    }
}
