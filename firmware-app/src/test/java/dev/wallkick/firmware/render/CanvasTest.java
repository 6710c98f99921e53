package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.canvas;
import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import org.junit.jupiter.api.Test;

class CanvasTest {
    @Test
    void noTwoButtonsShareASign() {
        assertThat(Button.values())
                .extracting(button -> picture(Icon.of(button)))
                .doesNotHaveDuplicates();
    }

    @Test
    void smallLettersAreCapitalsAndStrangersAreQuestionMarks() {
        Canvas canvas = canvas(11, 5);
        canvas.text("h\u00e9\u0007", 0, 0, Colours.WHITE, 1);
        assertThat(lit(canvas)).isEqualTo("""
                #.#.##..##.
                #.#...#...#
                ###..#...#.
                #.#........
                #.#..#...#.
                """);
    }

    @Test
    void longLabelRestsThenScrollsInsideItsWidthAndComesRound() {
        String start = label(0);
        assertThat(start).startsWith("..#....##...\n");
        assertThat(label(30)).isEqualTo(start);
        assertThat(label(35)).startsWith("......##....\n");
        assertThat(label(Canvas.scrollTicks("LOT", 8))).isEqualTo(start);
    }

    @Test
    void monoPixelsAreFullyOnOrOff() {
        Canvas canvas = new Canvas(new Frame(2, 1), true);
        for (String name : Themes.NAMES) {
            canvas.pixel(0, 0, Themes.shipped(name).dim());
            canvas.pixel(1, 0, Themes.shipped(name).faint());
            assertThat(canvas.frame().get(0)).isEqualTo(Colours.WHITE);
            assertThat(canvas.frame().get(1)).isEqualTo(Colours.BLACK);
        }
    }

    @Test
    void cellsAreBevelledFromThreePixels() {
        Canvas canvas = canvas(5, 3);
        canvas.block(0, 0, 2, 0x00C000);
        canvas.block(2, 0, 3, 0x00C000);
        assertThat(Pictures.count(canvas, new Box(0, 0, 2, 2), 0x00C000)).isEqualTo(4);
        assertThat(canvas.frame().get(3, 1)).isEqualTo(0x00C000);
        assertThat(canvas.frame().get(4, 1)).isEqualTo(canvas.frame().get(3, 2)).isBetween(0x004000, 0x00A000);
    }

    @Test
    void halfDutyIsHalfTheLight() {
        double light = Math.pow((Colours.duty(Colours.WHITE, 50) & 0xFF) / 255.0, Colours.GAMMA);
        assertThat(light).isBetween(0.49, 0.51);
    }

    private static String label(int ticks) {
        Canvas canvas = canvas(12, 5);
        canvas.label("LOT", 2, 0, 8, Colours.WHITE, 1, ticks);
        return lit(canvas);
    }

    private static String picture(Icon icon) {
        Canvas canvas = canvas(5, 5);
        canvas.icon(icon, 0, 0, Colours.WHITE);
        return lit(canvas);
    }
}
