package dev.wallkick.sim.machine;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.sim.chip.Panel;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.controls.Fingers;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.inspect.Fumens;
import dev.wallkick.sim.inspect.GameFacts;
import dev.wallkick.sim.rig.Rig;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The real firmware on simulated hardware, from power-on to power-off. Its clock moves only when it is stepped. */
public final class Machine implements AutoCloseable {
    /** What a release needs, beyond the debounce time, to be seen through contact bounce. */
    private static final int RELEASE_MARGIN_MILLIS = 8;

    private final Rig rig;
    private final Cabinet cabinet;
    private final Fingers fingers;
    private InjectedFaults faults = InjectedFaults.NONE;

    /**
     * Returns with the first frame lit. The faults are there from the start, as after a real boot. A speaker, if one is
     * given, plays whatever the config says.
     */
    public Machine(
            Build build,
            Programme programme,
            Storage storage,
            Buzzer buzzer,
            @Nullable Speaker speaker,
            InjectedFaults atPowerOn)
            throws BadInputException, HardwareException {
        Config config = build.config();
        rig = new Rig(config.display(), config.secondDisplay(), config.inputs(), storage, buzzer);
        rig.setSpeaker(speaker);

        injectHardwareFaults(atPowerOn);
        cabinet = Cabinet.assemble(config, rig, programme.launch());
        int debounceMillis = config.inputs().gpio().stream()
                .mapToInt(GpioSettings::debounceMillis)
                .max()
                .orElse(GpioSettings.DEFAULT_DEBOUNCE_MILLIS);
        fingers = new Fingers(
                (control, down) -> rig.set(control.player(), control.button(), down),
                debounceMillis + RELEASE_MARGIN_MILLIS);
        cabinet.step();
    }

    public Fingers fingers() {
        return fingers;
    }

    public long ticks() {
        return cabinet.ticks();
    }

    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(rig.clock().nanos());
    }

    /** Runs to the end of the next tick. */
    public void stepTick() {
        for (long before = ticks(); ticks() == before; ) {
            stepMillisecond();
        }
    }

    /** Runs until that many ticks have run, pressing the buttons as the script says. */
    public void runTo(long tick, Script script) {
        while (ticks() < tick) {
            script.play(ticks(), fingers);
            stepTick();
        }
    }

    public String screenName() {
        return cabinet.screenName();
    }

    /** The displays as a person sees them, the main one first. */
    public List<Frame> leds() {
        return rig.panels().stream().map(PanelFacts::asSeen).toList();
    }

    /** What a HUB75 main display was last sent. */
    public List<ByteBuffer> datagrams() {
        return rig.panel().datagrams();
    }

    /** Saves, as the firmware does when it is told to stop. */
    @Override
    public void close() {
        cabinet.close();
        rig.close();
    }

    void stepMillisecond() {
        rig.clock().advanceMillis(1);
        fingers.step();
        cabinet.step();
    }

    /** Takes a replay to a later tick. Only that tick is drawn and heard. */
    void skipTo(long tick) {
        cabinet.skip(tick - ticks() - 1);
        stepTick();
    }

    String fumen(int player) throws BadInputException {
        Match match = cabinet.match();
        if (match == null || player >= match.players()) {
            throw new BadInputException("Player " + (player + 1) + " has no board on show to copy.");
        }
        return Fumens.of(match.game(player));
    }

    /** Changes whenever a tick has run or a display has taken a frame. */
    long progress() {
        long progress = ticks();
        for (Panel panel : rig.panels()) {
            progress += panel.frames();
        }
        return progress;
    }

    /** Lets go of every button, and pauses any game that a person is playing. */
    void abandon() {
        fingers.down().forEach(control -> fingers.set(control, false));
        if (!faults.powerCut()) {
            cabinet.pause();
        }
    }

    /** A power cut is final: only a new machine comes back from it. */
    void inject(InjectedFaults wanted) {
        if (faults.powerCut()) {
            return;
        }
        injectHardwareFaults(wanted);
        if (wanted.powerCut()) {
            rig.cutPower();
            close();
        }
    }

    List<PanelFacts> panels() {
        return rig.panels().stream().map(PanelFacts::of).toList();
    }

    List<GameFacts> games() {
        Match match = cabinet.match();
        return match == null
                ? List.of()
                : IntStream.range(0, match.players())
                        .mapToObj(player -> GameFacts.of(match.game(player)))
                        .toList();
    }

    private void injectHardwareFaults(InjectedFaults wanted) {
        rig.setBouncing(wanted.bouncing());
        rig.setDisplayPlugged(!wanted.unplugged());
        for (Control control : Control.ALL) {
            rig.setStuck(control.player(), control.button(), control.equals(wanted.stuck()));
        }
        if (wanted.miswired() != faults.miswired()) {
            rig.setMiswired(wanted.miswired());
        }
        faults = wanted;
    }
}
