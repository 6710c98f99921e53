package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.lit;
import static dev.wallkick.firmware.render.Pictures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.layout.Readout;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.render.theme.Themes;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the figures back from the picture. A sign in place of a label reads as {@code ~}. */
class FiguresInPlayTest {
    private static final String WELL = "#########.\n";
    private static final Theme THEME = Themes.STANDARD;

    @ParameterizedTest
    @CsvSource({"32,32", "48,48", "64,32", "64,64", "96,48", "128,64", "128,128", "256,128"})
    void scoreStandsWholeOnOneLine(int width, int height) {
        for (int level : new int[] {1, 20, 99}) {
            Scene scene = Scene.at(width, height, Modes.ENDLESS, level, WELL.repeat(4), "I")
                    .dropInWell();
            assertThat(value(scene.ticks(200), seat(scene).headline))
                    .isEqualTo(Long.toString(scene.game().stats().score()));
        }
    }

    @ParameterizedTest
    @CsvSource({"32,32", "64,32", "64,64", "128,64", "128,128", "256,128"})
    void thereIsRoomForEightDigitsOfScoreAndFourOfLines(int width, int height) {
        Seat seat =
                Layout.of(width, height, false, 1, width == 64 && height == 32).seat(0);
        assertThat(Font.fits("83455110", seat.headline.value().width())).isTrue();
        assertThat(Font.fits("2069", seat.third.value().width())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "64,64,120,BEST120",
        "64,64,250400,~250400",
        "64,64,98765432,98765432",
        "64,32,0,BEST--",
        "128,128,98765432,BEST98765432",
        "256,128,250400,BEST250400"
    })
    void recordIsWholeEvenWhereItsLabelHasToGo(int width, int height, long record, String shown) {
        Scene scene = Scene.at(width, height, Modes.MARATHON, 1, "", "");
        scene.view.showRecord(record, 1);
        assertThat(value(scene, seat(scene).record)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"32,64,1,false", "32,32,1,true", "64,32,2,true"})
    void scoreWithNoPlaceOfItsOwnShowsInTheFieldUntilTheStackComesNear(int width, int height, int people, boolean big) {
        Layout layout = Layout.of(width, height, false, people, big);
        Scene scene = drop(versus(width, height, layout), 0).ticks(40);
        Box place = seat(scene).inField;
        assertThat(read(scene.draw(), place))
                .isEqualTo(Long.toString(scene.game().stats().score()));

        Scenario tower = Scene.scenario("#.........\n".repeat(layout.rows() - 6), "O");
        scene = new Scene(width, height, layout, LookSettings.DEFAULTS, Modes.ENDLESS, Handling.NORMAL, tower);
        assertThat(lit(scene.ticks(1).draw(), new Box(place.left(), place.top(), place.width(), seat(scene).cell)))
                .doesNotContain("#");
    }

    @ParameterizedTest
    @CsvSource({"64,64", "128,64", "256,128"})
    void eachOfTwoPlayersHasRoomForEightDigits(int width, int height) {
        Layout layout = Layout.of(width, height, false, 2, false);
        assertThat(Font.fits("83455110", layout.seat(1).headline.value().width()))
                .isTrue();
        assertThat(layout.seat(1).frame.exists()).as("a backdrop").isEqualTo(width >= 128);
    }

    @Test
    void sprintShowsPiecesASecondAsAtTheLatestLock() {
        Scene sprint = Scene.at(64, 64, Modes.SPRINT, 1, "", "").ticks(120).tap(Action.HARD_DROP);
        assertThat(value(sprint.ticks(30), seat(sprint).second)).isEqualTo("PPS0.50");
    }

    @Test
    void figureWithNoRoomForItsLabelHasASign() {
        Scene dig = Scene.at(32, 32, Modes.byId("dig"), 1, "", "");
        assertThat(read(dig.draw(), seat(dig).second.label())).isEqualTo("~");
        Scene ultra = Scene.at(64, 64, Modes.ULTRA, 1, "", "");
        assertThat(value(ultra, seat(ultra).third)).isEqualTo("~2:00");
        Scene small = Scene.at(32, 32, Modes.MARATHON, 1, "", "");
        assertThat(value(small, seat(small).third)).isEqualTo("~0");
    }

    @Test
    void beatenRecordIsSaidAndChainsAreCounted() {
        Scene scene = Scene.at(64, 64, Modes.MARATHON, 1, WELL.repeat(13), "IIIO");
        scene.view.showRecord(1000, 1);
        assertThat(value(scene.dropInWell(), seat(scene).record)).endsWith("1000");
        assertThat(value(scene, seat(scene).backToBacks)).isEmpty();
        scene.awaitPiece().dropInWell().awaitPiece().dropInWell().ticks(250);
        assertThat(value(scene, seat(scene).record)).isEqualTo("RECORD!");
        assertThat(value(scene, seat(scene).combo)).isEqualTo("2");
        assertThat(value(scene, seat(scene).third)).isEqualTo("LINES12");
        scene.awaitPiece().tap(Action.HARD_DROP);
        assertThat(value(scene, seat(scene).combo)).isEmpty();
        assertThat(value(scene, seat(scene).backToBacks)).isEqualTo("B2B2");
    }

    @Test
    void sprintShowsTenthsAndAPaceThatHoldsBetweenClearsUntilItIsLost() {
        Scene scene = Scene.at(64, 64, Modes.SPRINT, 1, WELL.repeat(5), "I");
        scene.view.showRecord(0, 40 * 60);
        scene.ticks(150).dropInWell();
        assertThat(value(scene, seat(scene).headline)).isEqualTo("0:02.5");
        assertThat(value(scene, seat(scene).record)).isEqualTo("~0:40.0");
        assertThat(value(scene.ticks(200), seat(scene).second)).isEqualTo("PACE-1.5");
        assertThat(value(scene.ticks(250), seat(scene).second)).isEqualTo("PACE+2.0");
    }

    @Test
    void eachRulesetShowsItsOwnFiguresAndNoHoldThatItLacks() {
        Scene arcade = Scene.at(64, 64, Modes.ARCADE, 1, "", "");
        assertThat(value(arcade, seat(arcade).second)).isEqualTo("GRADE9");
        assertThat(value(arcade, seat(arcade).third)).isEqualTo("~1/100");
        assertThat(lit(arcade.draw(), seat(arcade).holdPlate)).doesNotContain("#");
        Scene dig = Scene.at(64, 64, Modes.DIG, 1, "", "");
        assertThat(value(dig, seat(dig).third)).isEqualTo("LEFT18");
        assertThat(read(dig.draw(), seat(dig).holdLabel)).isEqualTo("HOLD");
    }

    @Test
    void classicHasNoGhostAndColoursOfItsLevel() {
        Set<Integer> colours = new HashSet<>();
        for (int level = 1; level <= 2; level++) {
            Scene scene = Scene.at(10, 20, Modes.CLASSIC, level, "", "S");
            assertThat(lit(scene.draw(), new Box(0, 10, 10, 10))).doesNotContain("#");
            colours.add(scene.cell(
                    scene.draw(),
                    scene.game().piece().cellX(0),
                    scene.game().piece().cellY(0)));
        }
        assertThat(colours).containsExactlyInAnyOrder(THEME.piece('S'), THEME.piece('T'));
    }

    @ParameterizedTest
    @CsvSource({"64,32,false", "64,32,true", "64,64,false", "128,64,false", "128,128,false", "256,128,false"})
    void eachPlayerSeesTheirWinsAndThenTheVerdict(int width, int height, boolean big) {
        Scene scene = versus(width, height, Layout.of(width, height, false, 2, big));
        for (int player = 0; player < 2; player++) {
            Seat seat = scene.layout.seat(player);
            Readout wins = seat.record.exists() ? seat.record : seat.second.exists() ? seat.second : seat.third;
            assertThat(value(scene, wins)).endsWith(player == 0 ? "2" : "1");
        }
        Canvas canvas = topOut(scene, 0).ticks(40).draw();
        assertThat(wordIn(canvas, scene.layout.seat(1), THEME.player(1))).isEqualTo("WIN");
        assertThat(wordIn(canvas, scene.layout.seat(0), THEME.danger())).isEqualTo("LOSE");
    }

    @Test
    void bareWallShowsWinsAsPipsTheBotsHeightAtItsSidesAndAVerdictThatFits() {
        Scene scene = versus(10, 20, Layout.againstBot(10, 20, false, false));
        assertThat(lit(scene.draw(), new Box(0, 4, 10, 1))).isEqualTo("#.#......#\n");
        for (int piece = 0; piece < 4; piece++) {
            drop(scene, 1).ticks(10);
        }
        int rows = scene.match.game(1).field().stackHeight();
        assertThat(lit(scene.draw(), new Box(0, 19 - rows, 10, 3))).isEqualTo("..........\n#........#\n..........\n");
        Canvas canvas = topOut(scene, 0).ticks(40).draw();
        assertThat(lit(canvas, new Box(0, 6, 10, 4)))
                .as("a skull")
                .isEqualTo("..######..\n.########.\n.#..##..#.\n.#..##..#.\n");
    }

    @Test
    void targetFadesWithItsStrength() {
        Scene scene = Scene.marathon(10, 20, "", "T").ticks(30);
        int[] peaks = new int[3];
        for (int step = 0; step < peaks.length; step++) {
            scene.view.coaching().showTarget(new int[] {0, 0}, 50 * step);
            peaks[step] = Colours.peak(scene.cell(scene.draw(), 0, 0));
        }
        assertThat(peaks).startsWith(0).isSorted().doesNotHaveDuplicates();
    }

    private static Scene versus(int width, int height, Layout layout) {
        Scene scene =
                new Scene(width, height, layout, LookSettings.DEFAULTS, Modes.VERSUS, Handling.NORMAL, Scenario.EMPTY);
        scene.view.showWins(0, 2);
        scene.view.showWins(1, 1);
        return scene;
    }

    private static Scene drop(Scene scene, int player) {
        return scene.apply(Input.of(player, Action.HARD_DROP, true)).apply(Input.of(player, Action.HARD_DROP, false));
    }

    private static Scene topOut(Scene scene, int player) {
        while (!scene.match.isOver()) {
            drop(scene, player).ticks(1);
        }
        return scene;
    }

    /** Reads what is drawn in one colour, at full strength, level with the field. */
    private static String wordIn(Canvas canvas, Seat seat, int rgb) {
        Canvas only = Pictures.canvas(canvas.width(), canvas.height());
        for (int y = seat.field.top(); y < seat.field.bottom(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                only.pixel(x, y, canvas.frame().get(x, y) == rgb ? rgb : Colours.BLACK);
            }
        }
        return read(only, seat.area);
    }

    private static Seat seat(Scene scene) {
        return scene.layout.seat(0);
    }

    private static String value(Scene scene, Readout readout) {
        return read(scene.draw(), readout.value());
    }
}
