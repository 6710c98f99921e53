package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockStorage;
import java.util.List;

/** A flow on mocks, with a hand on its buttons. Set the fields that matter, then call {@link #on}. */
final class Booth {
    static final int SECOND = Screen.SECOND;

    static final Button[] BUTTONS = Button.values();

    final MockStorage disk = new MockStorage();
    final ManualClock clock = new ManualClock();
    final MockSwitches switches = new MockSwitches();
    final RecordingBuzzer buzzer = new RecordingBuzzer();
    int width = 32;
    int height = 32;
    boolean mono;
    boolean bigCells;
    Scheme scheme = Scheme.KEYBOARD;
    Profile profile = Profile.NORMAL;
    Mode mode = Modes.MARATHON;
    Rules rules = Rules.STANDARD;
    boolean holdChord = true;
    boolean attractSound;
    int players = 1;
    String theme = "standard";
    OperatorSettings operator = OperatorSettings.DEFAULTS;

    PadRack pads;
    Flow flow;
    Store store;
    private Sound sound;

    static Booth with(Scheme scheme) {
        Booth booth = new Booth();
        booth.scheme = scheme;
        return booth;
    }

    Booth sized(int width, int height) {
        this.width = width;
        this.height = height;
        return this;
    }

    /** Powers it on, or on again with the same disk. */
    Booth on() {
        store = Store.open(disk, clock);
        if (pads != null) {
            pads.restart(store);
        }
        sound = new Sound(buzzer, null, SoundSettings.DEFAULT);
        Adjustments adjustments =
                new Adjustments(store, operator, new Adjustments.Configured(60, 60, attractSound, theme, Themes.NAMES));
        LookSettings look =
                new LookSettings(Themes.shipped(theme), true, true, LookSettings.DEFAULTS.ghost(), bigCells);
        flow = new Flow(
                new VisitSettings(rules, mode, profile, scheme, holdChord, players, List.of()),
                new CabinetParts(
                        width,
                        height,
                        mono,
                        look,
                        Themes::shipped,
                        sound,
                        store,
                        adjustments,
                        new IdleDimmer(operator),
                        new Faults(store),
                        pads == null ? switches : pads.inputs,
                        pads == null ? null : pads.inputs.teaching(),
                        42));
        return this;
    }

    /** Powers it on and starts the default game with one press. */
    Booth playing() {
        on().tap(Button.ROTATE_CW);
        return await("play");
    }

    Booth press(Button button) {
        flow.edge(Edge.of(0, button, true));
        return this;
    }

    Booth release(Button button) {
        flow.edge(Edge.of(0, button, false));
        return this;
    }

    Booth tap(Button... buttons) {
        for (Button button : buttons) {
            press(button).release(button);
        }
        return this;
    }

    /** Moves right until the menu on show is on that card, and accepts it. */
    Booth pick(String label) {
        return turnTo(label).tap(Button.ROTATE_CW);
    }

    /** From the top of the menu, it looks for the card in each group. */
    Booth turnTo(String label) {
        if (screen().equals("menu-mode") && !hasCard(label) && label.matches("SCORES|NAME|HANDLING|TOURNEY")) {
            pick("MORE");
        }
        for (int group = 0; group < 6 && screen().equals("menu-mode") && !hasCard(label); group++) {
            if (!tap(Button.RIGHT, Button.ROTATE_CW).hasCard(label)) {
                tap(scheme == Scheme.FOUR_BUTTON ? Button.SOFT_DROP : Button.ROTATE_CCW);
            }
        }
        for (int tries = 0; tries < 100 && !label().equals(label); tries++) {
            tap(Button.RIGHT);
        }
        assertThat(label()).isEqualTo(label);
        return this;
    }

    private boolean hasCard(String label) {
        return flow.offer().cards().contains(label);
    }

    private String label() {
        return flow.offer().cards().get(flow.offer().chosen()).split(":", 0)[0];
    }

    /** Opens the menu from attract, and picks those cards in turn. */
    Booth menu(String... labels) {
        tap(Button.RIGHT);
        for (String label : labels) {
            pick(label);
        }
        return this;
    }

    /** Picks a card of a tournament's menu, and answers its question with a yes. */
    Booth rule(String label) {
        return pick(label).tap(Button.RIGHT, Button.ROTATE_CW);
    }

    /** From a tournament's call. */
    Booth passOver(String name) {
        return tap(Button.RIGHT)
                .rule(flow.offer().cards().contains("PASS " + name) ? "PASS " + name : name + " PASSES");
    }

    /** Adds so many players to a tournament's list, each by taking the first recent name on offer. */
    Booth enter(int count) {
        String[] names = "ADA WMW ZOE SAM IVY NED BOB MAX KIM LEO EVA TOM JON UMA RAY GUS".split(" ", 0);
        for (int index = 0; index < count; index++) {
            store.meet(names[index]);
            pick("ADD").expect("sign-in").tap(Button.ROTATE_CW);
        }
        return expect("menu-entrants");
    }

    /** Clears a line or two, and then tops out. */
    Booth scoreAndTopOut() {
        while (game().stats().lines() == 0) {
            playWell(SECOND);
        }
        return topOut();
    }

    /** Waits until the results have been seen, and leaves them. */
    Booth passResults() {
        await("results");
        while (screen().equals("results")) {
            run(SECOND).tap(Button.START);
        }
        return this;
    }

    Booth tapOn(MockEventDevice pad, int... keys) {
        for (int key : keys) {
            pad.key(key, true);
            run(3);
            pad.key(key, false);
            run(6);
        }
        return this;
    }

    Booth tapSecond(Button button) {
        flow.edge(Edge.of(1, button, true));
        flow.edge(Edge.of(1, button, false));
        return this;
    }

    Booth run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            if (pads != null) {
                pads.feed(flow);
            }
            flow.tick();
            sound.tick();
            store.worker().step();
        }
        return this;
    }

    /** Leaves it alone until that screen shows, for five minutes at most. */
    Booth await(String screen) {
        for (int tick = 0; tick < 300 * SECOND && !screen().equals(screen); tick++) {
            run(1);
        }
        return expect(screen);
    }

    Booth expect(String screen) {
        assertThat(screen()).isEqualTo(screen);
        return this;
    }

    /** Drops pieces straight down until the game or the try ends. */
    Booth topOut() {
        Button drop = scheme == Scheme.FOUR_BUTTON || profile == Profile.EASY ? Button.SOFT_DROP : Button.HARD_DROP;
        while (screen().equals("play")) {
            press(drop);
            for (int tick = 0; tick < 12 && screen().equals("play"); tick++) {
                run(1);
            }
            release(drop);
        }
        return this;
    }

    /** Lets the bot work the buttons until the game ends or the time is up. */
    Booth playWell(int ticks) {
        return follow(new Bot(match(), 0, Pace.FULL), ticks);
    }

    Booth follow(InputSource source, int ticks) {
        for (int tick = 0; tick < ticks && screen().matches("play|practice"); tick++) {
            for (int input = source.nextInput(); input != Input.NONE; input = source.nextInput()) {
                Button button = BUTTONS[Input.action(input)];
                button = scheme == Scheme.FOUR_BUTTON && button == Button.HARD_DROP ? dropToLock(input) : button;
                flow.edge(Edge.of(0, button, Input.isPress(input)));
            }
            run(1);
        }
        for (Button button : BUTTONS) {
            release(button);
        }
        return this;
    }

    /** With four buttons a hard drop is Drop until the piece lands, and then Drop again. */
    private Button dropToLock(int input) {
        if (Input.isPress(input) && !game().piece().isResting()) {
            press(Button.SOFT_DROP);
            while (!game().piece().isResting()) {
                run(1);
            }
        }
        release(Button.SOFT_DROP);
        return Button.SOFT_DROP;
    }

    String screen() {
        return flow.screenName();
    }

    Match match() {
        return flow.match();
    }

    Game game() {
        return match().game(0);
    }

    /** A 10x20 table as a cabinet that is switched on now would find it on the disk. */
    List<Score> savedScores(String mode, String profile) {
        return Store.open(disk, clock).scores(new TableId(mode, profile, 10, 20, ""));
    }

    Frame picture() {
        Frame frame = new Frame(width, height);
        flow.draw(frame);
        return frame;
    }
}
