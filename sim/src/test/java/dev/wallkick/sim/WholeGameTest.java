package dev.wallkick.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.hal.mock.RecordingLink;
import dev.wallkick.hal.mock.ScriptedPin;
import dev.wallkick.sim.chip.Panel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games on the HAL mocks, from the levels of pins to the bytes on the LEDs' wire. */
class WholeGameTest {
    private static final String WALL = "type = 'ws2812'\nwidth = 10\nheight = 20\nserpentine = true";
    private static final String SQUARE = "type = 'hub75'\nwidth = 64\nheight = 64\nhost = '127.0.0.1'";
    private static final String MONO = "type = 'max7219'\nwidth = 8\nheight = 32";

    /** In the order of the engine's actions. None clashes with SPI or a HUB75 board. */
    private static final int[] PINS = {5, 6, 16, 26, 19, 20, 21};

    private static final String BUTTONS = """

            [gpio]
            left = 5
            right = 6
            soft_drop = 16
            hard_drop = 26
            rotate_cw = 19
            rotate_ccw = 20
            hold = 21
            [controls]
            scheme = 'keyboard'
            """;

    private final MockPlatform platform = new MockPlatform();
    private final ScriptedPin[] pins =
            Arrays.stream(PINS).mapToObj(platform::scriptedPin).toArray(ScriptedPin[]::new);
    private Config config;
    private Cabinet cabinet;
    private RecordingLink wire;

    private void boot(String display, Launch launch) throws BadInputException, IOException {
        config = Config.parse("cabinet.toml", "[display]\n" + display + BUTTONS);
        cabinet = Cabinet.assemble(config, platform, launch);
        wire = display.equals(SQUARE) ? platform.udpLink("127.0.0.1", 1337) : platform.spiLink(0, 0);
        wire.keepOnlyLast();
        cabinet.step();
    }

    /** The bot's game with the same set-up, as a score for the pins to play. */
    private Replay bootInto(String display, Mode mode) throws BadInputException, IOException {
        boot(display, Launch.of(mode, 4L));
        Recorder recorder = new Recorder(new Match(cabinet.match().setup()));
        Bot bot = new Bot(recorder.match(), 0, Pace.HARD);
        while (!recorder.match().isOver()) {
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                recorder.apply(input);
            }
            recorder.tick();
        }
        return recorder.replay();
    }

    private void pressFor(Playback script) {
        for (int input = script.nextInput(); input != Input.NONE; input = script.nextInput()) {
            script.match().apply(input);
            pins[Input.action(input)].setHigh(!Input.isPress(input));
            cabinet.step();
        }
        script.match().tick();
    }

    private void runOneTick() {
        for (long tick = cabinet.ticks(); cabinet.ticks() == tick; cabinet.step()) {
            platform.clock().advanceMillis(1);
        }
    }

    private Panel decodedWire() throws IOException {
        Panel panel = Panel.of(config.display());
        panel.setSpiHertz(platform.spiHertz(0, 0));
        panel.send(wire.last(), wire.last().length);
        return panel;
    }

    @Test
    void marathonIsPlayedToItsEndAndEveryPieceAndCellIsLit() throws BadInputException, IOException {
        Replay expected = bootInto(WALL, Modes.MARATHON);
        Playback script = new Playback(expected);
        Match match = cabinet.match();
        int pictures = 0;
        while (!script.isFinished()) {
            pressFor(script);
            runOneTick();
            if (match.ticks() % 20 == 0 && match.game(0).hasPiece()) {
                assertLedsShow(match.game(0));
                pictures++;
            }
        }
        assertThat(pictures).isGreaterThan(200);
        assertThat(match.isCompleted()).isTrue();
        assertThat(match.hash()).isEqualTo(script.match().hash());

        cabinet.close();
        assertThat(decodedWire().light(0, 19)).isZero();
        byte[] saved = platform.storage().read("latest.wkr");
        assertThat(saved).hasSizeLessThan(12_000);
        assertThat(ReplayFormat.read(saved, "latest.wkr").score()).isEqualTo(expected.score());
        assertThat(ReplayFormat.read(saved, "latest.wkr").reachesItsResult()).isTrue();
    }

    private void assertLedsShow(Game game) throws IOException {
        Panel panel = decodedWire();
        int pieceLight =
                panel.light(game.piece().cellX(0), Math.max(0, 19 - game.piece().cellY(0)));
        for (int cell = 0; cell < 4; cell++) {
            if (game.piece().cellY(cell) < 20 && game.piece().cellY(0) < 20) {
                assertThat(panel.light(
                                game.piece().cellX(cell), 19 - game.piece().cellY(cell)))
                        .isEqualTo(pieceLight)
                        .isNotZero();
            }
        }
        for (int y = 0; y < 20; y++) {
            for (int x = 0; x < 10; x++) {
                if (game.field().isFilled(x, y)) {
                    assertThat(panel.light(x, 19 - y)).isNotZero();
                }
            }
        }
    }

    @Test
    void pressIsOnTheWireBeforeTheNextTick() throws BadInputException, IOException {
        boot(WALL, Launch.of(Modes.MARATHON, 4L));
        byte[] before = wire.last();
        platform.clock().advanceMillis(1);
        pins[0].press();
        cabinet.step();
        assertThat(cabinet.ticks()).isZero();
        assertThat(wire.last()).isNotEqualTo(before);
    }

    /** The first game loads the classes, which allocates; the second is measured. */
    @ParameterizedTest
    @ValueSource(strings = {WALL, SQUARE, MONO})
    void playAllocatesNothing(String display) throws BadInputException, IOException {
        new WholeGameTest().bytesAllocatedInASprint(display);
        assertThat(bytesAllocatedInASprint(display)).isZero();
    }

    private long bytesAllocatedInASprint(String display) throws BadInputException, IOException {
        Playback script = new Playback(bootInto(display, Modes.SPRINT));
        Game game = cabinet.match().game(0);
        long bytes = bytesAllocatedUntil(() -> {
            pressFor(script);
            runOneTick();
            return game.stats().lines() >= 36;
        });
        assertThat(game.isToppedOut()).isFalse();
        return bytes;
    }

    @Test
    void attractDemoAllocatesNothing() throws BadInputException, IOException {
        new WholeGameTest().bytesAllocatedInTheDemo();
        assertThat(bytesAllocatedInTheDemo()).isZero();
    }

    private long bytesAllocatedInTheDemo() throws BadInputException, IOException {
        boot(SQUARE, Launch.ATTRACT);
        while (!cabinet.screenName().equals("demo")) {
            runOneTick();
        }
        Game game = cabinet.match().game(0);
        return bytesAllocatedUntil(() -> {
            runOneTick();
            return game.stats().pieces() == 25;
        });
    }

    private static long bytesAllocatedUntil(BooleanSupplier tickIsLast) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        int ticks = 1;
        while (!tickIsLast.getAsBoolean() && ticks < 20_000) {
            ticks++;
        }
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(ticks).isBetween(300, 19_999);
        return bytes;
    }

    @Test
    void replayOnTheCabinetIsNotSwayedByAHeldButton() throws BadInputException, IOException {
        Replay replay = new WholeGameTest().bootInto(WALL, Modes.SPRINT);
        pins[1].press();
        boot(WALL, Launch.of(replay));
        Match shown = cabinet.match();
        while (cabinet.ticks() <= replay.ticks()) {
            // Four ticks at once, as after a stall or in a fast-forward.
            platform.clock().advanceMillis(67);
            cabinet.step();
        }
        assertThat(shown.isCompleted()).isTrue();
        assertThat(shown.game(0).stats().score()).isEqualTo(replay.score());
    }
}
