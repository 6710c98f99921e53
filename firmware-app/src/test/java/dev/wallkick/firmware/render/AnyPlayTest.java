package dev.wallkick.firmware.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What must hold for every frame, whatever the panel, mode, theme and play. */
class AnyPlayTest {
    @ParameterizedTest
    @CsvSource({"10,20,false", "8,32,true", "16,32,true", "32,32,false", "64,64,false"})
    void nothingEverHidesThePiece(int width, int height, boolean mono) {
        LookSettings look = new LookSettings(Themes.STANDARD, true, false, 12, false);
        Layout layout = Layout.of(width, height, mono, 1, false);
        Scene scene = new Scene(width, height, layout, look, Modes.ENDLESS, Scene.NO_DELAYS, Scenario.EMPTY);
        Bot bot = new Bot(scene.match, 0, Pace.FULL);
        for (int tick = 0; tick < 1600; tick++) {
            play(scene, bot);
            Canvas canvas = scene.draw();
            ActivePiece piece = scene.game().piece();
            int rgb = mono ? Colours.WHITE : Themes.STANDARD.piece(piece.piece().letter());
            for (int cell = 0; cell < 4; cell++) {
                if (piece.cellY(cell) < layout.rows()
                        && scene.cell(canvas, piece.cellX(cell), piece.cellY(cell)) != rgb) {
                    fail("the piece is hidden at tick %d", tick);
                }
            }
        }
        assertThat(scene.game().stats().level()).isGreaterThan(1);
    }

    /** Outside the moment of a wipe or a bump, each cell is as a view without effects has it, and so is each hole. */
    @ParameterizedTest
    @CsvSource({"10,20,false", "16,32,true", "32,32,false", "20,40,false", "64,64,false"})
    void effectsNeverHideTheGhostOrTheStackOrPassForACell(int width, int height, boolean mono) {
        LookSettings look = new LookSettings(Themes.STANDARD, true, false, 12, false);
        Layout layout = Layout.of(width, height, mono, 1, false);
        Scene scene = new Scene(width, height, layout, look, Modes.ENDLESS, Handling.NORMAL, Scenario.EMPTY);
        MatchView bare = new MatchView(layout, look, scene.match);
        Canvas plain = new Canvas(new Frame(width, height), mono);
        Bot bot = new Bot(scene.match, 0, Pace.FULL);
        Game game = scene.game();
        int lit = 0;
        for (int tick = 0; tick < 2500; tick++) {
            play(scene, bot);
            bare.tick();
            bare.draw(plain);
            Canvas canvas = scene.draw();
            for (int at = 0; game.hasPiece() && at < layout.columns() * layout.rows(); at++) {
                int column = at % layout.columns();
                int row = at / layout.columns();
                int rgb = scene.cell(canvas, column, row);
                boolean added = rgb != scene.cell(plain, column, row);
                boolean tiny = layout.seat(0).cell == 1;
                lit += added ? 1 : 0;
                if (added
                        && ((isGhost(game.piece(), column, row) && tiny)
                                || game.field().isFilled(column, row))) {
                    fail("a cell is hidden at tick %d", tick);
                } else if (added && tiny && game.field().isFilled(column, row + 1)) {
                    fail("a hole is lit at tick %d", tick);
                } else if (added
                        && tiny
                        && !mono
                        && Colours.peak(rgb) > Colours.peak(Colours.duty(Colours.WHITE, 35))) {
                    fail("light as bright as a cell at tick %d", tick);
                }
            }
        }
        assertThat(lit).isPositive();
    }

    private static boolean isGhost(ActivePiece piece, int column, int row) {
        return IntStream.range(0, 4)
                .anyMatch(cell -> piece.cellX(cell) == column && piece.cellY(cell) - piece.dropRoom() == row);
    }

    @Test
    void mashingOnAnyPanelDrawsRepeatablyAndKeepsMonoPure() {
        Random random = new Random(7);
        for (int round = 0; round < 120; round++) {
            boolean small = round % 4 != 0;
            int width = 8 + random.nextInt(small ? 40 : 249);
            int height = 10 + random.nextInt(small ? 38 : 119);
            boolean mono = random.nextBoolean();
            Mode mode = Modes.all()[round % Modes.all().length];
            Layout layout = mode.players() == 1
                    ? Layout.of(width, height, mono, 1, random.nextBoolean())
                    : Layout.againstBot(width, height, mono, random.nextBoolean());
            LookSettings look = LookSettings.DEFAULTS.withTheme(Themes.shipped(Themes.NAMES.get(random.nextInt(4))));
            Handling handling = random.nextBoolean() ? Handling.NORMAL : Scene.NO_DELAYS;
            if (mode != Modes.DRILL) {
                mash(new Scene(width, height, layout, look, mode, handling, Scenario.EMPTY), random);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"64,64", "256,128"})
    void playAndDrawingAllocateNothing(int width, int height) {
        Layout layout = Layout.againstBot(width, height, false, false);
        Scene scene =
                new Scene(width, height, layout, LookSettings.DEFAULTS, Modes.VERSUS, Handling.NORMAL, Scenario.EMPTY);
        scene.view.showWins(0, 1);
        scene.view.coaching().showButton(Button.LEFT);
        scene.view.coaching().showTarget(new int[] {1, 1}, 100);
        Bot bot = new Bot(scene.match, 0, Pace.FULL);
        Bot rival = new Bot(scene.match, 1, Pace.FULL);
        Canvas canvas = Pictures.canvas(width, height);
        Canvas second = new Canvas(new Frame(32, 8), true);
        SideView side = new SideView();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int tick = 0; tick < 3000; tick++) {
            feed(scene, bot);
            feed(scene, rival);
            long before = threads.getCurrentThreadAllocatedBytes();
            scene.ticks(1).view.draw(canvas);
            side.drawMatch(second, Themes.STANDARD, scene.match);
            side.drawIdle(second, Themes.STANDARD, 1234, tick);
            // The first half loads classes and their constants.
            allocated += tick < 1500 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(scene.match.isOver()).isFalse();
        assertThat(scene.game().stats().tSpins()).isPositive();
        assertThat(allocated).isZero();
    }

    private static void mash(Scene scene, Random random) {
        for (int tick = 0; tick < 600 && !scene.view.isSettled(); tick++) {
            scene.apply(Input.of(random.nextInt(2), random.nextInt(Action.HOLD + 1), random.nextBoolean()));
            scene.ticks(1);
            if (tick % 37 == 0) {
                Frame frame = scene.draw().frame();
                assertThat(frame.looksLike(scene.draw().frame())).isTrue();
                for (int index = 0; scene.layout.mono() && index < frame.width() * frame.height(); index++) {
                    if (frame.get(index) != Colours.BLACK && frame.get(index) != Colours.WHITE) {
                        fail("a grey pixel on %dx%d mono", frame.width(), frame.height());
                    }
                }
            }
        }
    }

    private static void play(Scene scene, InputSource source) {
        feed(scene, source);
        scene.ticks(1);
    }

    private static void feed(Scene scene, InputSource source) {
        for (int input = source.nextInput(); input != Input.NONE; input = source.nextInput()) {
            scene.apply(input);
        }
    }
}
