package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Frame;
import org.junit.jupiter.api.Test;

class SideViewTest {
    private final SideView view = new SideView();
    private final Match match =
            Scene.marathon(10, 20, Scene.T_SLOT, "TOJIL").spinDouble().awaitPiece().match;

    @Test
    void monoStripShowsLevelScoreAndQueue() {
        Canvas canvas = new Canvas(new Frame(32, 8), true);
        view.drawMatch(canvas, Themes.STANDARD, match);
        assertThat(match.game(0).stats().score()).isEqualTo(1217);
        assertThat(lit(canvas)).isEqualTo("""
                .#................#..##...#..###
                ##...............##....#.##....#
                .#................#...#...#...#.
                .#................#..#....#...#.
                ###..............###.###.###..#.
                ................................
                #.....####....#.................
                ###.........###.................
                """);
    }

    @Test
    void levelThatWouldRunIntoTheScoreTakesTurnsWithIt() {
        Scene scene = Scene.at(10, 20, Modes.ENDLESS, 99, "#########.\n".repeat(4), "I")
                .dropInWell();
        long score = scene.game().stats().score();
        assertThat(score).isBetween(100_000L, 999_999L);
        Canvas canvas = Pictures.canvas(32, 8);
        view.drawMatch(canvas, Themes.STANDARD, scene.match);
        assertThat(Pictures.read(canvas, new Box(0, 0, 32, 5))).isEqualTo(Long.toString(score));
        while (scene.match.ticks() < 480) {
            scene.ticks(1);
        }
        view.drawMatch(canvas, Themes.STANDARD, scene.match);
        assertThat(Pictures.read(canvas, new Box(0, 0, 32, 5))).isEqualTo("LEVEL99");
    }

    @Test
    void everySizeShowsTheNextPieceAndTheScore() {
        Theme theme = Themes.STANDARD;
        for (int width = 8; width <= 128; width += 4) {
            for (int height = 8; height <= 64; height += 4) {
                Canvas canvas = Pictures.canvas(width, height);
                view.drawMatch(canvas, theme, match);
                Box all = new Box(0, 0, width, height);
                assertThat(Pictures.count(canvas, all, theme.piece('J')))
                        .as("%dx%d", width, height)
                        .isGreaterThan(3);
                assertThat(Pictures.count(canvas, all, theme.text()))
                        .as("%dx%d", width, height)
                        .isPositive();
            }
        }
    }

    @Test
    void idleAlternatesTitleAndBestScoreIfThereIsOne() {
        assertThat(idle(4200, 0)).isEqualTo(words("WALLKICK"));
        assertThat(idle(42, 250)).isEqualTo(words("BEST 42"));
        assertThat(idle(0, 250)).isEqualTo(words("WALLKICK"));
    }

    private String idle(long best, int ticks) {
        Canvas canvas = Pictures.canvas(32, 8);
        view.drawIdle(canvas, Themes.STANDARD, best, ticks);
        return lit(canvas);
    }

    private static String words(String text) {
        Canvas canvas = Pictures.canvas(32, 8);
        canvas.write(text, 0, 0, 32, 8, Colours.WHITE, 0);
        return lit(canvas);
    }
}
