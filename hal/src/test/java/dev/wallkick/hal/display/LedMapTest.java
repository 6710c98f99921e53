package dev.wallkick.hal.display;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedMapTest {
    private static final Route SNAKE = new Route(Corner.TOP_LEFT, Lines.ROWS, true);

    @Test
    void allSixteenRoutesDifferAndGiveEachPixelItsOwnLed() {
        Set<List<Integer>> tables = new HashSet<>();
        for (Route route : Route.all()) {
            LedMap map = new LedMap(strip(10, 20, Wiring.of(route)));
            List<Integer> leds =
                    IntStream.range(0, 200).mapToObj(pixel -> map.leds[pixel]).toList();

            assertThat(leds.stream().sorted().toList())
                    .isEqualTo(IntStream.range(0, 200).boxed().toList());
            tables.add(leds);
        }
        assertThat(tables).hasSize(16);
    }

    @Test
    void columnsSnakingFromTheBottomRightAreNotMirrored() {
        LedMap map = new LedMap(strip(10, 20, Wiring.of(new Route(Corner.BOTTOM_RIGHT, Lines.COLUMNS, true))));

        assertThat(map.leds[19 * 10 + 9]).isZero();
        assertThat(map.leds[9]).isEqualTo(19);
        assertThat(map.leds[8]).isEqualTo(20);
    }

    @Test
    void routesStartInTheirCorner() {
        assertThat(grid(strip(3, 2, Wiring.DEFAULT))).isEqualTo("0 1 2 / 3 4 5");
        assertThat(grid(strip(3, 2, Wiring.of(SNAKE)))).isEqualTo("0 1 2 / 5 4 3");
        assertThat(grid(strip(3, 2, Wiring.of(new Route(Corner.TOP_RIGHT, Lines.COLUMNS, false)))))
                .isEqualTo("4 2 0 / 5 3 1");
        assertThat(grid(strip(3, 2, Wiring.of(new Route(Corner.BOTTOM_LEFT, Lines.ROWS, true)))))
                .isEqualTo("5 4 3 / 0 1 2");
    }

    @Test
    void rotationTurnsThePictureClockwise() {
        DisplaySettings plain = strip(3, 2, Wiring.DEFAULT);

        assertThat(grid(plain.withRotation(90))).isEqualTo("1 3 5 / 0 2 4");
        assertThat(grid(plain.withRotation(180))).isEqualTo("5 4 3 / 2 1 0");
        assertThat(grid(plain.withRotation(270))).isEqualTo("4 2 0 / 5 3 1");
    }

    @Test
    void spareLedsLieBetweenLinesAndNotAfterTheLast() {
        DisplaySettings settings = strip(3, 3, Wiring.of(SNAKE).withSkips(2, 1));

        assertThat(grid(settings)).isEqualTo("2 3 4 / 8 7 6 / 10 11 12");
        assertThat(settings.ledCount()).isEqualTo(13);
    }

    @Test
    void tilesFollowTheirOwnRoute() {
        assertThat(grid(strip(4, 4, Wiring.DEFAULT.withTiles(new Tiles(2, 2, SNAKE, false)))))
                .isEqualTo("0 1 4 5 / 2 3 6 7 / 12 13 8 9 / 14 15 10 11");
        assertThat(grid(strip(4, 4, Wiring.DEFAULT.withTiles(new Tiles(2, 2, SNAKE, true)))))
                .isEqualTo("0 1 4 5 / 2 3 6 7 / 15 14 11 10 / 13 12 9 8");
    }

    @Test
    void aMapMayLeaveOutPixelsAndLeds() {
        DisplaySettings settings = strip(2, 2, Wiring.ofMap(List.of(7, -1, 0, 3)));

        assertThat(grid(settings)).isEqualTo("7 -1 / 0 3");
        assertThat(settings.ledCount()).isEqualTo(8);
    }

    private static DisplaySettings strip(int width, int height, Wiring wiring) {
        return DisplaySettings.of(DisplayType.WS2812, width, height).withWiring(wiring);
    }

    private static String grid(DisplaySettings settings) {
        LedMap map = new LedMap(settings);
        StringJoiner grid = new StringJoiner(" ");
        for (int pixel = 0; pixel < map.leds.length; pixel++) {
            grid.add((pixel > 0 && pixel % settings.width() == 0 ? "/ " : "") + map.leds[pixel]);
        }
        return grid.toString();
    }
}
