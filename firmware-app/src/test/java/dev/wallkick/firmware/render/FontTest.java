package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.canvas;
import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FontTest {
    private static final String CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:;!'\"?-+=_*/%()<>#";

    @ParameterizedTest
    @ValueSource(ints = {5, 7, 14})
    void everyCharacterHasAGlyphOfItsOwn(int height) {
        List<String> pictures = new ArrayList<>();
        for (int index = 0; index < CHARACTERS.length(); index++) {
            String character = CHARACTERS.substring(index, index + 1);
            assertThat(Font.largest(character, 14, height).glyph(character, 0).height())
                    .isEqualTo(height);
            pictures.add(written(character, 14, height, 0));
        }
        assertThat(pictures).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"08", "68", "98", "38", "56", "59", "0O", "8B", "5S", "2Z", "MN", "UV", "VY", "HN"})
    void lookalikesDifferByMoreThanAPixelAtEverySize(String pair) {
        for (int height : new int[] {5, 7, 10}) {
            assertThat(distance(pair.substring(0, 1), pair.substring(1), 7, height))
                    .as("%d high", height)
                    .isGreaterThan(1);
        }
    }

    /** Every face that has digits, by the box that selects it. */
    @ParameterizedTest
    @CsvSource({"3, 5, 2", "4, 7, 3", "5, 7, 3", "7, 10, 4", "10, 14, 12", "14, 20, 16"})
    void digitsKeepTheirDistance(int width, int height, int least) {
        for (int one = 0; one < 10; one++) {
            for (int other = 0; other < one; other++) {
                assertThat(distance("" + one, "" + other, width, height))
                        .as("%d and %d", one, other)
                        .isGreaterThanOrEqualTo(least);
            }
        }
    }

    /** These were, or could be, taken for each other across a room. */
    @ParameterizedTest
    @ValueSource(
            strings = {"08", "28", "06", "09", "17", "38", "39", "49", "56", "58", "59", "68", "69", "5S", "0O", "8B"})
    void smallDigitsDifferInOutline(String pair) {
        assertThat(distance(pair.substring(0, 1), pair.substring(1), 3, 5)).isGreaterThan(2);
    }

    private static long distance(String one, String other, int width, int height) {
        String first = written(one, width, height, 0);
        String second = written(other, width, height, 0);
        return IntStream.range(0, first.length())
                .filter(index -> first.charAt(index) != second.charAt(index))
                .count();
    }

    @Test
    void lettersWithSlopesAreNeverNarrowed() {
        assertThat(Font.fits("MNVW", 23)).isTrue();
        assertThat(Font.fits("MNVW", 22)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "123, 31, 10, 10, 23",
        "33552, 31, 10, 7, 29",
        "203304, 31, 10, 7, 29",
        "83455110, 31, 10, 5, 31",
        "834551100, 31, 10, 0, 31",
        "WIN, 60, 10, 7, 15",
        "WIN, 60, 20, 14, 30",
        "1:05.2, 80, 20, 20, 74",
        "150, 9, 5, 5, 9"
    })
    void textTakesTheLargestFaceThatFits(String text, int width, int height, int heightUsed, int widthUsed) {
        assertThat(Font.heightIn(text, width, height)).isEqualTo(heightUsed);
        assertThat(Font.widthIn(text, width, height)).isEqualTo(widthUsed);
    }

    @Test
    void writingNeverLeavesItsBox() {
        for (String text : List.of("7", "1069", "83455110", "GAME OVER")) {
            for (int width = 3; width < 70; width += 3) {
                for (int height = 5; height < 46; height += 4) {
                    Canvas canvas = canvas(72, 48);
                    Box box = new Box(1, 1, width, height);
                    canvas.write(text, box, Colours.WHITE, 47);
                    assertThat(Pictures.count(canvas, box, Colours.WHITE))
                            .isPositive()
                            .isEqualTo(Pictures.count(canvas, new Box(0, 0, 72, 48), Colours.WHITE));
                }
            }
        }
    }

    @Test
    void onlyTextThatCannotFitScrolls() {
        assertThat(written("2069", 15, 5, 50)).isEqualTo(written("2069", 15, 5, 0));
        assertThat(written("2069", 14, 5, 50)).isNotEqualTo(written("2069", 14, 5, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "8345511, 27, 8345511",
        "8345511, 23, 8345K",
        "8345511, 15, 8.3M",
        "8345511, 9, 8M",
        "33552, 15, 33K",
        "1069, 13, 1069",
        "1069, 9, 1K",
        "250, 9, 250"
    })
    void countIsMarkedAsCutOrLeftWholeToScroll(long value, int width, String expected) {
        assertThat(new Text().countWithin(value, width)).hasToString(expected);
    }

    private static String written(String text, int width, int height, int ticks) {
        Canvas canvas = canvas(width, height);
        canvas.writeLeft(text, 0, 0, width, height, Colours.WHITE, ticks);
        return lit(canvas);
    }
}
