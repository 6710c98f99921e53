package dev.wallkick.firmware.render;

import static dev.wallkick.firmware.render.Pictures.lit;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.field.FeatSize;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectsTest {
    private static final String WELL = "#########.\n";

    private static final LookSettings CALM = new LookSettings(Themes.STANDARD, false, true, 12, false);

    @ParameterizedTest
    @CsvSource({"10,20", "16,16", "32,32", "64,32", "64,64", "128,64", "256,128"})
    void eachFeatGivesFarMoreLightThanTheLastAndReachesAcrossThePanel(int width, int height) {
        double last = 0;
        for (int size = FeatSize.NONE; size <= FeatSize.PERFECT_CLEAR; size++) {
            Scene lively = Feats.of(size, width, height, false, LookSettings.DEFAULTS);
            assertThat(FeatSize.of(lively.game().lastLock())).isEqualTo(size);
            Film film = Film.of(lively, Feats.of(size, width, height, false, CALM));
            assertThat(film.light).as("size %d", size).isGreaterThan(1.3 * last);
            assertThat(film.reach).as("size %d", size).isGreaterThan(size < FeatSize.QUAD ? 0 : 0.6);
            last = film.light;
        }
    }

    @Test
    void monoPanelShowsMoreForAQuadAndMostForAPerfectClear() {
        assertThat(List.of(FeatSize.CLEAR, FeatSize.QUAD, FeatSize.PERFECT_CLEAR).stream()
                        .map(size -> Film.of(
                                        Feats.of(size, 16, 32, true, LookSettings.DEFAULTS),
                                        Feats.of(size, 16, 32, true, CALM))
                                .light))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"10,20", "32,32", "64,64", "128,64"})
    void attackFliesInItsSendersColourAndIsPushedIn(int width, int height) {
        Scene scene = Feats.attack(1, width, height, LookSettings.DEFAULTS);
        Box field = scene.layout.field(0);
        int rgb = Colours.duty(Themes.STANDARD.player(1), scene.layout.seat(0).cell == 1 ? 30 : 100);
        Box home = new Box(0, 1, Math.min(width, 64), height - 1);
        int most = 0;
        for (int tick = 0; tick < 20; tick++) {
            most = Math.max(most, Pictures.count(scene.ticks(1).draw(), home, rgb));
        }
        int afterwards = Pictures.count(scene.ticks(60).draw(), home, rgb);
        assertThat(most).isGreaterThan(afterwards + 2 + (width > 32 ? 12 : 0));

        int grey = Colours.duty(Themes.STANDARD.garbage(), 50);
        int before = Pictures.count(scene.draw(), field, grey);
        assertThat(Pictures.count(scene.tap(Action.HARD_DROP).draw(), field, grey))
                .isEqualTo(before);
        assertThat(scene.cell(scene.draw(), 1, 7)).isNotEqualTo(grey);
        assertThat(scene.cell(scene.ticks(8).draw(), 1, 7)).isEqualTo(grey);
        assertThat(Pictures.count(scene.ticks(30).draw(), field, grey)).isGreaterThan(before);
    }

    @Test
    void hardDropBumpsTheStackAndClearedPointsRise() {
        Scene scene = Feats.of(FeatSize.NONE, 64, 64, false, LookSettings.DEFAULTS);
        Box corner = new Box(1, 59, 3, 2);
        assertThat(lit(scene.draw(), corner)).isEqualTo("...\n...\n");
        assertThat(lit(scene.ticks(5).draw(), corner)).isEqualTo("...\n###\n");

        scene = Feats.of(FeatSize.CLEAR, 64, 64, false, LookSettings.DEFAULTS);
        int ink = Colours.glow(Themes.STANDARD.highlight());
        Box high = new Box(1, 0, 30, 48);
        assertThat(Pictures.count(scene.draw(), scene.layout.field(0), ink)).isPositive();
        assertThat(Pictures.count(scene.draw(), high, ink)).isZero();
        assertThat(Pictures.count(scene.ticks(12).draw(), high, Themes.STANDARD.highlight()))
                .isPositive();
    }

    @ParameterizedTest
    @CsvSource({"32,32", "64,32", "64,64", "128,64"})
    void attackPassesBehindFiguresAndPreviews(int width, int height) {
        for (int sender = 0; sender < 2; sender++) {
            Scene scene = Feats.attack(sender, width, height, LookSettings.DEFAULTS);
            MatchView bare = new MatchView(scene.layout, LookSettings.DEFAULTS, scene.match);
            Canvas plain = Pictures.canvas(width, height);
            Seat seat = scene.layout.seat(0);
            int rgb = Colours.duty(Themes.STANDARD.player(sender), seat.cell == 1 ? 30 : 100);
            List<Box> boxes = new ArrayList<>(seat.next);
            boxes.addAll(List.of(seat.hold, seat.holdLabel, seat.second.value(), seat.third.value()));
            for (int tick = 0; tick < 30; tick++) {
                Canvas shown = scene.ticks(1).draw();
                bare.draw(plain);
                for (Box box : boxes) {
                    assertThat(Pictures.count(shown, box, rgb)).isEqualTo(Pictures.count(plain, box, rgb));
                }
            }
        }
    }

    @Test
    void recordIsCelebratedAsItIsPassedAndOnlyThen() {
        Scene lively = Scene.marathon(10, 20, "#.", "TOT");
        Scene plain = Scene.marathon(10, 20, CALM, Handling.NORMAL, "#.", "TOT");
        lively.view.showRecord(10, 0);
        assertThat(Film.of(lively.tap(Action.HARD_DROP), plain.tap(Action.HARD_DROP)).reach)
                .isGreaterThan(0.7);
        assertThat(Film.of(lively.tap(Action.HARD_DROP), plain.tap(Action.HARD_DROP)).reach)
                .isLessThan(0.2);
    }

    @Test
    void gameThatIsResumedPastTheRecordDoesNotPassItAgain() {
        Scene scene = Scene.marathon(10, 20, "#.", "TOT");
        scene.view.showRecord(10, 0);
        assertThat(scene.apply(Input.of(0, Action.HARD_DROP, true)).view.sawRecordFall())
                .isTrue();
        MatchView resumed = new MatchView(scene.layout, LookSettings.DEFAULTS, scene.match);
        resumed.showRecord(10, 0);
        resumed.observe();
        assertThat(resumed.sawRecordFall()).isFalse();
    }

    @Test
    void newGradeIsNamed() {
        Scene scene = Scene.at(64, 64, Modes.ARCADE, 100, "#####.####\n".repeat(4), "IO")
                .awaitPiece()
                .tap(Action.ROTATE_CW);
        String grade = scene.game().stats().grade();
        for (int tick = 0; tick < 200 && scene.game().stats().grade().equals(grade); tick++) {
            scene.tap(Action.SOFT_DROP).ticks(1);
        }
        assertThat(scene.game().stats().grade()).isNotEqualTo(grade);
        int most = 0;
        for (int tick = 0; tick < 200; tick++) {
            most = Math.max(
                    most, Pictures.count(scene.ticks(1).draw(), scene.layout.field(0), Themes.STANDARD.highlight()));
        }
        assertThat(most).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"10,20", "64,64", "128,64"})
    void withEffectsOffOnlyTheWipeAndTheWordsAreAdded(int width, int height) {
        for (int size = FeatSize.NONE; size <= FeatSize.PERFECT_CLEAR; size++) {
            assertOnlyWordsAreAdded(Feats.of(size, width, height, false, CALM));
        }
        assertOnlyWordsAreAdded(Feats.attack(1, width, height, CALM));
    }

    @Test
    void framesOfEveryEffectAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        // The first round loads classes.
        for (int round = 0; round < 2; round++) {
            allocated = 0;
            for (int size = FeatSize.NONE; size <= FeatSize.PERFECT_CLEAR; size++) {
                Scene scene = Feats.of(size, 64, 64, false, LookSettings.DEFAULTS);
                scene.view.showRecord(scene.game().stats().score() + 1, 0);
                Canvas canvas = scene.ticks(20).draw();
                int[] drop = {Action.HARD_DROP};
                long before = threads.getCurrentThreadAllocatedBytes();
                scene.tap(drop);
                for (int tick = 0; tick < 150; tick++) {
                    scene.ticks(1).view.draw(canvas);
                }
                allocated += threads.getCurrentThreadAllocatedBytes() - before;
            }
        }
        assertThat(allocated).isZero();
    }

    /** A view that was told of no event shows the bare position. */
    private static void assertOnlyWordsAreAdded(Scene scene) {
        MatchView bare = new MatchView(scene.layout, CALM, scene.match);
        Canvas plain = Pictures.canvas(scene.layout.width(), scene.layout.height());
        for (int tick = 0; tick < 48; tick++, bare.tick()) {
            for (int player = 0; player < scene.layout.fields(); player++) {
                scene.view.overlay(player).drop(Message.Kind.FEAT);
            }
            bare.draw(plain);
            boolean wiping = tick < Handling.NORMAL.clearDelay();
            assertThat(wiping || scene.draw().frame().looksLike(plain.frame())).isTrue();
            scene.ticks(1);
        }
    }

    /**
     * What effects add over three seconds.
     *
     * @param light the sum over the frames of the LEDs' mean duty
     * @param reach the share of the pixels that they ever light
     */
    private record Film(double light, double reach) {
        static Film of(Scene lively, Scene plain) {
            BitSet reached = new BitSet();
            int pixels = lively.layout.width() * lively.layout.height();
            // The scenery is an effect too, but no part of a feat.
            Frame scenery = Pictures.canvas(lively.layout.width(), lively.layout.height())
                    .frame();
            Canvas bare = new Canvas(scenery, lively.layout.mono());
            MatchView uneventful = new MatchView(lively.layout, LookSettings.DEFAULTS, lively.match);
            double light = 0;
            for (int tick = 0; tick < 180; tick += 3) {
                Frame lit = lively.ticks(3).draw().frame();
                Frame words = plain.ticks(3).draw().frame();
                uneventful.draw(bare);
                for (int index = 0; index < pixels; index++) {
                    int without = Colours.lighter(words.get(index), scenery.get(index));
                    if (Colours.lighter(lit.get(index), without) != without) {
                        light += 3 * Math.max(0, duty(lit.get(index)) - duty(without));
                        reached.set(index);
                    }
                }
            }
            return new Film(light / pixels, reached.cardinality() / (double) pixels);
        }

        private static double duty(int rgb) {
            int red = rgb >> 16;
            int green = rgb >> 8 & 0xFF;
            int blue = rgb & 0xFF;
            return (red * red + green * green + blue * blue) / (3 * 255.0 * 255);
        }
    }

    @Test
    void locksEarnTheirEffects() {
        Scene scene = Scene.marathon(10, 20, WELL.repeat(12), "III");
        assertThat(earned(scene.dropInWell())).containsExactly(Effect.QUAD);
        assertThat(earned(scene.awaitPiece().dropInWell()))
                .containsExactly(Effect.QUAD, Effect.COMBO, Effect.BACK_TO_BACK);
        assertThat(earned(scene.awaitPiece().dropInWell())).contains(Effect.PERFECT_CLEAR);
        assertThat(earned(Scene.marathon(10, 20, Scene.T_SLOT, "T").spinDouble()))
                .containsExactly(Effect.SPIN);
    }

    @Test
    void levelUpThatComesDuringTheRestIsShownAfterItAndAfterTheQuad() {
        Scene scene = Scene.marathon(64, 64, LookSettings.DEFAULTS, Scene.NO_DELAYS, WELL.repeat(17), "IIII");
        scene.dropInWell().dropInWell().dropInWell().dropInWell();
        int levelUpInk = Themes.STANDARD.good();
        assertThat(Pictures.count(scene.ticks(29 + Message.Kind.FEAT.ticks).draw(), scene.layout.field(0), levelUpInk))
                .isZero();
        assertThat(Pictures.count(scene.ticks(1).draw(), scene.layout.field(0), levelUpInk))
                .isPositive();
    }

    @Test
    void effectsCanBeSwitchedOff() {
        LookSettings calm = new LookSettings(Themes.STANDARD, false, true, 0, false);
        Scene lively = Scene.marathon(10, 20, WELL.repeat(4), "I").dropInWell().ticks(20);
        Scene plain = Scene.marathon(10, 20, calm, Handling.NORMAL, WELL.repeat(4), "I")
                .dropInWell()
                .ticks(20);
        Box belowPips = new Box(0, 4, 10, 16);
        assertThat(lit(lively.draw(), belowPips)).contains("#");
        assertThat(lit(plain.draw(), belowPips)).doesNotContain("#");
    }

    @Test
    void lostGameTurnsToAshFromTheFloorAndSettles() {
        Scene scene = Scene.marathon(10, 20, "", "O".repeat(20));
        while (!scene.awaitPiece().match.isOver()) {
            scene.tap(Action.HARD_DROP);
        }
        int stacked = Themes.STANDARD.stacked(Themes.STANDARD.piece('O'));
        Canvas midway = scene.ticks(20).draw();
        assertThat(scene.cell(midway, 4, 0)).isNotIn(stacked, Colours.BLACK);
        assertThat(scene.cell(midway, 4, 15)).isEqualTo(stacked);
        assertThat(scene.view.isSettled()).isFalse();
        assertThat(scene.cell(scene.ticks(80).draw(), 4, 15)).isEqualTo(scene.cell(midway, 4, 0));
        assertThat(scene.view.isSettled()).isTrue();
    }

    private static List<Effect> earned(Scene scene) {
        Feat feat = new Feat();
        feat.add(scene.game());
        return List.of(Effect.values()).stream().filter(feat::has).toList();
    }
}
