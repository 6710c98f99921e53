package dev.wallkick.sim.chip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Light;
import java.io.IOException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Gamma, brightness and the current budget, judged by the light that comes out. */
class PanelLightTest {
    /** The duty of the standard pieces, and of the darkest colour-blind one. */
    private static final int[] PIECES = {0x00C8C8, 0xFFD200, 0xAA00C8, 0x00AA00, 0xE60000, 0x0018FF, 0xFF4600, 0x004628
    };

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MAX7219")
    void gammaIsAppliedExactlyOnceAndBrightnessIsAShareOfDuty(DisplayType type) throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(type, 1, 1));
        driven.fill(0x808080);
        driven.show();
        assertThat(driven.panel.light(0, 0)).isEqualTo(type == DisplayType.HUB75 ? 0x2F2F2F : 0x383838);

        driven.fill(0xFFFFFF);
        driven.frame.setBrightness(20);
        driven.show();
        assertThat(driven.panel.light(0, 0)).isEqualTo(0x333333);
    }

    @Test
    void gammaCanBeChanged() throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(DisplayType.DDP, 1, 1)
                .withLight(new Light(ColourOrder.RGB, 1.0, 50, Light.DEFAULT_BUDGET)));
        driven.fill(0x804020);
        driven.show();

        assertThat(driven.panel.light(0, 0)).isEqualTo(0x804020);
    }

    @ParameterizedTest
    @EnumSource
    void brightnessZeroIsDark(DisplayType type) throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(type, 8, 8));
        driven.fill(0xFFFFFF);
        driven.frame.setBrightness(0);
        driven.show();

        assertThat(driven.panel.milliamps()).isEqualTo(driven.panel.hardware().idleMilliamps());
        assertThat(driven.panel.light(0, 0)).isZero();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MAX7219")
    void ghostAndWallsSurviveEveryBrightnessAndNothingEverGetsDarker(DisplayType type) throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(type, 8, 10));
        // The white rows bring the budget into force part of the way up.
        driven.fill(0xFFFFFF);
        for (int x = 0; x < PIECES.length; x++) {
            driven.frame.set(x, 0, encoded(PIECES[x], 1));
            driven.frame.set(x, 1, encoded(PIECES[x], 0.12));
            driven.frame.set(x, 2, encoded(0xFFFFFF, 0.06));
        }
        int[] before = new int[PIECES.length * 3];
        for (int brightness = 1; brightness <= 100; brightness++) {
            driven.frame.setBrightness(brightness);
            driven.show();
            for (int pixel = 0; pixel < before.length; pixel++) {
                int now = sum(driven.panel.rgb(pixel % 8, pixel / 8));
                assertThat(now)
                        .as("pixel %d at %d%%", pixel, brightness)
                        .isGreaterThanOrEqualTo(Math.max(1, before[pixel]));
                before[pixel] = now;
            }
            for (int x = 0; x < PIECES.length; x++) {
                assertThat(before[8 + x]).as("ghost %d at %d%%", x, brightness).isLessThan(before[x]);
            }
        }
    }

    @Test
    void aDimGhostKeepsItsHue() throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(DisplayType.WS2812, 2, 1));
        driven.frame.set(0, 0, encoded(0x0018FF, 0.12));
        driven.frame.set(1, 0, encoded(0xFFD200, 0.12));
        driven.frame.setBrightness(1);
        driven.show();

        assertThat(driven.panel.light(0, 0)).isEqualTo(0x000001);
        assertThat(driven.panel.light(1, 0)).isEqualTo(0x010100);
    }

    @ParameterizedTest
    @EnumSource
    void noFrameExceedsTheBudget(DisplayType type) throws IOException {
        SplittableRandom random = new SplittableRandom(11);
        DisplaySettings settings = DisplaySettings.of(type, 8, 16);
        // A MAX7219 has no intensity below a thirty-second.
        int leastSpare = type.isMono() ? 20 : 1;
        for (int trial = 0; trial < 40; trial++) {
            int budget = settings.idleMilliamps() + leastSpare + random.nextInt(1 << random.nextInt(11));
            DrivenPanel driven = new DrivenPanel(settings.withMaxMilliamps(budget));
            for (int patch = 0; patch < 12; patch++) {
                driven.frame.fill(random.nextInt(8), random.nextInt(16), 6, 6, random.nextInt(1 << 24));
            }
            driven.frame.setBrightness(random.nextInt(1, 101));
            driven.show();

            assertThat(driven.panel.milliamps()).isLessThanOrEqualTo(budget);
        }
    }

    @Test
    void aWhiteWallUsesItsDefaultBudgetAndNoMore() throws IOException {
        DisplaySettings wall = DisplaySettings.of(DisplayType.WS2812, 10, 20);

        assertThat(whiteMilliamps(wall)).isBetween(1150, 1200);
        assertThat(whiteMilliamps(wall.withMaxMilliamps(Light.NO_BUDGET))).isEqualTo(12_200);
        assertThat(whiteMilliamps(DisplaySettings.of(DisplayType.MAX7219, 32, 8)))
                .isBetween(950, 1032);
    }

    @Test
    void aBackdropTooLargeForTheDefaultBudgetGoesOutBeforeThePieces() throws IOException {
        DisplaySettings settings = DisplaySettings.of(DisplayType.APA102, 128, 64);
        DrivenPanel driven = new DrivenPanel(settings);
        driven.fill(0x004040);
        driven.frame.fill(60, 10, 6, 6, 0xFFE900);
        driven.show();

        assertThat(driven.panel.light(60, 10)).isNotZero();
        assertThat(driven.panel.light(0, 0)).isZero();
        assertThat(driven.panel.milliamps()).isLessThanOrEqualTo(settings.budgetMilliamps());
    }

    private static int whiteMilliamps(DisplaySettings settings) throws IOException {
        DrivenPanel driven = new DrivenPanel(settings);
        driven.fill(0xFFFFFF);
        driven.show();
        return driven.panel.milliamps();
    }

    private static int encoded(int duty, double share) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (int) Math.round(255 * Math.pow((duty >> shift & 0xFF) * share / 255, 1 / 2.2)) << shift;
        }
        return rgb;
    }

    private static int sum(int rgb) {
        return (rgb >> 16) + (rgb >> 8 & 0xFF) + (rgb & 0xFF);
    }
}
