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
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.hal.mock.MockSwitches;
import java.util.Collections;
import java.util.List;

/** The screens of a cabinet's own panel over again, for a {@link Rehearsal}. Nothing is shown, heard or saved. */
final class StandIn {
    /** It opens the service menu, and means nothing there once the lock has been taken off. */
    static final List<Button> CODE = Collections.nCopies(4, Button.HOLD);

    /** With a date, there are tables of the day. */
    private static final long ANY_DATE = 1_800_000_000;

    final Flow flow;
    private final Frame frame;
    private final Store store;

    StandIn(Config config) {
        DisplaySettings display = config.display();
        frame = new Frame(display.width(), display.height());
        ManualClock clock = new ManualClock();
        clock.setDate(ANY_DATE, 0);
        store = Store.open(new MockStorage(), clock);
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
                        new MockSwitches(),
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
}
