package dev.wallkick.firmware.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the modern rules promise of a frame holds under the others, and on the smallest fields. */
class EveryRulesetTest {
    private static final int TICKS = 8000;

    @ParameterizedTest
    @CsvSource({
        "classic, 64, 64",
        "arcade, 64, 64",
        "dig, 64, 64",
        "arcade, 16, 16",
        "marathon, 8, 10",
        "sprint, 12, 12"
    })
    void playAndDrawingAllocateNothing(String mode, int width, int height) {
        Layout layout = Layout.of(width, height, false, 1, false);
        Scene scene = new Scene(
                width, height, layout, LookSettings.DEFAULTS, Modes.byId(mode), Handling.NORMAL, Scenario.EMPTY);
        Match opening = scene.match.copy();
        Canvas canvas = Pictures.canvas(width, height);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Random random = new Random(1);
        long allocated = 0;
        int games = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick == TICKS / 2) {
                random.setSeed(1);
            }
            if (scene.match.isOver() || tick == TICKS / 2) {
                scene.match.copyFrom(opening);
                games++;
            }
            long before = threads.getCurrentThreadAllocatedBytes();
            int action = tick % 4 == 0 ? random.nextInt(Action.COUNT) : Action.SOFT_DROP;
            scene.apply(Input.of(0, action, action == Action.SOFT_DROP ? tick % 40 > 1 : random.nextBoolean()));
            scene.ticks(1).view.draw(canvas);
            // The second half repeats the first, which has loaded the classes and their constants.
            allocated += tick < TICKS / 2 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(games).isGreaterThan(1);
        assertThat(allocated).isZero();
    }
}
