package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Tournaments;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.ui.Robot;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Has the {@link Robot} walk a copy of the screens on a spare thread, where nothing is shown, heard or saved. Java loads
 * a class and links a lambda where it is first used, which would otherwise be on the frame thread.
 */
public final class Rehearsal implements Robot.Hands {
    /** With a date, there are tables of the day. */
    private static final long ANY_DATE = 1_800_000_000;

    private static final int PAD_BUTTON = 0x120;
    private static final int GLANCE = 3;
    private static final int THOROUGH = 20;
    private static final int TOURNAMENT_DEPTH = 3;
    private static final int TOURNAMENT_GAMES = 4;

    private final Flow flow;
    private final Frame frame;
    private final Store store;
    private final MockPlatform platform = new MockPlatform();
    private final Inputs inputs;

    private Rehearsal(Config config) throws HardwareException {
        DisplaySettings display = config.display();
        frame = new Frame(display.width(), display.height());
        ManualClock clock = new ManualClock();
        clock.setDate(ANY_DATE, 0);
        store = Store.inMemory(clock);
        Buzzer buzzer = config.sound().pin() == SoundSettings.NO_BUZZER ? Buzzer.SILENT : (hertz, volume) -> {};
        Sound sound = new Sound(buzzer, config.sound().output().isEmpty() ? null : source -> {}, config.sound());
        OperatorSettings paid = new OperatorSettings(false, 1, 0, 0, Robot.CODE, List.of(), List.of());
        VisitSettings usual = VisitSettings.DEFAULTS;
        inputs = fullyWired(config.inputs().takesAnyPad());
        flow = new Flow(
                new VisitSettings(usual.rules(), usual.mode(), usual.profile(), usual.scheme(), true, 2, List.of()),
                Cabinet.parts(config, paid, sound, store, inputs, 0));
        flow.shortenUndo();
    }

    /** Menus look different with no credit and no scores, so it glances at them before it has either. */
    public static void run(Config config) throws HardwareException {
        Rehearsal cabinet = new Rehearsal(config);
        Robot robot = new Robot(cabinet);
        robot.explore(GLANCE, () -> cabinet.arrive());
        cabinet.arrive(Button.COIN);
        robot.playAsGuest();
        cabinet.arrive(Button.COIN, Button.COIN);
        robot.playWithFriend();
        cabinet.arrive(Button.RIGHT);
        cabinet.tap(1, Button.ROTATE_CW);
        cabinet.arrive(Button.COIN);
        robot.earnScore();
        robot.explore(TOURNAMENT_DEPTH, () -> {
            cabinet.arrive();
            robot.goToCall();
        });
        cabinet.arrive();
        robot.watch();
        robot.explore(THOROUGH, () -> cabinet.arrive(Button.COIN, Button.COIN));
        robot.explore(THOROUGH, () -> cabinet.arrive(Button.SERVICE));
        cabinet.holdTournament(robot);
        // The robot reaches no drill whose solution has to be searched for.
        new Solver(Drills.shipped().get(0).setup(Rules.STANDARD), Turns.BOTH_WAYS).finish();
        if (config.inputs().takesAnyPad()) {
            cabinet.teachPad();
        }
    }

    /** Exploring plays too few games to reach the podium. */
    private void holdTournament(Robot robot) {
        for (int game = 0; game < TOURNAMENT_GAMES; game++) {
            arrive(Button.COIN, Button.COIN);
            robot.playInTournament();
            look();
            Tournament held = store.tournament();
            if (held != null) {
                new Tournaments(store)
                        .rename(held.names().get(game % held.names().size()), "R" + game);
            }
        }
    }

    /** Both players have every button, so that every screen is on offer. */
    private Inputs fullyWired(boolean anyPad) throws HardwareException {
        List<GpioSettings> panels = new ArrayList<>();
        for (Button button : Button.values()) {
            for (int player = 0; player < InputSettings.PLAYERS; player++) {
                panels.add(GpioSettings.of(player, Map.of(button, panels.size())));
            }
        }
        List<UsbSettings> pads = anyPad ? List.of(UsbSettings.of(0, UsbSettings.AUTO)) : List.of();
        return Inputs.open(new InputSettings(panels, pads), platform);
    }

    /** The robot has no pad, so this presses an unknown one: once to be asked, and then each answer. */
    private void teachPad() {
        BitSet keys = new BitSet();
        keys.set(PAD_BUTTON, PAD_BUTTON + Button.values().length);
        MockEventDevice pad = platform.eventDevice("pad");
        pad.describe(new Controller("pad", 0, "", 0, "usb", "", keys, new BitSet()));
        arrive();
        pass(1);
        for (int button : new int[] {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 4, 0}) {
            inputs.step();
            pad.key(PAD_BUTTON + button, true);
            pad.key(PAD_BUTTON + button, false);
            platform.clock().advanceMillis(100);
            inputs.step();
            pass(Screen.SECOND);
            look();
            pass(Screen.SECOND);
        }
    }

    private void arrive(Button... buttons) {
        flow.shutdown();
        store.worker().step();
        for (Button button : buttons) {
            tap(0, button);
        }
    }

    @Override
    public Flow flow() {
        return flow;
    }

    @Override
    public void tap(int seat, Button button) {
        flow.edge(Edge.of(seat, button, true));
        flow.edge(Edge.of(seat, button, false));
    }

    @Override
    public void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            flow.tick();
        }
        if (flow.screenName().equals("title")) {
            // The title asks for the record's replay, which is shown only once the store has read it.
            store.worker().step();
        }
    }

    @Override
    public void look() {
        flow.draw(frame);
    }
}
