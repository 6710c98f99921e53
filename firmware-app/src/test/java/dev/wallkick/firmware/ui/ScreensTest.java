package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.game.SoloReport;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreensTest {
    private static final int MARGIN = 8;

    @ParameterizedTest
    @CsvSource({
        "8, 10, false",
        "10, 15, false",
        "12, 12, false",
        "22, 10, false",
        "8, 16, false",
        "8, 32, true",
        "10, 20, false",
        "12, 24, false",
        "16, 16, false",
        "16, 32, true",
        "22, 16, false",
        "24, 24, false",
        "32, 16, true",
        "32, 32, false",
        "32, 64, false",
        "48, 48, false",
        "64, 32, false",
        "64, 64, false",
        "100, 97, false",
        "256, 16, false",
        "256, 128, false"
    })
    void everyScreenIsLitWholeAndUnchangedByDrawing(int width, int height, boolean mono) {
        Booth booth = new Booth().sized(width, height);
        booth.mono = mono;
        Set<String> seen = new HashSet<>();
        new Tour(booth, at -> {
                    seen.add(at.screen());
                    Frame picture = at.picture();
                    assertThat(litFromRow(picture, 0))
                            .as("%s is lit", at.screen())
                            .isGreaterThan(3);
                    assertThat(picture.looksLike(at.picture()))
                            .as("%s is steady", at.screen())
                            .isTrue();
                    if (!at.screen().equals("service") && !at.screen().equals("title")) {
                        // These two fill whatever frame they are given.
                        Frame taller = new Frame(width, height + MARGIN);
                        at.flow.draw(taller);
                        assertThat(litFromRow(taller, height))
                                .as("%s is whole", at.screen())
                                .isZero();
                    }
                })
                .go();
        assertThat(seen).hasSizeGreaterThanOrEqualTo(18);
    }

    @Test
    void resultsGiveTheGamesOwnFigures() {
        Booth booth = new Booth().playing();
        // Left then Right wastes two presses.
        booth.tap(Button.LEFT, Button.RIGHT, Button.HARD_DROP)
                .run(SECOND)
                .tap(Button.HARD_DROP)
                .run(SECOND / 4);
        assertThat(SoloReport.facts(booth.flow.round()).stream().map(fact -> fact.label() + " " + fact.value()))
                .containsExactly(
                        "SCORE " + booth.game().stats().score(),
                        "LINES 0",
                        "LEVEL 1",
                        "TIME 0:01.25",
                        "PIECES/SEC 1.60",
                        "EXTRA MOVES 2");
    }

    @Test
    void playAndTheDemonstrationAllocateNothing() throws BadInputException {
        Booth demo = new Booth().sized(64, 64).on().await("demo");
        assertThat(leastBytesInAStretch(demo, false)).isZero();
        demo.expect("demo");
        assertThat(leastBytesInAStretch(demo.await("duel-demo"), false)).isZero();
        assertThat(leastBytesInAStretch(demo.expect("duel-demo").await("opener-demo"), false))
                .isZero();
        demo.tap(Button.START).await("play").playWell(20 * SECOND).topOut().run(1);
        assertThat(leastBytesInAStretch(demo.on().await("best-replay"), false)).isZero();
        demo.expect("best-replay");

        Booth versus = Booth.with(Scheme.STICK_AB).sized(64, 64).on();
        versus.flow.start(Modes.VERSUS);
        assertThat(leastBytesInAStretch(versus, true)).isZero();
        assertThat(versus.expect("play").game().stats().pieces()).isGreaterThan(4);
    }

    /** The first use of a class allocates as it is loaded, so one stretch of three is enough to be clean. */
    private static long leastBytesInAStretch(Booth booth, boolean pressing) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Frame frame = new Frame(booth.width, booth.height);
        Canvas second = new Canvas(new Frame(32, 8), true);
        Button[] buttons = {
            Button.LEFT, Button.ROTATE_CW, Button.SOFT_DROP, Button.RIGHT, Button.ROTATE_CCW, Button.HARD_DROP
        };
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 3; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 4 * SECOND; tick++) {
                if (pressing && tick % 10 == 0) {
                    booth.flow.edge(Edge.of(0, buttons[tick / 20 % buttons.length], tick % 20 == 0));
                }
                booth.flow.tick();
                booth.flow.draw(frame);
                booth.flow.drawSecond(second, 50);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private static int litFromRow(Frame frame, int firstRow) {
        int lit = 0;
        for (int index = firstRow * frame.width(); index < frame.width() * frame.height(); index++) {
            lit += frame.get(index) == 0 ? 0 : 1;
        }
        return lit;
    }
}
