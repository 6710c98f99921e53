package dev.wallkick.firmware.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names, handicaps and races in play. */
class TwoFieldsTest {
    private static Scene scene(Layout layout, Mode mode, int handicap) {
        MatchSetup setup = new MatchSetup(mode, layout.applyTo(Rules.STANDARD), 1).withHandicaps(100, handicap);
        Scene scene = new Scene(layout.width(), layout.height(), layout, LookSettings.DEFAULTS, setup);
        scene.view.showName(0, "ANN");
        scene.view.showName(1, "BOB");
        return scene.ticks(1);
    }

    @ParameterizedTest
    @CsvSource({
        "64, 32, 100, BOB",
        "64, 32, 50, BOB50%",
        "64, 64, 150, BOB150%",
        "128, 64, 200, BOB200%",
        "32, 32, 25, 25%"
    })
    void nameAndHandicapTakeThePlaceOfTheScore(int width, int height, int handicap, String words) {
        Layout layout = Layout.of(width, height, false, 2, false);
        Canvas canvas = scene(layout, Modes.VERSUS, handicap).draw();
        assertThat(Pictures.read(canvas, layout.seat(1).headline.value())).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({"22, 10", "22, 20", "32, 16", "32, 32", "48, 48", "64, 16", "64, 32", "64, 64", "128, 64", "256, 128"})
    void everyHandicapLooksDifferentOnEveryPanel(int width, int height) {
        for (int kind = 0; kind < 4; kind++) {
            Layout layout = Layout.of(width, height, kind % 2 == 1, 2, kind > 1);
            Set<List<Integer>> looks = new HashSet<>();
            for (int handicap : new int[] {25, 50, 100, 150, 200}) {
                Canvas canvas = scene(layout, Modes.VERSUS, handicap).draw();
                looks.add(IntStream.range(0, width * height)
                        .mapToObj(at -> canvas.frame().get(at % width, at / width))
                        .toList());
            }
            assertThat(looks).as("kind %d", kind).hasSize(5);
        }
    }

    @Test
    void racerWhoTopsOutTurnsToAshWhileTheOtherPlaysOn() {
        Scene scene = scene(Layout.of(128, 64, false, 2, false), Modes.races()[0], 100);
        Box name = scene.layout.seat(1).inField;
        assertThat(Pictures.read(scene.draw(), name)).isEqualTo("BOB");
        while (!scene.game().isToppedOut()) {
            scene.tap(Action.HARD_DROP).ticks(7);
        }
        int alive = scene.cell(scene.draw(), 4, 10);
        assertThat(scene.cell(scene.ticks(60).draw(), 4, 10)).isNotEqualTo(alive);
        assertThat(scene.match.isOver()).isFalse();
    }

    @Test
    void framesAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (Mode mode : List.of(Modes.VERSUS, Modes.races()[0], Modes.races()[1], Modes.races()[2])) {
            long least = Long.MAX_VALUE;
            // The first round loads classes.
            for (int round = 0; round < 3; round++) {
                Scene scene = scene(Layout.of(64, 64, false, 2, false), mode, 50);
                Canvas canvas = scene.draw();
                scene.match.game(0).receiveGarbage(50);
                int[] drop = {mode.isModern() ? Action.HARD_DROP : Action.SOFT_DROP};
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int step = 0; step < 20; step++) {
                    scene.tap(drop).ticks(9).view.draw(canvas);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as(mode.id()).isZero();
        }
    }
}
