package dev.wallkick.sim.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.inspect.Cell;
import dev.wallkick.sim.inspect.GameFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulatorTest {
    private static final Build WALL = Build.example("ws2812-10x20");
    private static final String DISPLAY = "[display]\ntype = 'apa102'\nwidth = 10\nheight = 20\n";
    private static final Control LEFT = new Control(0, Button.LEFT);

    @TempDir
    Path folder;

    private Simulator bench;

    @BeforeEach
    void startMarathon() throws BadInputException, IOException {
        bench = new Simulator(WALL, Programme.of(Modes.MARATHON, 1), new MockStorage());
    }

    private void pass(int millis) {
        for (int passed = 0; passed < millis; passed += 10) {
            bench.advance(TimeUnit.MILLISECONDS.toNanos(10));
        }
        while (bench.isSeeking()) {
            bench.advance(0);
        }
    }

    private void tap(Button button) {
        bench.set(new Control(0, button), true);
        bench.set(new Control(0, button), false);
        pass(200);
    }

    private Path save(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        pass(500);
        return file;
    }

    private long tick() {
        return bench.snapshot().time().tick();
    }

    private Frame leds() {
        return bench.snapshot().leds().get(0);
    }

    private GameFacts game() {
        return bench.snapshot().games().get(0);
    }

    private boolean isDark() {
        return leds().looksLike(new Frame(leds().width(), leds().height()));
    }

    private void openReplay(int ticks) throws IOException {
        byte[] bytes = ReplayFormat.write(BotGames.marathon(WALL, 2, match -> match.ticks() == ticks));
        bench.openReplay(Files.write(folder.resolve("game.wkr"), bytes));
    }

    @Test
    void timeRunsFreezesStepsAndSlows() {
        pass(1000);
        assertThat(tick()).isEqualTo(60);
        bench.togglePause();
        pass(500);
        bench.stepFrame();
        pass(500);
        assertThat(tick()).isEqualTo(61);
        bench.togglePause();
        bench.setSlowdown(10);
        pass(1010);
        assertThat(tick()).isEqualTo(67);
    }

    @Test
    void stallOfTheComputerIsNotCaughtUp() {
        bench.advance(TimeUnit.HOURS.toNanos(1));
        assertThat(tick()).isEqualTo(6);
    }

    @Test
    void frozenClockIsSilent() {
        while (!isHeard() && tick() < 60) {
            pass(10);
        }
        assertThat(isHeard()).isTrue();
        bench.togglePause();
        pass(10);
        assertThat(isHeard()).isFalse();
    }

    @Test
    void tapWhileFrozenActsOnTheNextStep() {
        bench.togglePause();
        tap(Button.HARD_DROP);
        assertThat(game().board().stack()).isEmpty();
        bench.stepFrame();
        assertThat(game().board().stack()).hasSize(4);
    }

    @Test
    void losingFocusReleasesSoftDropAndPausesTheGame() {
        bench.set(new Control(0, Button.SOFT_DROP), true);
        pass(100);
        bench.abandon();
        pass(2000);
        assertThat(bench.snapshot().down()).isEmpty();
        assertThat(bench.snapshot().screen()).isEqualTo("pause");

        tap(Button.START);
        pass(6000);
        assertThat(bench.snapshot().screen()).isEqualTo("play");
        assertThat(game().board().stack())
                .as("the piece would have landed under soft drop")
                .isEmpty();
    }

    @Test
    void seekingEitherWayShowsWhatPlayingShows() throws IOException {
        openReplay(900);
        bench.set(new Control(0, Button.RIGHT), true);
        pass(5000);
        Snapshot played = bench.snapshot();
        assertThat(played.time().tick()).isEqualTo(300);

        for (int from : new int[] {800, 10}) {
            bench.togglePause();
            bench.seek(from);
            pass(0);
            assertThat(leds().looksLike(played.leds().get(0))).isFalse();
            bench.seek(300);
            pass(0);
            assertThat(leds().looksLike(played.leds().get(0))).isTrue();
            assertThat(bench.snapshot().games()).isEqualTo(played.games());
        }
        bench.stepBack();
        pass(100);
        assertThat(tick()).isEqualTo(299);
    }

    @Test
    void longSeekBackLandsOnTheRecordedGame() throws BadInputException {
        int ticks = 31_000;
        Replay replay = BotGames.idle(WALL, ticks);
        bench.run(Programme.of(replay));
        bench.togglePause();
        bench.seek(ticks + 60);
        pass(0);
        bench.seek(ticks);
        assertThat(bench.advance(0)).as("done in one slice").isFalse();
        pass(0);
        Playback playback = new Playback(replay);
        playback.runToEnd();
        assertThat(tick()).isEqualTo(ticks);
        assertThat(game()).isEqualTo(GameFacts.of(playback.match().game(0)));
        assertThat(game().board().stack()).hasSize(16);
        assertThat(isDark()).isFalse();
    }

    @Test
    void fumenIsOfTheFrameThatWasSoughtEvenBeforeItShows() throws BadInputException, IOException {
        openReplay(900);
        bench.togglePause();
        bench.seek(800);
        String early = bench.fumen(0);
        pass(0);
        assertThat(bench.fumen(0)).isEqualTo(early);
        int[] terrain = Fumen.read("", 1, early).get(0).terrain();
        assertThat(game().board().stack())
                .isNotEmpty()
                .hasSize(Arrays.stream(terrain).map(Integer::bitCount).sum())
                .allMatch(cell -> (terrain[cell.y()] >> cell.x() & 1) != 0);
        assertThatThrownBy(() -> bench.fumen(1)).hasMessage("Player 2 has no board on show to copy.");
    }

    @Test
    void replayStopsAtItsEndAndStartsAgain() throws IOException {
        openReplay(30);
        pass(4000);
        assertThat(bench.snapshot().time().paused()).isTrue();
        bench.togglePause();
        pass(100);
        assertThat(tick()).isEqualTo(6);
    }

    @Test
    void brokenConfigLeavesTheCabinetRunningUntilItIsMended() throws IOException {
        bench.openConfig(save("cabinet.toml", DISPLAY));
        save("cabinet.toml", DISPLAY + "brightnes = 40\n");
        assertThat(bench.snapshot().error()).contains("cabinet.toml:5: display.brightnes:", "brightness");
        assertThat(tick()).isEqualTo(29);
        assertThat(isDark()).isFalse();

        save("cabinet.toml", DISPLAY.replace("width = 10", "width = 32"));
        assertThat(bench.snapshot().error()).isEmpty();
        assertThat(leds().width()).isEqualTo(32);
    }

    @Test
    void savedThemeRecoloursTheFrameOfAReplayThatIsOnShow() throws IOException {
        save("mine.theme", "garbage = #404040\n");
        bench.openConfig(save("cabinet.toml", DISPLAY + "[look]\ntheme = 'mine.theme'\n"));
        openReplay(300);
        bench.togglePause();
        bench.seek(200);
        pass(0);
        Frame before = leds();
        save("mine.theme", "stack = #FFA000\n");
        assertThat(bench.snapshot().error()).isEmpty();
        assertThat(tick()).isEqualTo(200);
        assertThat(leds().looksLike(before)).isFalse();
    }

    @Test
    void savedKickFileReachesTheGame() throws IOException {
        String table = "{\"offset_ptn_lst\": [[%s]], \"ptn_select_mat\": [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]}";
        String file = "{\"SRScommon\": " + table + ", \"SRSminoI\": " + table + "}";
        save("kicks.json", file.replace("%s", "[0,0]"));
        bench.openConfig(save("cabinet.toml", DISPLAY + "[game]\nkicks = 'kicks.json'\n"));
        bench.openDrill(save("t.drill", "queue: T\ngoal: single\nboard:\nXXX...XXXX\n"));
        save("kicks.json", file.replace("%s", "[0,0],[3,3]"));
        tap(Button.ROTATE_CW);
        assertThat(game().lastTurn().kicks())
                .extracting(kick -> kick.offset())
                .containsExactly("in place", "3 right, 3 down");
    }

    @Test
    void savedDrillRestartsAndABrokenOneDoesNot() throws IOException {
        bench.openDrill(save("mine.drill", "queue: T\ngoal: single\nboard:\nXXX...XXXX\n"));
        save("mine.drill", "queue: T\ngoal: single\nboard:\n...XXXXXXX\n");
        assertThat(game().board().stack()).hasSize(7).doesNotContain(new Cell(0, 0));
        save("mine.drill", "queue: O\ngoal: single\nboard:\nX...XXXXXX\n");
        assertThat(bench.snapshot().error()).contains("mine.drill:2: goal: no way of placing");
        save("mine.drill", "queue: Q\ngoal: single\nboard:\nXX........\n");
        assertThat(bench.snapshot().error()).contains("mine.drill:1: queue:");
        assertThat(game().board().stack()).hasSize(7).doesNotContain(new Cell(0, 0));
    }

    @Test
    void drillIsStillWatchedAfterSomethingElseFailsToOpen() throws IOException {
        bench.open(Build.example("max7219-8x32"));
        bench.openDrill(save("mine.drill", "queue: T\ngoal: single\nboard:\nXXX...XX\n"));
        bench.run(Programme.of(BotGames.marathon(WALL, 2, match -> true)));
        assertThat(bench.snapshot().error()).isNotEmpty();
        save("mine.drill", "queue: T\ngoal: single\nboard:\n...XXXXX\n");
        assertThat(game().board().stack()).hasSize(5).doesNotContain(new Cell(0, 0));
    }

    @Test
    void configWithOnlyACoinSwitchGetsAKeyboardToo() throws IOException {
        bench.openConfig(save("coin.toml", "display = { type = 'ws2812', width = 10, height = 20 }\ngpio.coin = 24\n"));
        bench.run(Programme.of(Modes.MARATHON, 1));
        tap(Button.HARD_DROP);
        assertThat(game().board().stack()).hasSize(4);
    }

    @Test
    void whatDoesNotFitThePanelLeavesTheGameRunning() {
        bench.open(Build.example("max7219-8x32"));
        pass(1000);
        bench.run(Programme.of(BotGames.marathon(WALL, 2, match -> true)));
        assertThat(bench.snapshot().error()).isNotEmpty();
        assertThat(tick()).isEqualTo(60);
    }

    @Test
    void bouncingContactsStillGiveOneDropForEachTap() {
        bench.setFaults(new InjectedFaults(true, null, false, false, false));
        for (int drop = 0; drop < 4; drop++) {
            tap(Button.HARD_DROP);
        }
        assertThat(game().board().stack()).hasSize(16);
    }

    @Test
    void stuckButtonIsHeldWithNoFingerOnIt() {
        bench.setFaults(new InjectedFaults(false, LEFT, false, false, false));
        pass(500);
        assertThat(game().shiftDirection()).isEqualTo(-1);
    }

    @Test
    void wrongWiringScramblesTheSameFrame() {
        tap(Button.LEFT);
        Snapshot right = bench.snapshot();
        bench.setFaults(new InjectedFaults(false, null, true, false, false));
        assertThat(leds().looksLike(right.leds().get(0))).isFalse();
        assertThat(bench.snapshot().panels().get(0).wirePath())
                .isNotEqualTo(right.panels().get(0).wirePath());
        bench.setFaults(InjectedFaults.NONE);
        assertThat(leds().looksLike(right.leds().get(0))).isTrue();
    }

    @Test
    void gameGoesOnWhileTheDisplayIsUnplugged() {
        bench.setFaults(new InjectedFaults(false, null, false, true, false));
        tap(Button.HARD_DROP);
        assertThat(isDark()).isTrue();
        assertThat(game().board().stack()).hasSize(4);
        bench.setFaults(InjectedFaults.NONE);
        pass(1100);
        assertThat(isDark()).isFalse();
    }

    @Test
    void powerCutIsDarkAndStillUntilTheCabinetBootsAgain() {
        tap(Button.HARD_DROP);
        bench.setFaults(new InjectedFaults(false, null, false, false, true));
        pass(500);
        assertThat(isDark()).isTrue();
        assertThat(tick()).isEqualTo(12);
        bench.setFaults(InjectedFaults.NONE);
        assertThat(isDark()).isFalse();
        assertThat(game().board().stack()).isEmpty();
    }

    private boolean isHeard() {
        short[] samples = new short[800];
        bench.sound().fill(samples);
        return !Arrays.equals(samples, new short[800]);
    }
}
