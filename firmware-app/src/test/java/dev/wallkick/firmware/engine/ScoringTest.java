package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Locks;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.ModernScoring;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    private static Lock count(Stats stats, int lines, int spin, boolean perfect) {
        Lock lock = Locks.of(Piece.T, lines, spin, perfect);
        stats.count(lock, 0);
        return lock;
    }

    @ParameterizedTest
    @CsvSource({
        // lines, spin, perfect, points, attack, then both after a quad
        "0, 0, false,    0,  0,    0,  0",
        "1, 0, false,  100,  0,  100,  0",
        "2, 0, false,  300,  1,  300,  1",
        "3, 0, false,  500,  2,  500,  2",
        "4, 0, false,  800,  4, 1200,  5",
        "0, 1, false,  100,  0,  100,  0",
        "1, 1, false,  200,  0,  300,  1",
        "2, 1, false,  400,  1,  600,  2",
        "0, 2, false,  400,  0,  400,  0",
        "1, 2, false,  800,  2, 1200,  3",
        "2, 2, false, 1200,  4, 1800,  5",
        "3, 2, false, 1600,  6, 2400,  7",
        "1, 0, true,   900, 10,  900, 10",
        "2, 0, true,  1500, 10, 1500, 10",
        "3, 0, true,  2300, 10, 2300, 10",
        "4, 0, true,  2800, 10, 4400, 10",
        "2, 2, true,  2400, 10, 3000, 10",
    })
    void eachClearPaysItsPointsTimesTheLevel(
            int lines, int spin, boolean perfect, int points, int attack, int pointsAfterQuad, int attackAfterQuad) {
        Lock first = count(new Stats(new ModernScoring(3, true)), lines, spin, perfect);
        assertThat(first.points()).isEqualTo(3 * points);
        assertThat(first.attack()).isEqualTo(attack);

        Stats stats = new Stats(new ModernScoring(1, true));
        count(stats, 4, Spin.NONE, false);
        count(stats, 0, Spin.NONE, false);
        Lock second = count(stats, lines, spin, perfect);
        assertThat(second.points()).isEqualTo(pointsAfterQuad);
        assertThat(second.attack()).isEqualTo(attackAfterQuad);
        assertThat(stats.score()).isEqualTo(800 + pointsAfterQuad);
    }

    @Test
    void onlyAPlainClearBreaksBackToBackAndOnlyADifficultOneStartsIt() {
        Stats stats = new Stats(new ModernScoring(1, true));
        count(stats, 0, Spin.FULL, false);
        assertThat(count(stats, 1, Spin.MINI, false).isBackToBack()).isFalse();
        count(stats, 0, Spin.NONE, false);
        assertThat(count(stats, 4, Spin.NONE, false).isBackToBack()).isTrue();
        count(stats, 0, Spin.NONE, false);
        assertThat(stats.backToBacks()).isOne();
        assertThat(count(stats, 3, Spin.NONE, false).isBackToBack()).isFalse();
        assertThat(count(stats, 4, Spin.NONE, false).isBackToBack()).isFalse();
        assertThat(stats.tSpins()).isEqualTo(1);
        assertThat(stats.backToBacks()).isZero();
    }

    @Test
    void rowsSentAreCountedWithNoRival() {
        Play play = Play.on(SpinTest.DOUBLE_SLOT, "T").play("cw down cw drop");
        assertThat(play.game.stats().attack()).isEqualTo(4);
    }

    @Test
    void comboGrowsWithEachClearAndEndsWithout() {
        Stats stats = new Stats(new ModernScoring(2, false));
        int[] attacks = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5};
        for (int combo = 0; combo < attacks.length; combo++) {
            Lock lock = count(stats, 1, Spin.NONE, false);
            assertThat(lock.combo()).isEqualTo(combo);
            assertThat(lock.points()).isEqualTo(2 * (100 + 50 * combo));
            assertThat(lock.attack()).isEqualTo(attacks[combo]);
        }
        assertThat(count(stats, 0, Spin.NONE, false).combo()).isEqualTo(-1);
        assertThat(count(stats, 1, Spin.NONE, false).combo()).isZero();
        assertThat(stats.longestCombo()).isEqualTo(13);
    }

    @Test
    void theClearThatRaisesTheLevelIsPaidAtTheOldOne() {
        Play play = Play.on("#####.####\n".repeat(13), "IOIOI");
        play.play("cw drop left left left left drop cw +drop");
        assertThat(play.game.report().has(Report.LEVEL_UP)).isFalse();
        play.play("-drop left left drop cw +drop");
        assertThat(play.game.report().has(Report.LEVEL_UP)).isTrue();
        assertThat(play.game.stats().lines()).isEqualTo(12);
        assertThat(play.game.stats().level()).isEqualTo(2);
        assertThat(play.lock().points()).isEqualTo(1200);
    }

    @Test
    void dropsPayByTheRowWhateverTheLevel() {
        Play play = Play.on(Play.INSTANT.withStartLevel(5), "", "T").play("soft soft soft +drop");
        assertThat(play.game.report().has(Report.HARD_DROPPED)).isTrue();
        assertThat(play.lock().hardDropRows()).isEqualTo(16);
        assertThat(play.game.stats().score()).isEqualTo(3 + 2 * 16);
    }

    @Test
    void tripleSpinAndPerfectClearAreSeenOnARealBoard() {
        Lock triple = Play.on(SpinTest.TRIPLE_SLOT, "T")
                .play(SpinTest.INTO_TRIPLE_SLOT + " drop")
                .lock();
        assertThat(triple.points()).isEqualTo(1600);
        assertThat(triple.isPerfectClear()).isFalse();
        assertThat(Play.on("###....###", "I").play("drop").lock().isPerfectClear())
                .isTrue();
    }

    @Test
    void lockCountsThePressesOfItsOwnPiece() {
        Play play = Play.on("", "TOIS").play("left cw ccw soft drop");
        assertThat(play.lock().presses()).isEqualTo(3);
        play.play("left left soft hold +right 20 drop");
        assertThat(play.lock().presses()).isEqualTo(1);
    }
}
