package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectsTest {
    private static final String WELL = "#########.\n";

    @ParameterizedTest
    @CsvSource({"10,20,false", "8,32,true", "20,40,false", "32,64,false", "32,64,true"})
    void eachEffectShowsIsUnlikeTheOthersAndIsBrief(int width, int height, boolean mono) {
        List<String> films = new ArrayList<>();
        for (Effect effect : Effect.values()) {
            Grid grid = Grid.of(Layout.of(width, height, mono, 1, false).seat(0));
            Backdrop backdrop = new Backdrop(grid, new Palette(LookSettings.DEFAULTS, mono), mono, false);
            Feat feat = new Feat();
            feat.earn(effect, true);
            feat.spin = Spin.FULL;
            feat.combo = 1;
            backdrop.start(feat);
            StringBuilder film = new StringBuilder();
            String last = "";
            for (int tick = 0; tick <= 100; tick++, backdrop.tick()) {
                Canvas canvas = new Canvas(new Frame(width, height), mono);
                backdrop.draw(canvas);
                last = lit(canvas);
                film.append(last);
            }
            assertThat(film.indexOf("#")).as(effect.name()).isNotNegative();
            assertThat(last).doesNotContain("#");
            films.add(film.toString());
        }
        assertThat(films).doesNotHaveDuplicates();
    }

    @Test
    void locksEarnTheirEffects() {
        Scene scene = Scene.marathon(10, 20, WELL.repeat(12), "III");
        assertThat(earned(scene.dropInWell())).containsExactly(Effect.QUAD);
        assertThat(earned(scene.awaitPiece().dropInWell()))
                .containsExactly(Effect.BACK_TO_BACK, Effect.QUAD, Effect.COMBO);
        assertThat(earned(scene.awaitPiece().dropInWell())).contains(Effect.PERFECT_CLEAR);
        assertThat(earned(Scene.marathon(10, 20, Scene.T_SLOT, "T").spinDouble()))
                .containsExactly(Effect.SPIN);
    }

    @Test
    void levelUpThatComesDuringTheRestIsShownAfterItAndAfterTheQuad() {
        Scene scene = Scene.marathon(64, 64, LookSettings.DEFAULTS, Scene.NO_DELAYS, WELL.repeat(17), "IIII");
        scene.dropInWell().dropInWell().dropInWell().dropInWell();
        int levelUpInk = Themes.STANDARD.good();
        assertThat(Pictures.count(scene.ticks(29 + Message.Kind.FEAT.ticks).draw(), scene.layout.field(0), levelUpInk))
                .isZero();
        assertThat(Pictures.count(scene.ticks(1).draw(), scene.layout.field(0), levelUpInk))
                .isPositive();
    }

    @Test
    void effectsCanBeSwitchedOff() {
        LookSettings calm = new LookSettings(Themes.STANDARD, false, true, 0, false);
        Scene lively = Scene.marathon(10, 20, WELL.repeat(4), "I").dropInWell().ticks(20);
        Scene plain = Scene.marathon(10, 20, calm, Handling.NORMAL, WELL.repeat(4), "I")
                .dropInWell()
                .ticks(20);
        Box belowPips = new Box(0, 4, 10, 16);
        assertThat(lit(lively.draw(), belowPips)).contains("#");
        assertThat(lit(plain.draw(), belowPips)).doesNotContain("#");
    }

    @Test
    void lostGameTurnsToAshFromTheFloorAndSettles() {
        Scene scene = Scene.marathon(10, 20, "", "O".repeat(20));
        while (!scene.awaitPiece().match.isOver()) {
            scene.tap(Action.HARD_DROP);
        }
        int stacked = Themes.STANDARD.stacked(Themes.STANDARD.piece('O'));
        Canvas midway = scene.ticks(20).draw();
        assertThat(scene.cell(midway, 4, 0)).isNotIn(stacked, Colours.BLACK);
        assertThat(scene.cell(midway, 4, 15)).isEqualTo(stacked);
        assertThat(scene.view.isSettled()).isFalse();
        assertThat(scene.cell(scene.ticks(80).draw(), 4, 15)).isEqualTo(scene.cell(midway, 4, 0));
        assertThat(scene.view.isSettled()).isTrue();
    }

    private static List<Effect> earned(Scene scene) {
        Feat feat = new Feat();
        feat.add(scene.game());
        return List.of(Effect.values()).stream().filter(feat::has).toList();
    }
}
