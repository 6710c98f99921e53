package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Locks;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.ClassicScoring;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicTest {
    private static Play on(int level, String board, String queue) {
        return new Play(
                new MatchSetup(Modes.CLASSIC, Rules.CLASSIC.withStartLevel(level), 1, Play.scenario(board, queue)));
    }

    /** Past the first piece's wait, with a T at the top. */
    private static Play started(int level) {
        Play play = on(level, "", "OT").play("+soft");
        play.ticksUntil(Report.SPAWNED);
        return play.play("-soft");
    }

    private static Lock clear(Stats stats, int lines) {
        Lock lock = Locks.clearing(lines);
        stats.count(lock, 0);
        return lock;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            I; 3,19 4,19 5,19 6,19
            O; 4,18 4,19 5,18 5,19
            T; 4,19 5,18 5,19 6,19
            S; 4,18 5,18 5,19 6,19
            Z; 4,19 5,18 5,19 6,18
            J; 4,19 5,19 6,18 6,19
            L; 4,18 4,19 5,19 6,19""")
    void piecesEnterInsideTheFieldRoundedToTheRight(String piece, String cells) {
        assertThat(on(0, "", piece).cells()).isEqualTo(cells);
    }

    @Test
    void modeKeepsOnlyTheFieldOfModernRules() {
        Rules rules =
                new MatchSetup(Modes.CLASSIC, Play.INSTANT.withField(8, 16, 2).withStartLevel(7), 1).rules();
        assertThat(rules).usingRecursiveComparison().isEqualTo(Rules.CLASSIC.withField(8, 16, 2));
        assertThat(rules.startLevel()).isZero();
        assertThat(rules.previews()).isEqualTo(1);
    }

    @Test
    void thereIsNoKickHoldHardDropHalfTurnOrGhost() {
        Play play = on(0, "", "IT").play("hold drop half");
        assertThat(play.cells()).isEqualTo("3,19 4,19 5,19 6,19");
        assertThat(play.game.hasGhost()).isFalse();
        assertThat(play.play("cw").cells()).isEqualTo("5,18 5,19 5,20 5,21");
        assertThat(play.play("right right right right cw").cells()).isEqualTo("9,18 9,19 9,20 9,21");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 48", "1, 43", "2, 38", "3, 33", "4, 28", "5, 23", "6, 18", "7, 13", "8, 8", "9, 6", "10, 5", "12, 5",
        "13, 4", "15, 4", "16, 3", "18, 3", "19, 2", "28, 2", "29, 1", "99, 1"
    })
    void eachLevelHasItsFramesPerRowAndLocksOnTheFirstBlockedFall(int level, int frames) {
        Play play = started(level);
        play.ticksUntil(Report.FELL);
        while (!play.game.piece().isResting()) {
            assertThat(play.ticksUntil(Report.FELL)).isEqualTo(frames);
        }
        assertThat(play.play("left right").ticksUntil(Report.LOCKED)).isEqualTo(frames);
    }

    @Test
    void firstPieceHangsFor96FramesUnlessDownIsPressed() {
        assertThat(on(19, "", "T").ticksUntil(Report.FELL)).isEqualTo(97);
        assertThat(on(19, "", "T").play("soft").ticksUntil(Report.FELL)).isEqualTo(2);
    }

    @Test
    void autoShiftWaitsSixteenFramesAndThenSix() {
        Play play = on(0, "", "T").play("+left");
        assertThat(play.x()).isEqualTo(3);
        assertThat(play.ticksUntil(Report.SHIFTED)).isEqualTo(16);
        assertThat(play.ticksUntil(Report.SHIFTED)).isEqualTo(6);
        assertThat(play.play("5 -left +right").ticksUntil(Report.SHIFTED)).isEqualTo(16);
    }

    @Test
    void blockedShiftChargesAndPressesBetweenPiecesKeepTheCharge() {
        Play play = on(0, "", "OT").play("left left left left left +soft");
        play.ticksUntil(Report.LOCKED);
        assertThat(play.play("-soft +right").ticksUntil(Report.SPAWNED)).isEqualTo(10);
        assertThat(play.x()).isEqualTo(5);
        assertThat(play.ticksUntil(Report.SHIFTED)).isEqualTo(6);
    }

    @Test
    void autoShiftDoesNotChargeBetweenPiecesAndTurnsAreNotKept() {
        Play play = on(0, "", "OT").play("+soft");
        play.ticksUntil(Report.LOCKED);
        play.play("-soft +right +cw").ticksUntil(Report.SPAWNED);
        assertThat(play.cells()).isEqualTo("4,19 5,18 5,19 6,19");
        assertThat(play.ticksUntil(Report.SHIFTED)).isEqualTo(15);
    }

    @Test
    void softDropFallsARowInTwoFramesAndPaysOnlyIfHeldToTheLock() {
        Play play = on(0, "", "OO").play("+soft");
        assertThat(play.ticksUntil(Report.LOCKED)).isEqualTo(2 * 18 + 2);
        assertThat(play.game.stats().score()).isEqualTo(18);
        assertThat(play.play("30").bottom()).as("without a fresh press").isEqualTo(18);
        play.play("-soft +soft 20 -soft 1 +soft").ticksUntil(Report.LOCKED);
        assertThat(play.game.stats().score()).isEqualTo(18 + 6);
        assertThat(started(29).play("+soft").ticksUntil(Report.FELL)).isEqualTo(1);
    }

    @Test
    void directionCancelsSoftDropAndNothingShiftsWhileDownIsHeld() {
        Play play = on(0, "", "T").play("+soft 4 +left 20 -left 10");
        assertThat(play.x()).isEqualTo(4);
        assertThat(play.bottom()).isEqualTo(16);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "1, 10", "2, 12", "5, 12", "6, 14", "9, 14", "10, 16", "13, 16", "14, 18", "18, 18"})
    void entryDelayGrowsWithTheHeightOfTheLock(int row, int frames) {
        Play play = on(0, "....#.....\n".repeat(row), "OO").play("+soft");
        play.ticksUntil(Report.LOCKED);
        assertThat(play.ticksUntil(Report.SPAWNED)).isEqualTo(frames);
    }

    @Test
    void clearAddsEighteenFrames() {
        Play play = on(0, "####..####", "OO").play("+soft");
        play.ticksUntil(Report.LOCKED);
        assertThat(play.ticksUntil(Report.SPAWNED)).isEqualTo(28);
    }

    @Test
    void pieceEntersOverTheStackAndLosesOnlyByLockingThere() {
        String tower = "....#.....\n".repeat(20);
        Play stuck = on(0, tower, "T");
        assertThat(stuck.match.isOver()).isFalse();
        stuck.play("+soft 2");
        assertThat(stuck.game.ending()).isEqualTo(Ending.BLOCK_OUT);
        assertThat(stuck.match.isOver()).isTrue();
        Play escaped = on(0, tower, "T").play("right +soft 38");
        assertThat(escaped.pieces()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1, 40", "2, 100", "3, 300", "4, 1200"})
    void clearPaysByTheLevelAfterIt(int lines, int points) {
        Stats stats = new Stats(new ClassicScoring(0));
        for (int line = 0; line < 9; line++) {
            assertThat(clear(stats, 1).combo()).isZero();
        }
        assertThat(stats.score()).isEqualTo(9 * 40);
        assertThat(clear(stats, lines).points()).isEqualTo(2 * points);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "5, 60", "9, 100", "10, 100", "15, 100", "16, 110", "18, 130", "19, 140"})
    void firstRiseComesLaterFromAHighStartAndThenEveryTenLines(int start, int lines) {
        Stats stats = new Stats(new ClassicScoring(start));
        List<Integer> rises = new ArrayList<>();
        while (rises.size() < 3) {
            int before = stats.level();
            clear(stats, 1);
            if (stats.level() == before + 1) {
                rises.add(stats.lines());
            }
            assertThat(stats.stagePercent()).isBetween(0, 99);
        }
        assertThat(rises).containsExactly(lines, lines + 10, lines + 20);
    }

    @Test
    void scoreStopsAt999999() {
        Stats stats = new Stats(new ClassicScoring(19));
        for (int quad = 0; quad < 60; quad++) {
            clear(stats, 4);
        }
        assertThat(stats.score()).isEqualTo(999_999);
    }

    @Test
    void quadRateAndLongestDroughtAreCounted() {
        Stats stats = new Stats(new ClassicScoring(0));
        for (char letter : "TSIZZOLIJ".toCharArray()) {
            Lock lock = Locks.of(
                    Rules.CLASSIC.piece(Piece.ofLetter(letter).index()),
                    letter == 'I' ? 4 : letter == 'Z' ? 2 : 0,
                    Spin.NONE,
                    false);
            stats.count(lock, 0);
        }
        assertThat(stats.quadPercent()).isEqualTo(67);
        assertThat(stats.longestDrought()).isEqualTo(4);
    }

    @Test
    void eachPieceFollowsEachOtherAsOftenAsOnTheConsole() {
        String order = "TJZOSLI";
        int[] skew = {2, 7, 8, 10, 11, 14, 18};
        PieceQueue queue = new PieceQueue(Scenario.EMPTY, Rules.CLASSIC, 1);
        int[][] counts = new int[7][7];
        int[] totals = new int[7];
        int last = order.indexOf(queue.take().letter());
        for (int piece = 0; piece < 350_000; piece++) {
            int next = order.indexOf(queue.take().letter());
            counts[last][next]++;
            totals[last]++;
            last = next;
        }
        for (int from = 0; from < 7; from++) {
            for (int to = 0; to < 7; to++) {
                int sixtyFourths = (to == from ? 0 : 8) + (to == skew[from] % 7 ? 4 : 2);
                assertThat(64.0 * counts[from][to] / totals[from]).isCloseTo(sixtyFourths, within(0.5));
            }
        }
    }
}
