package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapFileTest {
    private static List<Integer> parse(String text) throws Exception {
        return MapFile.parse("m.json", text, 2);
    }

    @Test
    void aMapThatStatesAnotherWidthThanThePanelsIsRefused() {
        assertThatThrownBy(() -> parse("{\"width\": 4, \"map\": [0, 1, 2, 3]}"))
                .hasMessageStartingWith("m.json:1: width: the map is 4 wide here, and the panel is 2.");
        assertThatThrownBy(() -> parse("{\"width\": null, \"map\": [0, 1]}"))
                .hasMessageContaining("is not a width")
                .hasMessageNotContaining("wide");
        assertThatThrownBy(() -> parse("[[0, 1],\n[2]]")).hasMessageStartingWith("m.json:2: map: the map is 1 wide");
    }

    @Test
    void theExampleSpiralsInFromTheTopLeft() throws Exception {
        assertThat(MapFile.read(Path.of("../examples/maps/spiral-8x16.json"), 8))
                .hasSize(128)
                .startsWith(0, 1, 2, 3, 4, 5, 6, 7, 43, 44)
                .endsWith(29, 28, 27, 26, 25, 24, 23, 22);
    }

    @Test
    void wledsFormABareListAndRowsAllReadAlike() throws Exception {
        assertThat(parse("{\"n\": \"mine\", \"Map\": [2, -1, \"0\", 1]}"))
                .containsExactly(2, -1, 0, 1)
                .isEqualTo(parse("[2, -1, 0, 1]"))
                .isEqualTo(parse("[[2, -1], [0, 1],]"));
    }

    @Test
    void everyBadPlaceIsNamedWithItsLine() {
        assertThatThrownBy(() -> parse("[0, 1,\n 1, -2,\n x]")).hasMessageStartingWith("m.json:3:");
        assertThatThrownBy(() -> parse("[0, 1,\n 1, -2]")).hasMessage("""
                m.json:2: map[2]: LED 1 already has a place, at line 1. Give each LED one place.
                m.json:2: map[3]: "-2" is not an LED, or -1 for none. Use a whole number from -1 to 65535.""");
        assertThatThrownBy(() -> parse("{\"map\": []}")).hasMessageContaining("not a list of LEDs");
    }

    @Test
    void theLargestPanelFitsAndMuchMoreDoesNot() throws Exception {
        String largest = IntStream.range(0, 256 * 128).boxed().toList().toString();
        assertThat(parse(largest)).hasSize(256 * 128);
        assertThatThrownBy(() -> parse("[" + "-1,".repeat(100_000) + "]")).hasMessageContaining("too many values");
    }

    @Test
    void wledsGapFileGetsOneDiagnosisThatNamesIt() throws Exception {
        assertThatThrownBy(() -> parse("[" + "1, 1, 0, -1,\n".repeat(50) + "]"))
                .hasMessage("m.json:1: this holds only -1, 0 and 1, so it is one of WLED's gap files and not a map."
                        + " Give each place its LED's number, as in WLED's ledmap.json.");
        assertThat(parse("[1, -1, -1, 0]")).containsExactly(1, -1, -1, 0);
    }
}
