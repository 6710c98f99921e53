package dev.wallkick.sim.machine;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The one thread that touches a bench. It keeps the cabinet's clock in step with real time. */
public final class SimulatorThread implements Remote, AutoCloseable {
    /** Long enough for a save on a busy computer. */
    private static final long CLOSING_MILLIS = 30_000;

    private final BlockingQueue<Consumer<Simulator>> commands = new LinkedBlockingQueue<>();
    private final Simulator bench;
    private volatile @Nullable Thread thread;
    private volatile boolean closing;

    public SimulatorThread(Simulator bench) {
        this.bench = bench;
    }

    /**
     * Both listeners are called on the bench's thread, and must not block.
     *
     * @param viewer hears whenever there is something new to show
     * @param onCrash hears if the firmware throws, after which nothing runs
     */
    public void start(Consumer<Snapshot> viewer, Consumer<String> onCrash) {
        Thread started = new Thread(() -> run(viewer), "cabinet");
        started.setUncaughtExceptionHandler((dead, failure) -> {
            Logger.error(failure, "The cabinet has crashed");
            onCrash.accept("The cabinet has crashed: " + failure + "\nThe terminal has the stack trace.");
        });
        thread = started;
        started.start();
    }

    @Override
    public void send(Consumer<Simulator> command) {
        commands.add(command);
    }

    /** Shuts the cabinet down, and waits for it to save. */
    @Override
    public void close() {
        closing = true;
        Thread running = thread;
        try {
            if (running != null) {
                running.join(CLOSING_MILLIS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run(Consumer<Snapshot> viewer) {
        try (bench) {
            long before = System.nanoTime();
            while (!closing) {
                Consumer<Simulator> command = commands.poll(bench.isSeeking() ? 0 : 1, TimeUnit.MILLISECONDS);
                long now = System.nanoTime();
                boolean changed = bench.advance(now - before) || command != null;
                before = now;
                for (; command != null; command = commands.poll()) {
                    command.accept(bench);
                }
                if (changed) {
                    viewer.accept(bench.snapshot());
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
