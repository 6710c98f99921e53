package dev.wallkick.sim;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Storage;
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
import org.jspecify.annotations.Nullable;

/** One run with no window. Nothing in it depends on real time, so it gives the same bytes every time. */
final class Headless {
    private static final int MOST_TICKS_FILMED = Film.MOST_MINUTES * 60 * Match.TICKS_PER_SECOND;

    /** Fifteen minutes, which is 86 MB. */
    private static final int MOST_TICKS_RECORDED = 15 * 60 * Match.TICKS_PER_SECOND;

    private final HeadlessOptions options;
    private final Build build;
    private final Programme programme;
    private final Script script;
    private final long ticks;
    private final long firstFilmed;
    private final @Nullable WavRecorder recorder;
    private final @Nullable PinTrace trace;

    /** Refuses flags that do not go together. */
    Headless(HeadlessOptions options, Build build, Programme programme) throws BadInputException {
        this.options = options;
        this.build = build;

        this.programme = programme;
        if (options.png == null && options.gif == null && options.wav == null && options.pins == null) {
            throw new BadInputException(
                    "--headless: there is nothing to save. Add --png FILE, --pins FILE, --gif FILE or --wav FILE.");
        }
        if (options.script != null && programme.replay() != null) {
            throw new BadInputException("--script: a replay brings its own presses. Leave one of them out.");
        }
        script = options.script == null ? Script.EMPTY : Script.read(options.script);
        script.requireWired(build.wired());
        ticks = options.ticks == null ? naturalLength() : options.ticks;
        firstFilmed = options.from == null ? 0 : options.from;
        if (ticks < 0) {
            throw new BadInputException("--ticks: " + ticks + " is below 0. Give 60 for each second.");
        }
        if (options.from != null && options.gif == null) {
            throw new BadInputException("--from: it only applies to an animation. Add --gif FILE.");
        }
        if (firstFilmed < 0 || firstFilmed > ticks) {
            throw new BadInputException("--from: " + firstFilmed + " is outside the run. Use 0 to " + ticks + ".");
        }
        if (options.gif != null && ticks - firstFilmed > MOST_TICKS_FILMED) {
            throw new BadInputException("--gif: an animation holds at most " + MOST_TICKS_FILMED
                    + " ticks. Choose a part with --from and --ticks.");
        }
        if (options.wav != null && ticks > MOST_TICKS_RECORDED) {
            throw new BadInputException(
                    "--wav: a recording holds at most " + MOST_TICKS_RECORDED + " ticks. Stop it sooner with --ticks.");
        }
        recorder = options.wav == null ? null : new WavRecorder((int) ticks);
        trace = options.pins == null ? null : new PinTrace(build.config());
    }

    /** The pitch is the pixels to an LED, or 0 for the usual. */
    void run(Storage storage, int askedPitch, PrintWriter out) throws BadInputException, IOException {
        try (Machine machine = new Machine(build, programme, storage, Buzzer.SILENT, recorder, InjectedFaults.NONE)) {
            int pitch = askedPitch > 0 ? askedPitch : CabinetPainter.usualPitch(machine.leds());
            Film film = play(machine, pitch);
            if (options.gif != null && film != null) {
                Saving.write(options.gif, film.finish());
            }
            if (options.wav != null && recorder != null) {
                Saving.write(options.wav, recorder.wav());
            }
            if (options.pins != null && trace != null) {
                out.println(trace.save(options.pins, machine.datagrams()));
            }
            if (options.png != null) {
                Saving.write(options.png, Png.encode(CabinetPainter.picture(machine.leds(), pitch)));
            }
        }
    }

    /** Runs to the last tick, and returns the film if one is wanted. */
    private @Nullable Film play(Machine machine, int pitch) {
        try (Progress progress = Progress.start(options.gif == null ? "Running" : "Filming")) {
            Film film = null;
            while (true) {
                if (film != null) {
                    film.offer(machine::leds, machine.millis());
                } else if (options.gif != null && machine.ticks() >= firstFilmed) {
                    film = new Film(machine.leds(), pitch, machine.millis());
                }
                if (machine.ticks() >= ticks) {
                    return film;
                }
                machine.runTo(machine.ticks() + 1, script);
                if (recorder != null) {
                    recorder.recordTick();
                }
                progress.at(machine.ticks(), ticks);
            }
        }
    }

    private long naturalLength() throws BadInputException {
        Replay replay = programme.replay();
        if (replay == null && options.script == null) {
            throw new BadInputException("--headless: nothing says when to stop. Add --ticks N, at 60 a second.");
        }
        return (replay == null ? script.lastTick() : replay.ticks()) + Match.TICKS_PER_SECOND;
    }
}
