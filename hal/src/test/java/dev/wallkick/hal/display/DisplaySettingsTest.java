package dev.wallkick.hal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisplaySettingsTest {
    private static final DisplaySettings WALL = DisplaySettings.of(DisplayType.WS2812, 10, 20);
    private static final DisplaySettings CHAIN = DisplaySettings.of(DisplayType.MAX7219, 32, 8);
    private static final DisplaySettings HUB75 = DisplaySettings.of(DisplayType.HUB75, 64, 64);

    @Test
    void defaultsAreSoundAndNameNoHost() {
        for (DisplayType type : DisplayType.values()) {
            DisplaySettings settings = DisplaySettings.of(type, 16, 32);

            assertThat(settings.problems()).isEmpty();
            assertThat(settings.connection().host()).isEmpty();
        }
    }

    @Test
    void onlyLedsOnSpiHaveABudgetByDefault() {
        assertThat(WALL.idleMilliamps()).isEqualTo(200);
        assertThat(WALL.budgetMilliamps()).isEqualTo(1200);
        assertThat(CHAIN.budgetMilliamps()).isEqualTo(1032);
        assertThat(HUB75.budgetMilliamps()).isEqualTo(Light.NO_BUDGET);
        assertThat(DisplaySettings.of(DisplayType.DDP, 16, 16).budgetMilliamps())
                .isEqualTo(Light.NO_BUDGET);
    }

    @Test
    void eachProblemBlamesOneKey() {
        assertThat(keys(WALL.withRotation(45))).containsExactly("rotation");
        assertThat(keys(WALL.withMaxMilliamps(200))).containsExactly("max_milliamps");
        assertThat(keys(WALL.withMaxMilliamps(201))).isEmpty();
        assertThat(keys(WALL.withSpi(2, 0))).containsExactly("spi_bus");
        assertThat(keys(WALL.withSpi(0, 2))).containsExactly("spi_chip_select");
        assertThat(keys(WALL.withSpi(1, 2))).isEmpty();
        assertThat(keys(WALL.withConnection(clock(2_400_000)))).containsExactly("spi_hertz");
        assertThat(keys(CHAIN.withConnection(clock(16_000_000)))).containsExactly("spi_hertz");
        assertThat(keys(WALL.withWiring(Wiring.DEFAULT.withSkips(0, 5000)))).containsExactly("skip_per_turn");
        assertThat(keys(DisplaySettings.of(DisplayType.MAX7219, 10, 20))).containsExactly("width", "height");
        assertThat(keys(CHAIN.withModules(new Modules(Route.DEFAULT, false, 1, false))))
                .containsExactly("module_rotation");
    }

    @Test
    void tilesMustFillThePanelsOwnGrid() {
        DisplaySettings tiled = WALL.withWiring(Wiring.DEFAULT.withTiles(new Tiles(5, 4, Route.DEFAULT, false)));

        assertThat(keys(tiled)).isEmpty();
        assertThat(keys(tiled.withRotation(90))).containsExactly("tile_height");
    }

    @Test
    void aBadMapIsRefusedWithItsCause() {
        assertThat(mapProblem(0, 1)).startsWith("the map has 2 entries for 3 pixels.");
        assertThat(mapProblem(0, 1, 1)).startsWith("LED 1 is in the map twice.");
        assertThat(mapProblem(0, 1, -2)).startsWith("there is no LED -2.");
        assertThat(mapProblem(0, 1, Integer.MAX_VALUE)).startsWith("there is no LED 2147483647.");
        assertThat(mapProblem(-1, -1, -1)).startsWith("the map has no LED.");
    }

    @Test
    void unsoundSettingsOpenNoLink() {
        MockPlatform platform = new MockPlatform();

        assertThatThrownBy(() -> Displays.open(WALL.withRotation(45), platform))
                .isInstanceOf(HardwareException.class)
                .hasMessage("rotation: 45 is not a quarter turn. Use 0, 90, 180 or 270.");
        assertThat(platform.spiHertz(0, 0)).isZero();
    }

    @Test
    void aDisplayTakesItsWholeBusOrBoard() {
        assertThat(WALL.pins()).containsOnlyKeys(7, 8, 9, 10, 11).containsEntry(10, "SPI0 data");
        assertThat(CHAIN.withSpi(1, 0).pins()).containsOnlyKeys(18, 19, 20, 21);
        assertThat(CHAIN.withSpi(1, 1).pins()).containsEntry(17, "SPI1 chip select 1");
        assertThat(HUB75.pins()).isEmpty();
        assertThat(HUB75.withConnection(new Connection(0, 0, 0, false, "", 1337, Hub75Board.ADAFRUIT_HAT))
                        .pins())
                .containsEntry(21, "HUB75 board (adafruit-hat)")
                .doesNotContainKeys(7, 8, 9, 10, 11, 18, 19, 25);
    }

    private static Connection clock(int hertz) {
        return new Connection(0, 0, hertz, false, "", 0, Hub75Board.NONE);
    }

    private static String mapProblem(Integer... map) {
        DisplaySettings settings = DisplaySettings.of(DisplayType.WS2812, 3, 1).withWiring(Wiring.ofMap(List.of(map)));
        assertThat(keys(settings)).containsExactly("map");
        return settings.problems().get(0).causeAndFix();
    }

    private static List<String> keys(DisplaySettings settings) {
        return settings.problems().stream().map(DisplaySettings.Problem::key).toList();
    }
}
