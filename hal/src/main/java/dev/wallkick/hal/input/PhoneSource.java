package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The buttons of the phone at each seat. Their edges are {@linkplain Edge#isPhone marked}, and they are no switches of
 * the cabinet's, so that the service chord and the switch test do not see them. There is no Coin and no Service.
 */
public final class PhoneSource implements PressSource {
    private static final long KEEPING_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final Switchboard board;
    private final Runnable keeper;
    private final @Nullable Line[][] lines = new Line[InputSettings.PLAYERS][Button.values().length];
    private volatile boolean closed;

    /** Joins those inputs, before any thread uses them. The keeper is run often, to notice a phone that is silent. */
    public PhoneSource(Inputs inputs, Runnable keeper) {
        this.keeper = keeper;
        board = inputs.board;
        for (int seat = 0; seat < lines.length; seat++) {
            for (Button button : Button.values()) {
                if (button != Button.COIN && button != Button.SERVICE) {
                    lines[seat][button.ordinal()] =
                            board.add(this, Edge.PHONE + seat, button, Line.Shape.BUTTON, Line.STREAM_BURST);
                }
            }
        }
        inputs.add(this);
    }

    /** Any thread may call it. */
    public void set(int seat, Button button, boolean down) {
        Line line = lines[seat][button.ordinal()];
        if (line != null) {
            board.set(line, down);
        }
    }

    @Override
    public void start(BiConsumer<String, Runnable> threads) {
        threads.accept("phones", () -> {
            while (!closed) {
                step();
                LockSupport.parkNanos(KEEPING_NANOS);
            }
        });
    }

    @Override
    public void step() {
        keeper.run();
    }

    @Override
    public void close() {
        closed = true;
    }
}
