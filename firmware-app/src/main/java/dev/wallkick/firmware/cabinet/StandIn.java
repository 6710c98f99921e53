package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.Switches;
import dev.wallkick.hal.display.DisplaySettings;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The screens of a cabinet's own panel over again, for a {@link Rehearsal}. Nothing is shown, heard or saved. */
final class StandIn implements Storage, Clock, Switches {
    /** It opens the service menu, and means nothing there once the lock has been taken off. */
    static final List<Button> CODE = Collections.nCopies(4, Button.HOLD);

    /** With a date, there are tables of the day. */
    private static final long ANY_DATE = 1_800_000_000;

    final Flow flow;
    private final Map<String, byte[]> files = new HashMap<>();
    private final Frame frame;
    private final Store store;

    StandIn(Config config) {
        DisplaySettings display = config.display();
        frame = new Frame(display.width(), display.height());
        store = Store.open(this, this);
        Buzzer buzzer = config.sound().pin() == SoundSettings.NO_BUZZER ? Buzzer.SILENT : (hertz, volume) -> {};
        Sound sound = new Sound(buzzer, config.sound().output().isEmpty() ? null : source -> {}, config.sound());
        OperatorSettings paid = new OperatorSettings(false, 1, 0, 0, CODE, List.of(), List.of());
        String theme = config.look().theme().name();
        VisitSettings usual = VisitSettings.DEFAULTS;
        flow = new Flow(
                new VisitSettings(usual.rules(), usual.mode(), usual.profile(), usual.scheme(), true, 2, List.of()),
                new CabinetParts(
                        display.width(),
                        display.height(),
                        display.type().isMono(),
                        config.look(),
                        config.themes()::named,
                        sound,
                        store,
                        new Adjustments(
                                store,
                                paid,
                                new Adjustments.Configured(
                                        100, 100, true, theme, config.themes().names())),
                        new IdleDimmer(paid),
                        new Faults(store),
                        this,
                        0));
        flow.shortenUndo();
    }

    void tap(int seat, Button button) {
        flow.edge(Edge.of(seat, button, true));
        flow.edge(Edge.of(seat, button, false));
    }

    void tick() {
        flow.tick();
    }

    void draw() {
        flow.draw(frame);
    }

    void save() {
        store.worker().step();
    }

    @Override
    public byte[] read(String name) {
        return files.getOrDefault(name, new byte[0]);
    }

    @Override
    public void write(String name, byte[] data) {
        files.put(name, data);
    }

    @Override
    public long nanos() {
        return 0;
    }

    @Override
    public long epochSeconds() {
        return ANY_DATE;
    }

    @Override
    public void sleepUntil(long nanos) {}

    @Override
    public void wake() {}

    @Override
    public boolean isWired(int player, Button button) {
        return true;
    }

    @Override
    public boolean isDown(int player, Button button) {
        return false;
    }

    @Override
    public boolean wasDownAtPowerOn(int player, Button button) {
        return false;
    }

    @Override
    public Fault fault(int player, Button button) {
        return Fault.NONE;
    }

    @Override
    public int unpluggedDevices() {
        return 0;
    }
}
