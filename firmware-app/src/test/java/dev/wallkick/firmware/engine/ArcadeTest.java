package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Locks;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.ArcadeScoring;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.engine.rules.Scoring;
import dev.wallkick.firmware.engine.rules.Timing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArcadeTest {
    private static final int MINUTE = 3600;

    private static Play on(int level, String board, String queue) {
        return new Play(
                new MatchSetup(Modes.ARCADE, Rules.ARCADE.withStartLevel(level), 1, Play.scenario(board, queue)));
    }

    private static int clear(Scoring scoring, int lines, int tick) {
        Lock lock = Locks.clearing(lines);
        scoring.count(lock, 0, tick);
        return lock.points();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            I; 3,19 4,19 5,19 6,19
            O; 4,18 4,19 5,18 5,19
            T; 3,19 4,18 4,19 5,19
            S; 3,18 4,18 4,19 5,19
            Z; 3,19 4,18 4,19 5,18
            J; 3,19 4,19 5,18 5,19
            L; 3,18 3,19 4,19 5,19""")
    void piecesEnterInsideTheField(String piece, String cells) {
        assertThat(on(0, "", piece).play("hold drop half").cells()).isEqualTo(cells);
    }

    @Test
    void turnKicksRightThenLeftButNeverForI() {
        assertThat(on(0, "", "T").play("ccw left left left left cw").cells()).isEqualTo("0,19 1,18 1,19 2,19");
        assertThat(on(0, "", "T").play("cw right right right right right ccw").cells())
                .isEqualTo("7,19 8,18 8,19 9,19");
        assertThat(on(0, "", "I").play("cw right right right right cw").facing())
                .isEqualTo(Facing.RIGHT);
    }

    @Test
    void firstBlockedCellInTheCentreColumnForbidsTheKick() {
        Piece l = Rules.ARCADE.piece(Piece.L.index());
        Playfield overCentre = new Playfield(10, Play.terrain("....#.....\n..........\n.........."));
        Turn refused = Turn.of(overCentre, KickTable.ARCADE, l, Facing.SPAWN, 3, 0, Facing.CLOCKWISE);
        assertThat(refused.kick()).isEqualTo(Turn.FAILED);
        assertThat(refused.isRefusedByCentreColumn()).isTrue();

        Playfield leftComesFirst = new Playfield(10, Play.terrain("...#......\n..........\n....#....."));
        Turn kicked = Turn.of(leftComesFirst, KickTable.ARCADE, l, Facing.SPAWN, 3, 0, Facing.CLOCKWISE);
        assertThat(kicked.kick()).isEqualTo(1);
        assertThat(kicked.isRefusedByCentreColumn()).isFalse();
    }

    @Test
    void turnThatIsDownTurnsTheEnteringPieceOnceBeforeItFalls() {
        Play play = on(600, "", "OII").play("soft +cw 30");
        assertThat(play.cells()).isEqualTo("5,2 5,3 5,4 5,5");
        assertThat(play.play("-cw soft cw 30").facing()).as("after a mere tap").isEqualTo(Facing.SPAWN);
    }

    @Test
    void blockedInitialTurnLeavesThePieceAsItEnters() {
        Play play = on(0, ".....#....\n".repeat(18), "TI").play("left left left +soft");
        play.ticksUntil(Report.LOCKED);
        play.play("-soft +cw").ticksUntil(Report.SPAWNED);
        assertThat(play.cells()).isEqualTo("3,19 4,19 5,19 6,19");
    }

    @Test
    void gravityFollowsTheTableAtEveryLevel() {
        String table =
                "0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 170:144 200:4 220:32 "
                        + "230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768 360:1024 400:1280 420:1024 450:768 500:5120";
        int expected = 0;
        for (int level = 0; level < 999; level++) {
            for (String step : table.split(" ", -1)) {
                expected = step.startsWith(level + ":") ? Integer.parseInt(step.split(":", -1)[1]) : expected;
            }
            Timing timing = on(level, "", "T").timing();
            int rows = 0;
            for (int tick = 0; tick < 256; tick++) {
                rows += timing.tick();
            }
            assertThat(rows).as("level %d", level).isEqualTo(expected);
        }
        assertThat(on(499, "", "T").bottom()).isEqualTo(18);
        assertThat(on(500, "", "T").bottom()).isZero();
    }

    @Test
    void onlyFallingRestartsTheThirtyFramesToLock() {
        assertThat(on(500, "", "T").play("20 left cw right").ticksUntil(Report.LOCKED))
                .isEqualTo(10);
        assertThat(on(500, "....#.....", "T").play("20 right 1").ticksUntil(Report.LOCKED))
                .isEqualTo(30);
    }

    @Test
    void entryTakesThirtyFramesAndAClearFortyOneMore() {
        assertThat(on(500, "", "OO").play("soft").ticksUntil(Report.SPAWNED)).isEqualTo(30);
        assertThat(on(500, "####..####", "OO").play("soft").ticksUntil(Report.SPAWNED))
                .isEqualTo(71);
    }

    @Test
    void autoShiftWaitsFifteenFramesThenRunsEveryFrameAndChargesDuringEntry() {
        Play play = on(0, "", "T").play("+right");
        assertThat(play.ticksUntil(Report.SHIFTED)).isEqualTo(15);
        assertThat(play.ticksUntil(Report.SHIFTED)).isEqualTo(1);
        assertThat(on(500, "", "OT").play("left left left left soft +right 31").x())
                .isEqualTo(5);
    }

    @Test
    void downFallsARowAFrameLocksAtOnceAndAddsToTheClear() {
        Play play = on(0, "####..####", "OO").play("+soft");
        assertThat(play.ticksUntil(Report.LOCKED)).isEqualTo(18 + 1);
        assertThat(play.game.stats().score()).isEqualTo(1 + 18 + 1);
        assertThat(on(0, "", "OO").play("+soft 30").game.stats().score()).isZero();
    }

    @Test
    void pointsGrowWithLevelLinesComboAndAnEmptyField() {
        Scoring scoring = new ArcadeScoring(97);
        assertThat(clear(scoring, 4, 0)).isEqualTo(26 * 4 * 7);
        assertThat(clear(scoring, 1, 0)).isEqualTo(26 * 7);
        assertThat(clear(scoring, 2, 0)).isEqualTo(26 * 2 * 9);
        assertThat(clear(scoring, 0, 0)).isZero();
        assertThat(clear(scoring, 1, 0)).isEqualTo(27);
        Play emptied = on(500, "####..####\n####..####", "O").play("30");
        assertThat(emptied.game.stats().score()).isEqualTo(126 * 2 * 3 * 4);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 100",
        "98, 99, 100",
        "99, 99, 100",
        "100, 101, 200",
        "899, 899, 900",
        "997, 998, 999",
        "998, 998, 999"
    })
    void eachPieceButTheFirstRaisesTheLevelExceptAtAStop(int start, int next, int stop) {
        Play play = on(start, "", "OO");
        assertThat(play.game.stats().level()).isEqualTo(start);
        play.play("+soft").ticksUntil(Report.SPAWNED);
        assertThat(play.game.stats().level()).isEqualTo(next);
        assertThat(play.game.stats().levelStop()).isEqualTo(stop);
    }

    @Test
    void linesPassAStopAndLevel999EndsTheGame() {
        Play play = on(99, "####..####", "OO").play("+soft");
        assertThat(play.game.hasGhost()).isTrue();
        play.ticksUntil(Report.LOCKED);
        assertThat(play.game.report().has(Report.LEVEL_UP)).isTrue();
        assertThat(play.game.hasGhost()).isFalse();
        Play last = on(998, "####..####\n####..####", "O").play("soft");
        assertThat(last.game.stats().level()).isEqualTo(999);
        assertThat(last.match.isCompleted()).isTrue();
    }

    @Test
    void eachGradeBeginsAtItsScore() {
        String grades = "8:400 7:800 6:1400 5:2000 4:3500 3:5500 2:8000 1:12000 S1:16000 S2:22000 S3:30000 S4:40000 "
                + "S5:52000 S6:66000 S7:82000 S8:100000 S9:120000";
        Scoring scoring = new ArcadeScoring(0);
        String below = "9";
        for (String entry : grades.split(" ", -1)) {
            String[] gradeAndScore = entry.split(":", -1);
            scoring.score = Long.parseLong(gradeAndScore[1]) - 1;
            assertThat(scoring.grade()).isEqualTo(below);
            scoring.score++;
            assertThat(scoring.grade()).isEqualTo(gradeAndScore[0]);
            below = gradeAndScore[0];
        }
    }

    @ParameterizedTest
    @CsvSource({"-1, 0, 0, GM", "0, 1, 0, S9", "0, 0, 1, S9", "1, 1, 0, S9", "1, 0, 1, S9", "2, 1, 0, S9", "2, 0, 1, S9"
    })
    void topGradeNeedsAllThreeScoresInTime(int failedCheck, int pointsShort, int ticksLate, String grade) {
        int[] levels = {300, 500, 999};
        int[] points = {12_000, 40_000, 126_000};
        int[] ticks = {4 * MINUTE + 15 * 60, 7 * MINUTE + 30 * 60, 13 * MINUTE + 30 * 60};
        Scoring scoring = new ArcadeScoring(0);
        for (int check = 0; check < levels.length; check++) {
            scoring.level = levels[check] - 1;
            scoring.score = (long) points[check] - (levels[check] + 3) / 4 - (check == failedCheck ? pointsShort : 0);
            clear(scoring, 1, ticks[check] + (check == failedCheck ? ticksLate : 0));
        }
        assertThat(scoring.grade()).isEqualTo(grade);
    }

    @Test
    void firstPieceIsNeverSZOrOAndRepeatsAreAsRareAsFourDrawsMakeThem() {
        int secondIsZ = 0;
        for (int seed = 0; seed < 7000; seed++) {
            PieceQueue queue = new PieceQueue(Scenario.EMPTY, Rules.ARCADE, seed);
            assertThat(queue.take().letter()).isIn('I', 'J', 'L', 'T');
            secondIsZ += queue.take().letter() == 'Z' ? 1 : 0;
        }
        assertThat(secondIsZ).as("(2/7)^3 of a seventh").isBetween(10, 45);

        PieceQueue queue = new PieceQueue(Scenario.EMPTY, Rules.ARCADE, 1);
        List<Piece> dealt = new ArrayList<>();
        int trials = 0;
        int repeats = 0;
        for (int piece = 0; piece < 50_000; piece++) {
            List<Piece> history = dealt.subList(Math.max(0, piece - 4), piece);
            Piece next = queue.take();
            if (history.stream().distinct().count() == 4) {
                trials++;
                repeats += history.contains(next) ? 1 : 0;
            }
            dealt.add(next);
        }
        assertThat((double) repeats / trials).isCloseTo(Math.pow(4 / 7.0, 4), within(0.006));
    }
}
