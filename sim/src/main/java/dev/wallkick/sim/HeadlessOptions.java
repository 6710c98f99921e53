package dev.wallkick.sim;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that only a run with no window takes. */
final class HeadlessOptions {
    @Option(names = "--headless", description = "Run unpaced with no window, and save pictures or sound.")
    boolean wanted;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Stop after N ticks, at 60 a second. Default: a second after the replay or script ends.")
    @Nullable
    Long ticks;

    @Option(names = "--script", paramLabel = "FILE", description = "Press the buttons as this file says.")
    @Nullable
    Path script;

    @Option(names = "--png", paramLabel = "FILE", description = "Save the last picture.")
    @Nullable
    Path png;

    @Option(names = "--gif", paramLabel = "FILE", description = "Save the run as an animation.")
    @Nullable
    Path gif;

    @Option(names = "--wav", paramLabel = "FILE", description = "Save what a speaker would play.")
    @Nullable
    Path wav;

    @Option(
            names = "--pins",
            paramLabel = "FILE",
            description = "Save one HUB75 refresh of the last picture, as a VCD.")
    @Nullable
    Path pins;

    @Option(names = "--from", paramLabel = "N", description = "Start the animation at tick N. Default: 0.")
    @Nullable
    Long from;

    boolean anyIsSet() {
        return Stream.of(ticks, script, png, gif, wav, pins, from).anyMatch(Objects::nonNull);
    }
}
