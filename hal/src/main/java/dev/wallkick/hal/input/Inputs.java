package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Switches;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/**
 * All the buttons of a cabinet, from every {@link PressSource}. One thread calls {@link #poll} every {@link #pollNanos},
 * and {@link #start} asks for any others. Edges wait in a ring until the frame thread takes them.
 */
public final class Inputs implements Switches, AutoCloseable {
    private static final int REVIEW_MILLIS = 100;
    private static final long REVIEW_NANOS = TimeUnit.MILLISECONDS.toNanos(REVIEW_MILLIS);

    private final Clock clock;

    /** What a source is made with. */
    final Switchboard board;

    private final Teaching teaching = new Teaching();
    private final boolean[][] wired = new boolean[InputSettings.PLAYERS][Button.values().length];
    private PressSource[] sources = {};
    private long reviewedAt;
    private long pollNanos;

    private Inputs(Clock clock) {
        this.clock = clock;
        board = new Switchboard(clock);
        reviewedAt = clock.nanos();
    }

    public static Inputs open(InputSettings settings, Platform platform) throws HardwareException {
        Inputs inputs = new Inputs(platform.clock());
        for (int player = 0; player < InputSettings.PLAYERS; player++) {
            for (Button button : Button.values()) {
                inputs.wired[player][button.ordinal()] = settings.isWired(player, button);
            }
        }
        settings.addSources(inputs, platform);
        return inputs;
    }

    public Teaching teaching() {
        return teaching;
    }

    /** Whether someone has pressed the power button of a HAT that the cabinet keeps from the system. */
    public boolean wantsPowerOff() {
        return board.powerButtonPressed;
    }

    /** Call it before any other thread uses these inputs. */
    void add(PressSource source) {
        sources = Arrays.copyOf(sources, sources.length + 1);
        sources[sources.length - 1] = source;
    }

    /** How long after the last {@link #poll} the next is due. */
    public long pollNanos() {
        return pollNanos;
    }

    /** Stands in for that wait while the switches are still: sleeps until a poll is of use, and returns true. */
    public boolean awaitChange() {
        for (PressSource source : sources) {
            if (source.awaitChange(REVIEW_MILLIS)) {
                return true;
            }
        }
        return false;
    }

    /** Samples every source once, and looks for faults. Allocates nothing. */
    public void poll() {
        long now = clock.nanos();
        pollNanos = REVIEW_NANOS;
        for (PressSource source : sources) {
            pollNanos = Math.min(pollNanos, source.poll(now));
        }
        if (now - reviewedAt >= REVIEW_NANOS) {
            reviewedAt = now;
            board.review(now);
        }
    }

    /** Hands over the jobs that block, each to be run on a daemon thread of that name. */
    public void start(BiConsumer<String, Runnable> threads) {
        for (PressSource source : sources) {
            source.start(threads);
        }
    }

    /** Polls, and does the work of those jobs too, where one thread does everything. */
    public void step() {
        poll();
        for (PressSource source : sources) {
            source.step();
        }
    }

    /** The oldest edge not yet taken, or {@link Edge#NONE}. Only the frame thread calls it, and it never blocks. */
    public int nextEdge() {
        return board.ring.nextEdge();
    }

    @Override
    public boolean isWired(int player, Button button) {
        return wired[player][button.ordinal()];
    }

    @Override
    public boolean isDown(int player, Button button) {
        return board.isClosed(player, button);
    }

    @Override
    public boolean wasDownAtPowerOn(int player, Button button) {
        return board.wasClosedAtPowerOn(player, button);
    }

    @Override
    public Fault fault(int player, Button button) {
        return board.fault(player, button);
    }

    @Override
    public int unpluggedDevices() {
        int count = 0;
        for (PressSource source : sources) {
            count += source.isUnplugged() ? 1 : 0;
        }
        return count;
    }

    @Override
    public int losses(int player) {
        return board.losses(player);
    }

    @Override
    public boolean dropsWithStick(int player, boolean ifUnknown) {
        Line.Shape shape = board.lastDrop(player);
        return shape == Line.Shape.UNKNOWN ? ifUnknown : shape == Line.Shape.STICK;
    }

    @Override
    public void close() {
        for (PressSource source : sources) {
            source.close();
        }
    }
}
