package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.count;
import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchViewTest {
    private static final Theme THEME = Themes.STANDARD;
    private static final LookSettings LOOK = LookSettings.DEFAULTS;
    private static final String WELL = "#########.\n";

    @ParameterizedTest
    @CsvSource({"16, 32, 1", "32, 32, 1", "32, 32, 2", "64, 32, 2", "32, 64, 1", "48, 48, 2", "64, 64, 2"})
    void heldPieceIsMarkedAsNoNextOneIs(int width, int height, int people) {
        Layout layout = Layout.of(width, height, false, people, false);
        Mode mode = people == 2 ? Modes.VERSUS : Modes.MARATHON;
        Scene scene = new Scene(width, height, layout, LOOK, mode, Handling.NORMAL, Scenario.EMPTY);
        Seat seat = layout.seat(people - 1);
        Box rim = seat.holdFrame.exists() ? seat.holdFrame : seat.hold.inset(-1);
        Box next = seat.next.get(0);
        Frame frame = scene.draw().frame();
        int rgb = frame.get(seat.hold.left(), rim.bottom() - 1);
        assertThat(rgb).isNotZero();
        for (int step = 0; step < next.width(); step++) {
            assertThat(frame.get(seat.hold.left() + step, rim.bottom() - 1)).isEqualTo(rgb);
            assertThat(frame.get(next.left() + step, next.bottom())).isNotEqualTo(rgb);
        }
    }

    @Test
    void sixteenSquareShowsFieldGhostQueueAndHold() {
        Scene scene = Scene.marathon(16, 16, "###....###", "OTILJ").tap(Action.HOLD);
        assertThat(lit(scene.draw())).isEqualTo("""
                ....#.....#.####
                ...###....#.....
                ..........#.....
                ..........#...#.
                ..........#.###.
                ..........#.....
                ..........#.#...
                ..........#.###.
                ..........#.....
                ..........#.....
                ..........#.....
                ..........######
                ..........##.##.
                ..........##.##.
                ....#.....######
                ######.####.....
                """);
    }

    @Test
    void newPieceShowsWholeOnEveryKindOfPanel() {
        for (int[] size : new int[][] {{8, 16}, {10, 20}, {8, 32}, {16, 32}, {32, 64}, {64, 64}, {20, 41}}) {
            for (String letter : List.of("I", "O", "T", "S", "Z", "J", "L")) {
                Scene scene = Scene.marathon(size[0], size[1], "", letter);
                Canvas canvas = scene.draw();
                for (int cell = 0; cell < 4; cell++) {
                    int column = scene.game().piece().cellX(cell);
                    int row = scene.game().piece().cellY(cell);
                    assertThat(scene.cell(canvas, column, row)).isEqualTo(THEME.piece(letter.charAt(0)));
                }
            }
        }
    }

    @Test
    void pieceOutshinesStackWhichOutshinesGhost() {
        Scene scene = Scene.marathon(10, 20, "", "II").tap(Action.HARD_DROP).ticks(30);
        Canvas canvas = scene.draw();
        assertThat(scene.cell(canvas, 4, 0)).isEqualTo(Colours.duty(THEME.piece('I'), 50));
        assertThat(scene.cell(canvas, 4, 1)).isEqualTo(Colours.duty(THEME.piece('I'), 12));
    }

    @Test
    void ghostCanBeSwitchedOff() {
        LookSettings look = new LookSettings(THEME, true, true, 0, false);
        Scene scene = Scene.marathon(10, 20, look, Handling.NORMAL, "", "I");
        assertThat(scene.cell(scene.draw(), 4, 0)).isEqualTo(Colours.BLACK);
    }

    @Test
    void bareWallShowsTheNextShapeOnceThePieceHasLeftTheTop() {
        Scene scene = Scene.marathon(10, 20, "", "ITOS").lower();
        assertThat(lit(scene.draw(), new Box(0, 0, 10, 3))).isEqualTo("""
                ....#....#
                ...###...#
                .........#
                """);
        assertThat(scene.draw().frame().get(9, 1)).isEqualTo(Colours.duty(THEME.piece('O'), 25));
    }

    @Test
    void turnShowsOnTheFrameOfThePressAndIsDoneAfterFiveMore() {
        LookSettings plain = new LookSettings(THEME, true, false, 12, false);
        Scene animated = Scene.marathon(64, 64, "", "T").tap(Action.SOFT_DROP, Action.SOFT_DROP);
        Scene instant = Scene.marathon(64, 64, plain, Handling.NORMAL, "", "T").tap(Action.SOFT_DROP, Action.SOFT_DROP);
        Box upperField = new Box(1, 0, 30, 24);
        String before = lit(animated.draw(), upperField);
        animated.tap(Action.ROTATE_CW);
        instant.tap(Action.ROTATE_CW);
        assertThat(lit(animated.draw(), upperField)).isNotEqualTo(before);
        for (int frame = 0; frame < 5; frame++) {
            assertThat(animated.draw().frame().looksLike(instant.draw().frame()))
                    .isFalse();
            assertThat(animated.ticks(1).match.hash())
                    .isEqualTo(instant.ticks(1).match.hash());
        }
        assertThat(animated.draw().frame().looksLike(instant.draw().frame())).isTrue();
    }

    @Test
    void kickedTurnSlidesAwayFromTheWall() {
        Scene scene = Scene.marathon(128, 128, "", "I")
                .tap(Action.SOFT_DROP, Action.SOFT_DROP, Action.SOFT_DROP, Action.ROTATE_CW)
                .tap(Action.LEFT, Action.LEFT, Action.LEFT, Action.LEFT, Action.LEFT)
                .ticks(5)
                .tap(Action.ROTATE_CW);
        assertThat(scene.game().lastTurn().kickX(scene.game().lastTurn().kick()))
                .isEqualTo(2);
        int[] middles = new int[5];
        for (int frame = 0; frame < middles.length; frame++, scene.ticks(1)) {
            middles[frame] = middleOf(scene.draw(), scene.layout.field(0), THEME.piece('I'));
        }
        assertThat(middles).isSorted();
        assertThat(middles[4] - middles[0]).isGreaterThanOrEqualTo(5);
    }

    @Test
    void singlePixelCellsTurnAtOnce() {
        Scene scene = Scene.marathon(32, 32, "", "T").tap(Action.SOFT_DROP, Action.ROTATE_CW);
        assertThat(count(scene.draw(), scene.layout.field(0), THEME.piece('T'))).isEqualTo(4);
    }

    @Test
    void fullRowOpensFromItsMiddleAndThenTheStackFalls() {
        LookSettings calm = new LookSettings(THEME, false, true, 0, false);
        Scene scene = Scene.marathon(10, 20, calm, Handling.NORMAL, "##........\n###....###", "I");
        Box bottom = new Box(0, 18, 10, 2);
        assertThat(lit(scene.tap(Action.HARD_DROP).draw(), bottom)).isEqualTo("##........\n##########\n");
        assertThat(lit(scene.ticks(9).draw(), bottom)).isEqualTo("##........\n###....###\n");
        assertThat(lit(scene.ticks(9).draw(), bottom)).isEqualTo("..........\n##........\n");
    }

    @Test
    void withNoClearDelayTheTrueFieldShowsAtOnceUnderAStreak() {
        LookSettings calm = new LookSettings(THEME, false, true, 0, false);
        Scene scene = Scene.marathon(10, 20, calm, Scene.NO_DELAYS, "##........\n###....###", "IO");
        Box bottom = new Box(0, 18, 10, 2);
        assertThat(lit(scene.tap(Action.HARD_DROP).draw(), bottom)).isEqualTo("..........\n##..##....\n");
        assertThat(lit(scene.ticks(10).draw(), bottom)).isEqualTo("..........\n##........\n");
    }

    @Test
    void tSpinIsCalledOutInPlaceOfTheScoreWhichThenReturns() {
        Scene scene = Scene.marathon(32, 32, Scene.T_SLOT, "T").spinDouble();
        assertThat(lit(scene.draw(), banner(scene))).isEqualTo(words("T-SPIN"));
        assertThat(lit(scene.ticks(40).draw(), banner(scene))).isEqualTo(words("DOUBLE"));
        assertThat(lit(scene.ticks(40).draw(), banner(scene)))
                .isEqualTo(words(Long.toString(scene.game().stats().score())));
    }

    @Test
    void tSpinIsCalledOutOnEveryPanelEvenWithEffectsOff() {
        LookSettings calm = new LookSettings(THEME, false, true, 12, false);
        for (int[] size : new int[][] {{10, 20}, {16, 16}, {20, 40}, {32, 64}, {64, 64}}) {
            Scene scene = Scene.marathon(size[0], size[1], calm, Handling.NORMAL, Scene.T_SLOT, "T");
            Box field = scene.layout.field(0);
            int cell = scene.layout.seat(0).cell;
            Box middle = new Box(field.left(), field.top() + 3 * cell, field.width(), 8 * cell);
            // The score may be there too, but it is grey.
            assertThat(isColoured(scene.draw(), middle)).isFalse();
            assertThat(isColoured(scene.spinDouble().ticks(20).draw(), middle)).isTrue();
        }
    }

    private static boolean isColoured(Canvas canvas, Box box) {
        for (int led = 0; led < box.width() * box.height(); led++) {
            int rgb = canvas.frame().get(box.left() + led % box.width(), box.top() + led / box.width());
            if (rgb != Colours.peak(rgb) * 0x010101) {
                return true;
            }
        }
        return false;
    }

    @Test
    void sprintShowsItsClockAndUltraCountsDown() {
        Scene sprint = scene(32, 32, Modes.SPRINT).ticks(65 * 60);
        assertThat(lit(sprint.draw(), banner(sprint))).isEqualTo(words("1:05.0"));
        Scene ultra = scene(64, 64, Modes.ULTRA).ticks(61);
        assertThat(FigureWriter.write(new Text(), Figure.TIME_LEFT, ultra.match, 0, 15))
                .hasToString("1:59");
    }

    @Test
    void dangerTintsTheWallsAndNotTheField() {
        Scene safe = Scene.marathon(32, 32, WELL.repeat(15), "T").ticks(30);
        Scene risky = Scene.marathon(32, 32, WELL.repeat(16), "T").ticks(30);
        assertThat(safe.draw().frame().get(4, 20)).isEqualTo(THEME.wall());
        assertThat(risky.draw().frame().get(4, 20)).isEqualTo(Colours.duty(THEME.danger(), 30));
        assertThat(risky.cell(risky.draw(), 9, 5)).isEqualTo(Colours.BLACK);
    }

    @Test
    void waitingGarbageClimbsTheWallAndTheBotShowsInMiniature() {
        Layout layout = Layout.againstBot(64, 64, false, false);
        Scenario quad = Scene.scenario("#.........\n" + WELL.repeat(4), "I");
        Scene scene = new Scene(64, 64, layout, LOOK, Modes.VERSUS, Handling.NORMAL, quad);
        assertThat(count(scene.draw(), layout.seat(0).rival, THEME.piece('I'))).isEqualTo(4);
        for (int action :
                new int[] {Action.ROTATE_CW, Action.RIGHT, Action.RIGHT, Action.RIGHT, Action.RIGHT, Action.HARD_DROP
                }) {
            scene.apply(Input.of(1, action, true)).apply(Input.of(1, action, false));
        }
        Box wall = layout.seat(0).rightWall;
        assertThat(count(scene.ticks(1).draw(), wall, THEME.player(1))).isEqualTo(4 * 3);
        assertThat(count(scene.ticks(19).draw(), wall, THEME.danger())).isZero();
        assertThat(count(scene.ticks(1).draw(), wall, THEME.danger())).isEqualTo(4 * 3);
    }

    @Test
    void targetAndButtonsComeAndGo() {
        Scene scene = Scene.marathon(64, 64, "", "T");
        scene.view.coaching().showTarget(new int[] {0, 0, 1, 0, 99, 99}, 100);
        scene.view.coaching().showButton(Button.LEFT);
        assertThat(lit(scene.draw(), new Box(1, 60, 7, 3))).isEqualTo("######.\n#.##.#.\n######.\n");
        assertThat(count(scene.draw(), scene.layout.field(0), THEME.highlight()))
                .isEqualTo(9);
        scene.view.coaching().hideTarget();
        scene.view.coaching().showButton(null);
        assertThat(lit(scene.draw(), new Box(1, 60, 7, 3))).doesNotContain("#");
        assertThat(count(scene.draw(), scene.layout.field(0), THEME.highlight()))
                .isZero();
    }

    @Test
    void colourBlindThemeHasItsOwnColoursAndAPatternForEachPiece() {
        Theme theme = Themes.shipped("colour-blind");
        Scene scene = Scene.marathon(10, 20, LOOK.withTheme(theme), Handling.NORMAL, "", "I");
        assertThat(count(scene.draw(), scene.layout.field(0), Colours.WHITE)).isEqualTo(4);
        assertThat(List.of(0, 1, 2, 3, 4, 5, 6))
                .extracting(kind -> {
                    Canvas canvas = Pictures.canvas(3, 3);
                    CellPainter.drawCell(canvas, theme, 0, 0, 3, kind, 0x000002);
                    return lit(canvas);
                })
                .doesNotHaveDuplicates();
    }

    @Test
    void fieldOfAnotherSizeNeedsItsOwnLayout() {
        Scene small = Scene.marathon(16, 16, "", "");
        assertThatThrownBy(() -> new MatchView(Layout.of(64, 64, false, 1, false), LOOK, small.match))
                .hasMessageContaining("10x16");
        assertThat(Layout.forField(64, 64, false, 1, 10, 16).orElseThrow().rows())
                .isEqualTo(16);
        assertThat(Layout.forField(16, 16, false, 1, 10, 20)).isEmpty();
    }

    private static Scene scene(int width, int height, Mode mode) {
        Layout layout = Layout.of(width, height, false, 1, false);
        return new Scene(width, height, layout, LOOK, mode, Handling.NORMAL, Scenario.EMPTY);
    }

    private static Box banner(Scene scene) {
        return scene.layout.seat(0).headline.value();
    }

    private static String words(String text) {
        Canvas canvas = Pictures.canvas(32, 7);
        canvas.write(text, 0, 0, 32, 7, Colours.WHITE, 0);
        return lit(canvas);
    }

    private static int middleOf(Canvas canvas, Box box, int rgb) {
        int sum = 0;
        for (int x = box.left(); x < box.right(); x++) {
            sum += x * count(canvas, new Box(x, box.top(), 1, box.height()), rgb);
        }
        return sum / count(canvas, box, rgb);
    }
}
