package dev.wallkick.sim.flow;

import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.HOLD;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WholeFlowTest {
    private static final Scheme[] SCHEMES = Scheme.values();
    private static final Button[] BUTTONS = Button.values();

    @ParameterizedTest
    @EnumSource
    void strangerWalksFromAttractThroughAGameAndBack(Scheme scheme) throws Exception {
        String controls =
                scheme == Scheme.KEYBOARD ? "[usb]\ndevice = \"/dev/input/event0\"\n" : Visitor.wiring(scheme);
        Visitor visitor = new Visitor("ws2812 10 20", controls, Launch.ATTRACT);
        visitor.rig.setBouncing(true);
        Button back = scheme == Scheme.FOUR_BUTTON ? SOFT_DROP : ROTATE_CCW;

        visitor.pass(100).sees("title").await("demo").tap(RIGHT).sees("menu-mode");
        visitor.tap(ROTATE_CW, RIGHT, ROTATE_CW).sees("menu-profile").tap(back).sees("menu-game");
        Match match = visitor.tap(ROTATE_CW, ROTATE_CW)
                .sees("countdown")
                .await("play")
                .cabinet
                .match();
        assertThat(match.setup().mode()).isEqualTo(Modes.ENDLESS);

        hold(visitor, scheme);
        assertThat(match.game(0).heldPiece()).isNotNull();
        if (scheme.buttons().contains(START)) {
            visitor.tap(START).sees("pause").tap(START).sees("countdown").await("play");
        }
        clearALine(visitor, scheme, match);
        while (!match.isOver()) {
            dropOnePiece(visitor, scheme, match);
        }
        TableId endless = new TableId("endless", "normal", 10, 20, "");
        assertThat(visitor.onDisk().scores(endless)).extracting(Score::name).containsExactly(Score.UNNAMED);

        visitor.tap(ROTATE_CW, ROTATE_CW, ROTATE_CW)
                .sees("game-over")
                .await("results")
                .await("initials")
                .pass(1000);
        visitor.tap(RIGHT, ROTATE_CW, back, RIGHT, ROTATE_CW, ROTATE_CW, RIGHT, ROTATE_CW)
                .sees("scores");
        assertThat(visitor.onDisk().scores(endless)).singleElement().satisfies(saved -> {
            assertThat(saved.name()).isEqualTo("CAB");
            assertThat(saved.score()).isEqualTo(match.game(0).stats().score());
        });

        visitor.await("title").tap(ROTATE_CW).await("play");
        assertThat(visitor.cabinet.match().setup().mode())
                .as("the next visitor's game")
                .isEqualTo(Modes.MARATHON);
    }

    @Test
    void ownerWithOnlyUsbControlsOpensTheServiceMenuAndKeepsTheCredit() throws Exception {
        String tables = "[usb]\ndevice = \"/dev/input/by-id/usb-pad-event-joystick\"\n[operator]\nfree_play = false\n";
        Visitor owner = new Visitor("ws2812 10 20", tables, Launch.ATTRACT);
        owner.cabinet.store().addCredits(1);
        owner.pass(3000).set(0, ROTATE_CW, true).sees("countdown").set(0, ROTATE_CCW, true);
        assertThat(owner.pass(700).sees("service").onDisk().ledger().credits()).isOne();
    }

    /** Only a game with a line is asked for initials. The bot advises, and the visitor presses what the scheme has. */
    private static void clearALine(Visitor visitor, Scheme scheme, Match match) {
        Bot adviser = new Bot(match, 0, Pace.EASY);
        while (match.game(0).stats().lines() == 0 && !match.isOver()) {
            int input = adviser.nextInput();
            if (input == Input.NONE || !Input.isPress(input)) {
                visitor.pass(50);
                continue;
            }
            switch (Input.action(input)) {
                case Action.LEFT -> visitor.tap(LEFT);
                case Action.RIGHT -> visitor.tap(RIGHT);
                case Action.ROTATE_CW -> visitor.tap(ROTATE_CW);
                case Action.ROTATE_CCW -> visitor.tap(ROTATE_CW, ROTATE_CW, ROTATE_CW);
                default -> dropOnePiece(visitor, scheme, match);
            }
        }
    }

    private static void dropOnePiece(Visitor visitor, Scheme scheme, Match match) {
        int pieces = match.game(0).stats().pieces();
        while (match.game(0).stats().pieces() == pieces && !match.isOver()) {
            visitor.set(0, dropOf(scheme), true).pass(200).set(0, dropOf(scheme), false);
        }
    }

    static IntStream layouts() {
        return IntStream.range(0, Visitor.LAYOUTS.size());
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void masherAlwaysGetsBackToAttract(int layout) throws Exception {
        mash(layout, layout, 400);
    }

    @Test
    @Tag("slow")
    void longerMashingReachesEveryScreenOfAVisit() throws Exception {
        Set<String> seen = new HashSet<>();
        for (int seed = 100; seed < 190; seed++) {
            seen.addAll(mash(seed % (Visitor.LAYOUTS.size() - 1), seed, 2500));
        }
        assertThat(seen)
                .contains(
                        "title",
                        "menu-mode",
                        "menu-profile",
                        "menu-rival",
                        "menu-drill",
                        "countdown",
                        "play",
                        "pause",
                        "game-over",
                        "results",
                        "initials",
                        "scores",
                        "drill-missed",
                        "drill-demo",
                        "service");
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void everyModePlaysInEveryThemeAndLeavesATrueReplay(int layout) throws Exception {
        Rules field = new Visitor(
                        Visitor.LAYOUTS.get(layout), Visitor.wiring(Scheme.STICK_AB), Launch.of(Modes.ENDLESS, 1L))
                .cabinet
                .match()
                .setup()
                .rules();
        List<Mode> suited = Arrays.stream(Modes.all())
                .filter(mode -> mode != Modes.PRACTICE) // It keeps no replay.
                .filter(mode -> mode.suits(field.width(), field.height()))
                .toList();
        for (String theme : Themes.NAMES) {
            for (Mode mode : suited) {
                String tables = Visitor.wiring(Scheme.STICK_AB) + "[look]\ntheme = \"" + theme + "\"\n";
                Visitor visitor = new Visitor(Visitor.LAYOUTS.get(layout), tables, Launch.of(mode, 1L));
                Match match = visitor.pass(20).sees("play").cabinet.match();
                visitor.tap(LEFT, ROTATE_CW, HARD_DROP).set(0, SOFT_DROP, true);
                while (match.game(0).stats().pieces() == 0) {
                    visitor.pass(20);
                }
                visitor.cabinet.close();

                Replay replay = ReplayFormat.read(visitor.rig.storage().read("latest.wkr"), "latest");
                assertThat(match.game(0).stats().pieces())
                        .as("%s in %s", mode.id(), theme)
                        .isOne();
                assertThat(replay.setup().mode()).isEqualTo(mode);
                assertThat(replay.reachesItsResult()).isTrue();
            }
        }
    }

    /** Works the buttons at random, in bursts with rests between them. Returns the screens that it came across. */
    private static Set<String> mash(int layout, int seed, int moves) throws Exception {
        Scheme scheme = SCHEMES[seed % SCHEMES.length];
        String tables =
                Visitor.wiring(scheme) + Visitor.secondStick() + "[controls]\nscheme = \"" + scheme.id() + "\"\n";
        Visitor visitor = new Visitor(Visitor.LAYOUTS.get(layout), tables, Launch.ATTRACT);
        Random random = new Random(seed);
        List<Button> buttons = List.copyOf(scheme.buttons());
        Set<String> seen = new HashSet<>();
        for (int move = 0; move < moves; move++) {
            Button button = buttons.get(random.nextInt(buttons.size()));
            boolean endsPlay = button == Button.SERVICE || button == START;
            boolean down = random.nextInt(endsPlay ? 12 : 2) == 0;
            visitor.set(random.nextInt(20) == 0 ? 1 : 0, button, down);
            visitor.pass(random.nextInt(40) == 0 ? 1500 : random.nextInt(40));
            seen.add(visitor.screen());
            // Left and Right at random would seldom leave the first group.
            for (int steps = random.nextInt(4); steps > 0 && visitor.screen().equals("menu-mode"); steps--) {
                visitor.tap(RIGHT);
            }
        }
        for (Button button : BUTTONS) {
            visitor.set(0, button, false).set(1, button, false);
        }
        visitor.await("title");
        assertThat(seen).as("seed %d", seed).contains("play");
        byte[] latest = visitor.rig.storage().read("latest.wkr");
        assertThat(ReplayFormat.read(latest, "latest").reachesItsResult())
                .as("seed %d", seed)
                .isTrue();
        return seen;
    }

    private static void hold(Visitor visitor, Scheme scheme) {
        List<Button> chord = switch (scheme) {
            case FOUR_BUTTON -> List.of(LEFT, RIGHT);
            case STICK_AB -> List.of(ROTATE_CW, ROTATE_CCW);
            case STICK_FULL, KEYBOARD -> List.of(HOLD);
        };
        chord.forEach(button -> visitor.set(0, button, true));
        chord.forEach(button -> visitor.set(0, button, false));
    }

    private static Button dropOf(Scheme scheme) {
        return scheme == Scheme.FOUR_BUTTON ? SOFT_DROP : HARD_DROP;
    }
}
