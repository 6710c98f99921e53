package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.web.Lobby;
import dev.wallkick.firmware.web.Scoreboard;
import dev.wallkick.firmware.web.ScoreboardServer;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.input.Teaching;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/**
 * The whole firmware on one platform. Tests and the simulator call {@link #step} from one thread; on a Pi,
 * {@link Appliance} gives each worker its own.
 */
public final class Cabinet implements AutoCloseable {
    final Clock clock;
    final Output[] outputs;
    final Inputs inputs;
    final FrameLoop frameLoop;
    final Heartbeat heartbeat;

    private final Store store;
    private final Buzzer buzzer;
    private final @Nullable Speaker speaker;
    private final Sound sound;
    private final Flow flow;
    private final @Nullable Scoreboard scoreboard;
    private final Config config;
    private final List<String> machineFaults = new ArrayList<>();
    private boolean closed;

    private Cabinet(Config config, Platform platform, Launch launch) throws BadInputException, HardwareException {
        clock = platform.clock();
        this.config = config;
        Output main = Output.open("display", config.display(), platform);
        DisplaySettings secondDisplay = config.secondDisplay();
        Output second = secondDisplay == null ? null : Output.open("second display", secondDisplay, platform);
        outputs = second == null ? new Output[] {main} : new Output[] {main, second};
        inputs = Inputs.open(config.inputs(), platform);
        store = Store.open(platform.storage(), clock);
        if (config.inputs().takesAnyPad()) {
            inputs.teaching().recallFrom(this::answersOf);
        }
        buzzer = platform.buzzer(config.sound().pin());
        speaker = platform.speaker(config.sound().output());
        sound = new Sound(buzzer, speaker, config.sound());
        CabinetParts parts = parts(config, config.operator(), sound, store, inputs, clock.nanos());
        parts.faults().watch(this::faults);
        flow = new Flow(config.flow(), parts);
        InetSocketAddress listen = config.scoreboard();
        scoreboard = listen == null ? null : new Scoreboard(listen);
        if (scoreboard != null) {
            flow.advertise(scoreboard::code);
            if (config.phones()) {
                scoreboard.lobby = new Lobby(inputs, clock, parts.adjustments()::refuses, scoreboard::code);
                flow.admit(scoreboard.lobby);
            }
        }
        launch.begin(flow);
        frameLoop = new FrameLoop(clock, inputs, flow, sound, main, second, scoreboard);
        heartbeat = new Heartbeat(platform.watchdog(), clock, frameLoop::ticks);
    }

    /** Starts in attract mode. */
    public static Cabinet assemble(Config config, Platform platform) throws BadInputException, HardwareException {
        return assemble(config, platform, Launch.ATTRACT);
    }

    /**
     * Opens the hardware and loads the scores. The platform stays the caller's to close.
     *
     * @throws BadInputException if what is launched does not fit the panel
     */
    public static Cabinet assemble(Config config, Platform platform, Launch launch)
            throws BadInputException, HardwareException {
        return new Cabinet(config, platform, launch);
    }

    static CabinetParts parts(
            Config config, OperatorSettings operator, Sound sound, Store store, Inputs inputs, long entropy) {
        DisplaySettings display = config.display();
        Adjustments.Configured configured = new Adjustments.Configured(
                display.light().brightness(),
                config.sound().volume(),
                config.attractSound(),
                config.look().theme().name(),
                config.themes().names());
        return new CabinetParts(
                display.width(),
                display.height(),
                display.type().isMono(),
                config.look(),
                config.themes()::named,
                sound,
                store,
                new Adjustments(store, operator, configured),
                new IdleDimmer(operator),
                new Faults(store),
                inputs,
                config.inputs().takesAnyPad() ? inputs.teaching() : null,
                entropy);
    }

    private String answersOf(String model) {
        return store.note(Teaching.TOPIC, model);
    }

    List<String> faults() {
        List<String> faults = new ArrayList<>();
        for (Output output : outputs) {
            addAny(faults, output.worker().fault());
        }
        addAny(faults, speaker == null ? null : speaker.fault());
        addAny(faults, scoreboard == null ? null : scoreboard.fault());
        addAny(faults, hoursFault());
        faults.addAll(machineFaults);
        faults.addAll(config.skipped());
        return faults;
    }

    private @Nullable String hoursFault() {
        boolean ignored = !config.operator().openingHours().isEmpty() && store.minuteOfDay() < 0;
        return ignored ? OperatorSettings.HOURS_IGNORED : null;
    }

    /** Adds a fault of the machine to the log and the service menu. Call it before the cabinet runs. */
    public void warnOf(String fault) {
        machineFaults.add(fault);
    }

    private static void addAny(List<String> faults, @Nullable String fault) {
        if (fault != null) {
            faults.add(fault);
        }
    }

    /** Starts to serve the scoreboard, if the config has one. {@code pathOf} gives the path of a saved file. */
    public void serveScoreboard(UnaryOperator<String> pathOf) {
        if (scoreboard != null) {
            ScoreboardServer.start(scoreboard, store, pathOf);
        }
    }

    /** Does whatever is due by the clock. Call it every millisecond, as the Pi polls, or at least once a tick. */
    public void step() {
        stepFrame();
        for (Output output : outputs) {
            output.worker().step();
        }
        store.worker().step();
        heartbeat.step();
    }

    /** Only reads the buttons and runs the frame thread, so that its work can be told from the other threads'. */
    public void stepFrame() {
        stepInputs();
        frameLoop.step();
    }

    /** Only reads the buttons, as happens on a Pi while the frame thread is stalled. */
    public void stepInputs() {
        inputs.step();
    }

    /** Runs that many ticks at once, unseen and unheard, while the clock stands still. It is for seeking in a replay. */
    public void skip(long ticks) {
        frameLoop.skip(ticks);
    }

    /** The ticks that have run. */
    public long ticks() {
        return frameLoop.ticks();
    }

    /** The match on show, to be looked at and not driven. */
    public @Nullable Match match() {
        return flow.match();
    }

    public String screenName() {
        return flow.screenName();
    }

    /** For a robot to look at. Presses reach it through the inputs. */
    public Flow flow() {
        return flow;
    }

    /** Null unless phones may play. */
    public @Nullable Lobby lobby() {
        return scoreboard == null ? null : scoreboard.lobby;
    }

    public Store store() {
        return store;
    }

    /** Pauses a game in progress, as Start would. */
    public void pause() {
        flow.pause();
        frameLoop.markStale();
    }

    /** What can wait until the first frame is lit, and would make the frame thread wait for the disk or the log. */
    void finishStartUp() {
        config.skipped().forEach(problem -> Logger.warn("Skipped: {}", problem));
        machineFaults.forEach(fault -> Logger.warn("{}", fault));
        // Not hoursFault(): the store's worker may not have looked at the date yet.
        if (!config.operator().openingHours().isEmpty() && clock.epochSeconds() == Clock.NO_DATE) {
            Logger.warn("{}", OperatorSettings.HOURS_IGNORED);
        }
        config.warnings().forEach(warning -> Logger.warn("{}", warning));
        try {
            Rehearsal.run(config);
        } catch (HardwareException | RuntimeException failure) {
            // A fault in one screen must not keep the whole cabinet from starting.
            Logger.warn(failure, "Some screens could not be made ready, so their first frame may be late.");
        }
    }

    boolean wantsPowerOff() {
        return flow.wantsPowerOff() || inputs.wantsPowerOff();
    }

    /** Keeps the game that led to an uncaught error. */
    void keepCrashReplay() {
        Replay replay = flow.replaySoFar();
        if (replay != null) {
            store.keepCrashReplay(ReplayFormat.write(replay));
        }
    }

    /** Hands a game in progress to the store. */
    void endPlay() {
        closed = true;
        runAll(flow::shutdown, sound::silence, inputs::close);
    }

    /** Silences the sound and blanks the panels. Any thread may call it. */
    void goDark() {
        runAll(this::mute, this::blankPanels);
    }

    private void mute() {
        buzzer.tone(0, 0);
        if (speaker != null) {
            speaker.play(SampleSource.SILENCE);
        }
    }

    private void blankPanels() {
        Runnable[] blankings = new Runnable[outputs.length];
        Arrays.setAll(blankings, index -> outputs[index].worker()::blankAndStop);
        runAll(blankings);
    }

    /** Blocks for as long as the disk does, and returns whether all is saved. */
    boolean save() {
        return store.worker().flush();
    }

    /** Silences the buzzer, blanks the panels and saves, a game in progress included. */
    @Override
    public void close() {
        if (!closed) {
            runAll(this::endPlay, this::goDark, this::save);
        }
    }

    /** Runs each step even if an earlier one throws. */
    private static void runAll(Runnable... steps) {
        try {
            steps[0].run();
        } finally {
            if (steps.length > 1) {
                runAll(Arrays.copyOfRange(steps, 1, steps.length));
            }
        }
    }
}
