package dev.wallkick.sim.bench;

import java.util.function.Consumer;

/** Carries commands to the thread that owns a {@link Bench}, which runs them in order. */
@FunctionalInterface
public interface Remote {
    void send(Consumer<Bench> command);
}
