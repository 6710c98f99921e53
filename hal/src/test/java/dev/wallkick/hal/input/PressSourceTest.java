package dev.wallkick.hal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches.Fault;
import org.junit.jupiter.api.Test;

/** A third kind of source, which other threads push to, on a seat that has pins as well. */
class PressSourceTest {
    private final Bench bench = new Bench(InputSettings.DEFAULT);
    private final Switchboard board = bench.inputs.board;
    private final Pushed remote = new Pushed();
    private final Line left = board.add(remote, 0, Button.LEFT, Line.Shape.BUTTON, Line.STREAM_BURST);

    PressSourceTest() throws Exception {
        bench.inputs.add(remote);
    }

    @Test
    void aSharedButtonIsDownWhileEitherSourceHoldsIt() throws InterruptedException {
        Thread server = new Thread(() -> board.set(left, true));
        server.start();
        server.join();
        assertThat(bench.platform.clock().isWoken()).isTrue();
        assertThat(bench.edgesAfter(0)).containsExactly("+left");

        bench.pin(Button.LEFT).press();
        bench.stall(20);
        board.set(left, false);
        assertThat(bench.edgesAfter(20)).isEmpty();
        bench.pin(Button.LEFT).release();
        assertThat(bench.edgesAfter(20)).containsExactly("-left");
    }

    @Test
    void aDeviceThatGoesLetsGoAndIsALoss() {
        board.set(left, true);
        board.lose(remote, 0);
        board.remove(remote);
        assertThat(bench.edgesAfter(0)).containsExactly("+left", "-left");
        assertThat(bench.inputs.losses(0)).isOne();
    }

    @Test
    void aLineThatSticksIsReleased() {
        board.set(left, true);
        assertThat(bench.edgesAfter(31_000)).containsExactly("+left", "-left");
        assertThat(bench.inputs.fault(0, Button.LEFT)).isEqualTo(Fault.STUCK);
    }

    @Test
    void itIsClosedWithTheRest() {
        bench.inputs.close();
        assertThat(remote.closed).isTrue();
    }

    private static final class Pushed implements PressSource {
        boolean closed;

        @Override
        public void close() {
            closed = true;
        }
    }
}
