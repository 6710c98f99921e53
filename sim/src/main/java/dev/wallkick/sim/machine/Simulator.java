package dev.wallkick.sim.machine;

import dev.wallkick.firmware.config.ReplayFile;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.audio.CabinetSound;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.controls.Hands;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A {@link Machine} with a developer's controls round it. All of them work from outside, on the clock, the power and
 * the contacts, so the firmware needs no hook. A load that fails leaves the machine running. Only one thread may use it.
 */
public final class Simulator implements Hands, AutoCloseable {
    /** How many times slower than life the clock can run. */
    public static final List<Integer> SLOWDOWNS = List.of(1, 2, 4, 10, 30);

    /** A replay's clock stops this long after its end, when the last effect has played. */
    private static final int ENDING_TICKS = 3 * Match.TICKS_PER_SECOND;
    /** A long seek goes in slices, between which a newer one can take over. */
    private static final int SEEK_TICKS_PER_SLICE = 30_000;

    private static final long NANOS_PER_MILLI = TimeUnit.MILLISECONDS.toNanos(1);
    /** After the computer has stalled or slept, the game goes on from where it was rather than race to catch up. */
    private static final long LONGEST_CATCH_UP_NANOS = 100 * NANOS_PER_MILLI;

    private final Storage storage;
    private final CabinetSound sound = new CabinetSound();
    private final Sources sources = new Sources();
    private Build build;
    private Programme programme;
    private Machine machine;
    private List<PanelFacts> panels = List.of();
    private InjectedFaults faults = InjectedFaults.NONE;
    private boolean muted;
    private boolean paused;
    private int slowdown = 1;
    private long seekTarget;
    private long millisShown;
    private long owedNanos;
    private String error = "";

    @FunctionalInterface
    private interface Load {
        void run() throws BadInputException, HardwareException;
    }

    public Simulator(Build first, Programme opening, Storage storage) throws BadInputException, HardwareException {
        this.storage = storage;

        build = first.file() == null ? first : sources.readConfig(first.file());
        programme = opening.drillFile() == null ? opening : sources.readDrill(opening.drillFile(), build);
        machine = powerOn(build, programme);
    }

    /** A cabinet with no sound of its own is lent a speaker. */
    private Machine powerOn(Build next, Programme show) throws BadInputException, HardwareException {
        SoundSettings settings = next.config().sound();
        boolean hasSpeaker =
                settings.pin() == SoundSettings.NO_BUZZER || !settings.output().isEmpty();
        sound.play(SampleSource.SILENCE);
        return new Machine(
                next,
                show,
                storage,
                settings.pin() == SoundSettings.NO_BUZZER ? Buzzer.SILENT : sound,
                hasSpeaker ? sound : null,
                faults);
    }

    /** Another thread may take its samples. */
    public SampleSource sound() {
        return sound;
    }

    /** Lets real time pass. Returns whether there is something new to show. */
    public boolean advance(long realNanos) {
        if (sources.haveChanged(realNanos)) {
            reloadInPlace();
            return true;
        }
        sound.setAudible(!muted && !paused && !isSeeking());
        if (isSeeking()) {
            machine.skipTo(Math.min(seekTarget, machine.ticks() + SEEK_TICKS_PER_SLICE));
            return !isSeeking();
        }
        long before = machine.progress();
        owedNanos = owedNanos % NANOS_PER_MILLI + (paused ? 0 : Math.min(realNanos, LONGEST_CATCH_UP_NANOS) / slowdown);
        for (; owedNanos >= NANOS_PER_MILLI && canRun(); owedNanos -= NANOS_PER_MILLI) {
            machine.stepMillisecond();
            millisShown++;
            paused = isAtEndOfReplay();
        }
        return machine.progress() != before;
    }

    public Snapshot snapshot() {
        // While a seek runs, the picture from before it stays up.
        if (!isSeeking() || panels.isEmpty()) {
            panels = machine.panels();
        }
        Snapshot.Time time = new Snapshot.Time(paused, slowdown, tick(), millisShown);
        return new Snapshot(
                build,
                programme,
                machine.screenName(),
                panels,
                machine.fingers().down(),
                machine.games(),
                time,
                faults,
                error);
    }

    /** The board of a player, from 0, in the match on show, or where a seek under way will end. */
    public String fumen(int player) throws BadInputException {
        if (isSeeking()) {
            machine.skipTo(seekTarget);
        }
        return machine.fumen(player);
    }

    /** A replay takes no presses, so that nothing can lead away from it. */
    @Override
    public void set(Control control, boolean down) {
        if (programme.replay() == null) {
            machine.fingers().set(control, down);
        }
    }

    /** Releases every button and pauses a game in progress, for when the player has gone. */
    public void abandon() {
        machine.abandon();
    }

    public void open(Build other) {
        sources.forgetConfig();
        attempt(() -> switchTo(other, Programme.attract()));
    }

    public void openConfig(Path file) {
        attempt(() -> switchTo(sources.readConfig(file), Programme.attract()));
    }

    public void run(Programme other) {
        attempt(() -> switchTo(build, other));
    }

    public void openReplay(Path file) {
        attempt(() -> run(Programme.of(ReplayFile.readToShow(file))));
    }

    public void openDrill(Path file) {
        attempt(() -> start(build, sources.readDrill(file, build)));
    }

    /** Reads the files again, and starts the programme afresh. */
    public void reload() {
        attempt(() -> {
            Build reread = sources.reread(build);
            start(reread, sources.reread(programme, reread));
        });
    }

    public void setFaults(InjectedFaults wanted) {
        boolean powerReturns = faults.powerCut() && !wanted.powerCut();
        faults = wanted;
        seekTarget = 0;
        machine.inject(wanted);
        if (powerReturns) {
            attempt(() -> boot(build, programme));
        }
    }

    public void toggleMute() {
        muted = !muted;
    }

    /** At the end of a replay, going on starts it again. */
    public void togglePause() {
        if (isAtEndOfReplay()) {
            seek(0);
        }
        paused = !paused;
    }

    /** Pauses, and runs one tick. */
    public void stepFrame() {
        paused = true;
        if (isSeeking()) {
            seek(tick() + 1);
        } else if (canRun()) {
            long before = machine.millis();
            machine.stepTick();
            millisShown += machine.millis() - before;
        }
    }

    public void stepBack() {
        if (programme.replay() != null) {
            paused = true;
            seek(tick() - 1);
        }
    }

    public void setSlowdown(int times) {
        slowdown = times;
    }

    /** Moves along {@link #SLOWDOWNS}. */
    public void shiftSlowdown(int places) {
        int place = SLOWDOWNS.indexOf(slowdown) + places;
        slowdown = SLOWDOWNS.get(Math.max(0, Math.min(SLOWDOWNS.size() - 1, place)));
    }

    public void skipSeconds(int seconds) {
        seek(tick() + (long) seconds * Match.TICKS_PER_SECOND);
    }

    /** Moves a replay to a tick. To go back, it boots the cabinet again and runs it forwards unseen and unheard. */
    public void seek(long tick) {
        Replay replay = programme.replay();
        if (replay == null || faults.powerCut()) {
            return;
        }
        long target = Math.max(0, Math.min(replay.ticks() + ENDING_TICKS, tick));
        if (target < machine.ticks()) {
            attempt(() -> boot(build, programme));
        }
        seekTarget = target;
    }

    boolean isSeeking() {
        return machine.ticks() < seekTarget;
    }

    @Override
    public void close() {
        machine.close();
    }

    private long tick() {
        return Math.max(seekTarget, machine.ticks());
    }

    private boolean canRun() {
        return !faults.powerCut() && !isAtEndOfReplay();
    }

    private boolean isAtEndOfReplay() {
        Replay replay = programme.replay();
        return replay != null && tick() >= replay.ticks() + ENDING_TICKS;
    }

    /** A replay keeps its place, so that a theme can be worked on against one frame. */
    private void reloadInPlace() {
        long tick = tick();
        boolean wasPaused = paused;
        reload();
        if (programme.replay() != null) {
            paused = wasPaused;
            seek(tick);
        }
    }

    private void attempt(Load load) {
        try {
            load.run();
        } catch (BadInputException | HardwareException refusal) {
            error = String.valueOf(refusal.getMessage());
        }
    }

    /** If this fails, the drill that runs on is still reloaded when its file is saved. */
    private void switchTo(Build next, Programme show) throws BadInputException, HardwareException {
        start(next, show);
        sources.forgetDrill();
    }

    private void start(Build next, Programme show) throws BadInputException, HardwareException {
        // A trial on a spare card finds a programme that does not fit, while the running machine is still whole.
        new Machine(next, show, new MockStorage(), Buzzer.SILENT, null, InjectedFaults.NONE);
        Control stuck = faults.stuck() != null && next.wired().contains(faults.stuck()) ? faults.stuck() : null;
        faults = new InjectedFaults(faults.bouncing(), stuck, faults.miswired(), faults.unplugged(), false);
        boot(next, show);
        panels = machine.panels();
        paused = false;
        error = "";
    }

    private void boot(Build next, Programme show) throws BadInputException, HardwareException {
        machine.close();
        machine = powerOn(next, show);
        build = next;
        programme = show;
        seekTarget = 0;
    }
}
