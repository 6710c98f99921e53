package dev.wallkick.sim.machine;

import java.util.function.Consumer;

/** Carries commands to the thread that owns a {@link Simulator}, which runs them in order. */
@FunctionalInterface
public interface Remote {
    void send(Consumer<Simulator> command);
}
