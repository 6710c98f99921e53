package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.ui.game.RoundScreen;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Notes every letter and sign as it is drawn over a field, whoever draws it, and then looks for it in the finished frame.
 * Each must be whole, on the panel, and as it was drawn. While a piece is in play, none may stand on the piece, its ghost
 * or the stack: words that the piece reaches move or go. Only a count, over a game that stands still, may cover them.
 * These games keep the stack low while presses are listed: with no room, those take turns with it by design.
 */
class OverFieldTest {
    private static final int SECOND = Booth.SECOND;
    private static final Set<String> WITH_FIELDS = Set.of(
            "countdown",
            "play",
            "game-over",
            "drill-solved",
            "drill-missed",
            "drill-demo",
            "demo",
            "opener-demo",
            "duel-demo",
            "best-replay");

    private final Booth booth = new Booth();
    private final List<Mark> marks = new ArrayList<>();
    private final Set<String> screensWithMarks = new HashSet<>();
    private Frame frame;
    private Match watched;
    private Layout layout;
    private int ticks;

    private record Mark(Box box, List<Integer> pixels) {}

    @ParameterizedTest
    @CsvSource({
        "8, 32, true",
        "10, 20, false",
        "16, 16, false",
        "32, 32, false",
        "64, 32, false",
        "48, 48, false",
        "64, 64, false",
        "128, 64, true",
        "128, 64, false",
        "256, 128, false"
    })
    void nothingOverAFieldIsPartlyCoveredOrHidesThePlay(int width, int height, boolean mono) throws Exception {
        booth.sized(width, height).mono = mono;
        booth.bigCells = height == 32 && width == 64;
        booth.players = 2;
        frame = new Frame(width, height);

        // Sprint ends on a clear. From level 6 pieces fall through the words.
        start(Modes.SPRINT).play(Pace.FULL, 120 * SECOND).watchUntil(() -> !isOnAField());
        booth.rules = Rules.STANDARD.withStartLevel(6);
        start(Modes.MARATHON).play(Pace.HARD, 20 * SECOND).play(Pace.FULL, 3 * SECOND);
        booth.tap(Button.START).expect("pause").tap(Button.START);
        play(Pace.HARD, 5 * SECOND).dropToTheEnd();
        booth.rules = Rules.STANDARD;
        start(Modes.VERSUS).play(Pace.FULL, 8 * SECOND).dropToTheEnd();

        // Three misses bring the demonstration.
        switchOn().flow.start(Drills.shipped().get(width < 10 ? 0 : 7));
        watchUntil(() -> dropNowAndThen().screen().equals("drill-demo"));
        watchUntil(() -> booth.screen().equals("play"));

        // An opener answers each mistake with words, and then with the presses to make.
        if (width >= 10) {
            switchOn().flow.start(Drills.openers().get(0));
            for (int tick = 1; tick < 20 * SECOND; tick++) {
                if (tick % 200 == 0) {
                    booth.tap(Button.RIGHT, Button.RIGHT, Button.HARD_DROP);
                }
                watch();
            }
        }

        switchOn().await("demo");
        watchUntil(() -> !isOnAField());
        assertThat(screensWithMarks).contains("countdown", "game-over");
        assertThat(width < 64
                        || height < 64
                        || screensWithMarks.containsAll(
                                Set.of("play", "drill-demo", "demo", "opener-demo", "best-replay")))
                .as("words in %s", screensWithMarks)
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"10, 20", "64, 64"})
    void bannerFollowsTheLevelOrTheQuadThatEndsAGame(int width, int height) throws Exception {
        booth.sized(width, height);
        frame = new Frame(width, height);
        booth.rules = Rules.STANDARD.withStartLevel(10);
        start(Modes.MARATHON).booth.await("play");
        while (booth.game().stats().lines() < 140) {
            booth.playWell(SECOND).expect("play");
        }
        Match marathon = booth.match();
        play(Pace.FULL, 60 * SECOND).watchUntil(() -> !isOnAField());
        assertThat(marathon.isCompleted()).isTrue();

        String well = "XXXXX.XXXX\n".repeat(4);
        switchOn()
                .flow
                .start(DrillFormat.parse("quad", "version: 1\nname: Quad\nqueue: I\ngoal: quad\nboard:\n" + well));
        booth.await("play").run(SECOND).tap(Button.ROTATE_CW, Button.HARD_DROP);
        watchUntil(() -> !isOnAField());
        assertThat(screensWithMarks).contains("game-over", "drill-solved");
    }

    @ParameterizedTest
    @CsvSource({"32, 32", "64, 32", "64, 64", "256, 128"})
    void countLeavesRoomToAskASecondPlayerIn(int width, int height) {
        booth.sized(width, height).players = 2;
        Frame alone = new Booth().sized(width, height).on().tap(Button.START).picture();
        Frame asking = booth.on().tap(Button.START).expect("countdown").picture();
        int ink = Themes.STANDARD.accent();
        assertThat(IntStream.range(0, width * height)
                        .filter(at ->
                                asking.get(at % width, at / width) == ink && alone.get(at % width, at / width) != ink))
                .hasSizeGreaterThan(40);
    }

    private OverFieldTest start(Mode mode) throws Exception {
        switchOn().flow.start(mode);
        return this;
    }

    /** Puts a canvas that takes notes in the place of the page's own. */
    private Booth switchOn() throws ReflectiveOperationException {
        Field page = Flow.class.getDeclaredField("page");
        Field canvas = Page.class.getDeclaredField("canvas");
        page.setAccessible(true);
        canvas.setAccessible(true);
        canvas.set(page.get(booth.on().flow), new Canvas(frame, booth.mono) {
            @Override
            public void icon(Icon icon, int left, int top, int rgb, int scale) {
                super.icon(icon, left, top, rgb, scale);
                Box box = new Box(left, top, icon.width() * scale, icon.height() * scale);
                if (layout.seats().stream().anyMatch(seat -> meet(box, seat.field))) {
                    marks.add(new Mark(box, pixels(box)));
                }
            }

            @Override
            public void dim(int share) {
                super.dim(share);
                marks.forEach(mark -> mark.pixels.replaceAll(rgb -> Colours.scale(rgb, share)));
            }
        });
        return booth;
    }

    private OverFieldTest play(Pace pace, int length) {
        watchUntil(() -> booth.screen().equals("play"));
        Bot bot = new Bot(booth.match(), 0, pace);
        for (int tick = 0; tick < length && booth.screen().equals("play"); tick++) {
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                booth.flow.edge(Edge.of(0, Button.values()[Input.action(input)], Input.isPress(input)));
            }
            watch();
        }
        Arrays.stream(Button.values()).forEach(booth::release);
        return this;
    }

    private void dropToTheEnd() {
        watchUntil(() -> !WITH_FIELDS.contains(dropNowAndThen().screen()));
    }

    private Booth dropNowAndThen() {
        return ticks % 12 == 0 && booth.screen().equals("play") ? booth.tap(Button.HARD_DROP) : booth;
    }

    private void watchUntil(BooleanSupplier done) {
        for (int tick = 0; !done.getAsBoolean(); tick++) {
            assertThat(tick).as("ticks on %s", booth.screen()).isLessThan(200 * SECOND);
            watch();
        }
    }

    private boolean isOnAField() {
        return WITH_FIELDS.contains(booth.screen());
    }

    /** The largest panels are slow to draw, so fewer of their frames are looked at. */
    private void watch() {
        booth.run(1);
        if (++ticks % (1 + frame.width() * frame.height() / 4096) != 0 || !isOnAField()) {
            return;
        }
        marks.clear();
        if (!booth.match().equals(watched)) {
            watched = booth.match();
            layout = layout();
        }
        booth.flow.draw(frame);
        Match match = booth.match();
        // A card stands before a demonstration and before the record.
        boolean card = !booth.screen().matches("countdown|play") && (match.ticks() == 0 || !hasPlayed());
        for (int player = 0; player < layout.fields() && !card; player++) {
            Grid grid = Grid.of(layout.seat(player));
            boolean inPlay = !match.isOver() && !booth.screen().equals("countdown");
            for (Mark mark : marks) {
                if (meet(mark.box, grid.field())) {
                    screensWithMarks.add(booth.screen());
                    check(mark.pixels.equals(pixels(mark.box)), "is covered", mark);
                    check(new Box(0, 0, frame.width(), frame.height()).holds(mark.box), "runs off the panel", mark);
                    check(!inPlay || !hidesPlay(mark.box, grid, match.game(player)), "hides the play", mark);
                }
            }
        }
    }

    private Layout layout() {
        return (Layout) read(
                read(
                        booth.flow.screen() instanceof RoundScreen screen ? screen.round : booth.flow.screen(),
                        "presenter"),
                "layout");
    }

    private boolean hasPlayed() {
        return !booth.screen().equals("best-replay") || (Boolean) read(booth.flow.screen(), "playing");
    }

    private static Object read(Object owner, String name) {
        return ReflectionSupport.tryToReadFieldValue(
                        ReflectionSupport.findFields(
                                        owner.getClass(),
                                        field -> field.getName().equals(name),
                                        HierarchyTraversalMode.TOP_DOWN)
                                .get(0),
                        owner)
                .getOrThrow(IllegalStateException::new);
    }

    private static boolean hidesPlay(Box box, Grid grid, Game game) {
        boolean hides = false;
        for (int cell = 0; cell < Piece.CELLS && game.hasPiece(); cell++) {
            int column = game.piece().cellX(cell);
            int row = game.piece().cellY(cell);
            hides |= meet(box, cell(grid, column, row))
                    || meet(box, cell(grid, column, row - game.piece().dropRoom()));
        }
        for (int row = 0; row < game.field().stackHeight(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                hides |= (game.field().row(row) >> column & 1) != 0 && meet(box, cell(grid, column, row));
            }
        }
        return hides;
    }

    private static Box cell(Grid grid, int column, int row) {
        return new Box(grid.left(column), grid.top(row), grid.cell(), grid.cell());
    }

    private static boolean meet(Box one, Box other) {
        return one.left() < other.right()
                && other.left() < one.right()
                && one.top() < other.bottom()
                && other.top() < one.bottom();
    }

    private List<Integer> pixels(Box box) {
        List<Integer> pixels = new ArrayList<>();
        for (int index = 0; index < box.width() * box.height(); index++) {
            pixels.add(frame.get(box.left() + index % box.width(), box.top() + index / box.width()));
        }
        return pixels;
    }

    private void check(boolean holds, String fault, Mark mark) {
        if (!holds) {
            fail(
                    "on %s at tick %d of %s, what was drawn at %s %s",
                    booth.screen(),
                    booth.match().ticks(),
                    booth.match().setup().mode().id(),
                    mark.box,
                    fault);
        }
    }
}
