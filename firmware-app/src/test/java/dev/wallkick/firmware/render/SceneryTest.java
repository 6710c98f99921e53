package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.count;
import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Frame;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneryTest {
    @ParameterizedTest
    @CsvSource({"128,64", "128,128", "256,128"})
    void eachLevelHasABackdropOfItsOwnThatIsDimAndStaysOutOfTheField(int width, int height) {
        Set<Integer> backdrops = new HashSet<>();
        for (int level = 1; level <= 12; level++) {
            Scene scene = Scene.at(width, height, Modes.ENDLESS, level, "", "");
            Canvas canvas = scene.draw();
            Box field = scene.layout.field(0);
            Box middle = field.rows(field.height() / 4, field.height() / 2);
            assertThat(count(canvas, middle, Colours.BLACK)).isEqualTo(middle.width() * middle.height());
            assertThat(meanDuty(canvas.frame())).isBetween(0.005, 0.04);
            backdrops.add(bottomEdge(canvas));
        }
        assertThat(backdrops).hasSize(12);
    }

    @Test
    void newLevelWipesInFromTheBottom() {
        Scene scene = Scene.at(128, 64, Modes.ENDLESS, 1, "#########.\n".repeat(13), "III");
        Canvas first = scene.draw();
        Canvas second = Scene.at(128, 64, Modes.ENDLESS, 2, "", "").draw();
        // A view that is told of no clear has no effects over its scenery.
        MatchView view = new MatchView(scene.layout, LookSettings.DEFAULTS, scene.match);
        scene.dropInWell().awaitPiece().dropInWell().awaitPiece().dropInWell();
        Canvas midway = afterTwentyTicks(view);
        assertThat(bottomEdge(midway)).isEqualTo(bottomEdge(second));
        assertThat(midway.frame().get(0, 0)).isEqualTo(first.frame().get(0, 0));
        assertThat(afterTwentyTicks(view).frame().get(0, 0))
                .isEqualTo(second.frame().get(0, 0))
                .isNotEqualTo(first.frame().get(0, 0));
    }

    private static Canvas afterTwentyTicks(MatchView view) {
        for (int tick = 0; tick < 20; tick++) {
            view.tick();
        }
        Canvas canvas = Pictures.canvas(128, 64);
        view.draw(canvas);
        return canvas;
    }

    @Test
    void withoutEffectsThereIsNoBackdropAndTheBrightnessIsTheCallers() {
        LookSettings calm = new LookSettings(Themes.STANDARD, false, true, 12, false);
        Canvas canvas = Pictures.canvas(128, 64);
        canvas.frame().setBrightness(30);
        Scene.marathon(128, 64, calm, Handling.NORMAL, "", "").view.draw(canvas);
        assertThat(lit(canvas, new Box(0, 0, 16, 16))).doesNotContain("#");
        assertThat(canvas.frame().brightness()).isEqualTo(30);
    }

    private static int bottomEdge(Canvas canvas) {
        int hash = 0;
        for (int y = canvas.height() - 16; y < canvas.height(); y++) {
            hash = 31 * (31 * hash + canvas.frame().get(0, y)) + canvas.frame().get(canvas.width() - 1, y);
        }
        return hash;
    }

    /** The share of the current that the panel would draw if it were all white. */
    private static double meanDuty(Frame frame) {
        double[] duties = new double[256];
        Arrays.setAll(duties, value -> Math.pow(value / 255.0, Colours.GAMMA));
        double sum = 0;
        for (int index = 0; index < frame.width() * frame.height(); index++) {
            int rgb = frame.get(index);
            sum += duties[rgb >> 16] + duties[rgb >> 8 & 0xFF] + duties[rgb & 0xFF];
        }
        return sum / (3 * frame.width() * frame.height());
    }
}
