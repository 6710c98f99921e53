package dev.wallkick.sim;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.InjectedFaults;
import dev.wallkick.sim.machine.Machine;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Saving;
import dev.wallkick.sim.picture.CabinetPainter;
import dev.wallkick.sim.picture.Film;
import dev.wallkick.sim.picture.Png;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A run with no window, and the flags that only it takes. Nothing in it depends on real time, so it gives the same bytes every time. */
final class Headless {
    private static final int MOST_TICKS_FILMED = Film.MOST_MINUTES * 60 * Match.TICKS_PER_SECOND;

    /** Fifteen minutes, which is 86 MB. */
    private static final int MOST_TICKS_RECORDED = 15 * 60 * Match.TICKS_PER_SECOND;

    @Option(names = "--headless", description = "Run unpaced with no window, and save pictures or sound.")
    boolean wanted;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Stop after N ticks, at 60 a second. Default: a second after the replay or script ends.")
    private @Nullable Long ticks;

    @Option(names = "--script", paramLabel = "FILE", description = "Press the buttons as this file says.")
    private @Nullable Path scriptFile;

    @Option(names = "--png", paramLabel = "FILE", description = "Save the last picture.")
    private @Nullable Path png;

    @Option(names = "--gif", paramLabel = "FILE", description = "Save the run as an animation.")
    private @Nullable Path gif;

    @Option(names = "--wav", paramLabel = "FILE", description = "Save what a speaker would play.")
    private @Nullable Path wav;

    @Option(
            names = "--pins",
            paramLabel = "FILE",
            description = "Save one HUB75 refresh of the last picture, as a VCD.")
    private @Nullable Path pins;

    @Option(names = "--from", paramLabel = "N", description = "Start the animation at tick N. Default: 0.")
    private @Nullable Long from;

    boolean anyIsSet() {
        return Stream.of(ticks, scriptFile, png, gif, wav, pins, from).anyMatch(Objects::nonNull);
    }

    /** The pitch is the pixels to an LED, or 0 for the usual. */
    void run(Build build, Programme programme, @Nullable Path state, int askedPitch, PrintWriter out)
            throws BadInputException, IOException {
        if (png == null && gif == null && wav == null && pins == null) {
            throw new BadInputException(
                    "--headless: there is nothing to save. Add --png FILE, --pins FILE, --gif FILE or --wav FILE.");
        }
        if (scriptFile != null && programme.replay() != null) {
            throw new BadInputException("--script: a replay brings its own presses. Leave one of them out.");
        }
        Script script = scriptFile == null ? Script.EMPTY : Script.read(scriptFile);
        script.requireWired(build.wired());
        long length = ticks == null ? naturalLength(programme.replay(), script) : ticks;
        requireRoomFor(length);
        WavRecorder recorder = wav == null ? null : new WavRecorder((int) length);
        PinTrace trace = pins == null ? null : new PinTrace(build.config());
        try (FolderStorage folder = state == null ? null : FolderStorage.open(state)) {
            Storage storage = folder == null ? new MockStorage() : folder;
            Machine machine = new Machine(build, programme, storage, Buzzer.SILENT, recorder, InjectedFaults.NONE);
            int pitch = askedPitch > 0 ? askedPitch : CabinetPainter.usualPitch(machine.leds());
            Film film = play(machine, script, length, recorder, pitch);
            List<Frame> leds = machine.leds();
            List<ByteBuffer> datagrams = machine.datagrams();
            // Shutting down only saves, and loading SQLite for that would take a third of a short run.
            if (folder != null) {
                machine.close();
            }
            if (gif != null && film != null) {
                Saving.write(gif, film.finish());
            }
            if (wav != null && recorder != null) {
                Saving.write(wav, recorder.wav());
            }
            if (pins != null && trace != null) {
                out.println(trace.save(pins, datagrams));
            }
            if (png != null) {
                Saving.write(png, Png.encode(CabinetPainter.picture(leds, pitch)));
            }
        }
    }

    /** Runs to the last tick, and returns the film if one is wanted. */
    private @Nullable Film play(
            Machine machine, Script script, long length, @Nullable WavRecorder recorder, int pitch) {
        try (Progress progress = Progress.start(gif == null ? "Running" : "Filming")) {
            Film film = null;
            while (true) {
                if (film != null) {
                    film.offer(machine::leds, machine.millis());
                } else if (gif != null && (from == null || machine.ticks() >= from)) {
                    film = new Film(machine.leds(), pitch, machine.millis());
                }
                if (machine.ticks() >= length) {
                    return film;
                }
                machine.runTo(machine.ticks() + 1, script);
                if (recorder != null) {
                    recorder.recordTick();
                }
                progress.at(machine.ticks(), length);
            }
        }
    }

    private long naturalLength(@Nullable Replay replay, Script script) throws BadInputException {
        if (replay == null && scriptFile == null) {
            throw new BadInputException("--headless: nothing says when to stop. Add --ticks N, at 60 a second.");
        }
        return (replay == null ? script.lastTick() : replay.ticks()) + Match.TICKS_PER_SECOND;
    }

    private void requireRoomFor(long length) throws BadInputException {
        long firstFilmed = from == null ? 0 : from;
        if (length < 0) {
            throw new BadInputException("--ticks: " + length + " is below 0. Give 60 for each second.");
        }
        if (from != null && gif == null) {
            throw new BadInputException("--from: it only applies to an animation. Add --gif FILE.");
        }
        if (firstFilmed < 0 || firstFilmed > length) {
            throw new BadInputException("--from: " + firstFilmed + " is outside the run. Use 0 to " + length + ".");
        }
        if (gif != null && length - firstFilmed > MOST_TICKS_FILMED) {
            throw new BadInputException("--gif: an animation holds at most " + MOST_TICKS_FILMED
                    + " ticks. Choose a part with --from and --ticks.");
        }
        if (wav != null && length > MOST_TICKS_RECORDED) {
            throw new BadInputException(
                    "--wav: a recording holds at most " + MOST_TICKS_RECORDED + " ticks. Stop it sooner with --ticks.");
        }
    }
}
