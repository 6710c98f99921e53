package dev.wallkick.hal.hub75;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.Hub75Board;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelsTest {
    private static final String HAT = "--led-gpio-mapping=adafruit-hat --led-cols=64 --led-rows=32 ";

    @Test
    void theServersFlagsDescribeThePanels() throws Exception {
        String flags = "--led-chain=2  --led-panel-type=fm6127 --led-rgb-sequence=RBG --led-multiplexing=0"
                + " --led-no-hardware-pulse --led-slowdown-gpio=1 --led-slowdown-gpio=7";
        assertThat(Panels.parse(HAT + flags, 3))
                .isEqualTo(new Panels(Hub75Board.ADAFRUIT_HAT, 64, 32, 2, 1, "", 7, StartUp.FM6127, ColourOrder.RBG));
    }

    @Test
    void aFasterPiIsSlowedMore() throws Exception {
        assertThat(Panels.parse(HAT, 3).slowdown()).isEqualTo(2);
        assertThat(Panels.parse(HAT, 5).slowdown()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --led-multiplexing=3                      | --led-multiplexing=3 is for multiplexed panels
            --led-row-addr-type=1                     | --led-row-addr-type=1 is for panels that address
            --led-panel-type=ICN2053                  | --led-panel-type=ICN2053 is not one of
            --led-rows=40                             | 40 rows
            --led-parallel=2                          | --led-parallel=2 is not from 1 to 1
            --led-slowdown-gpio=-1                    | is not from 0 to 10
            --led-inverse                             | --led-inverse is only for the server
            --led-pixel-mapper=Remap:64,64            | Remap:64,64 is not U-mapper
            --led-pixel-mapper=Rotate:45              | multiple of 90
            --led-pixel-mapper=Mirror:X               | H or V
            --led-pixel-mapper=U-mapper --led-chain=3 | an even number of panels in a chain, not 3
            """)
    void whatItCannotDriveIsRefusedByName(String flags, String cause) {
        assertThatThrownBy(() -> Panels.parse(HAT + flags, 4))
                .isInstanceOf(UnsupportedPanelException.class)
                .hasMessageContaining(cause);
    }

    /** The chain is two panels of 32x16, and so 64 LEDs long. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Rotate:90           | 16 | 64 | 63 |  0
            rotate:-90          | 16 | 64 |  0 | 15
            Mirror              | 64 | 16 | 63 |  0
            Mirror:v            | 64 | 16 |  0 | 15
            U-mapper            | 32 | 32 | 32 |  0
            U-mapper;Rotate:180 | 32 | 32 |  0 |  0
            V-mapper            | 32 | 32 |  0 |  0
            V-mapper:Z          | 32 | 32 | 31 | 15
            """)
    void aMapperUsesEveryLedOnce(String mapper, int width, int height, int cornerX, int cornerY) throws Exception {
        Mapping mapping = Panels.parse("--led-rows=16 --led-chain=2 --led-pixel-mapper=" + mapper, 4)
                .mapping();
        assertThat(new int[] {mapping.width(), mapping.height(), mapping.place().applyAsInt(0, 0)})
                .containsExactly(width, height, cornerY * 64 + cornerX);
        assertThat(IntStream.range(0, 1024)
                        .map(pixel -> mapping.place().applyAsInt(pixel % width, pixel / width))
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, 1024).toArray());
    }

    @Test
    void theFiguresFileHasThisForm() {
        String text = "version 1\nrefresh_hz 00000205\nlongest_overrun_us 00005120\nreal_time true\ncore 3\n";
        Figures figures = new Figures(205, 5120, true, 3);
        assertThat(figures.text()).isEqualTo(text);
        assertThat(Figures.parse(text.trim())).contains(figures);
        assertThat(Figures.parse(text.replace("version 1", "version 2"))).isEmpty();
    }
}
