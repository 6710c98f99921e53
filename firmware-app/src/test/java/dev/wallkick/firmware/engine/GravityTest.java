package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.engine.rules.Timing;
import org.junit.jupiter.api.Test;

class GravityTest {
    @Test
    void everyLevelFallsAtTheGuidelineRateUpToTwentyRowsATick() {
        for (int level = 1; level <= 25; level++) {
            Timing gravity =
                    Play.on(Rules.STANDARD.withStartLevel(level), "", "T").timing();
            int rows = 0;
            for (int tick = 0; tick < 6000; tick++) {
                rows += gravity.tick();
            }
            double expected = Math.min(100 / Math.pow(0.8 - 0.007 * (level - 1), level - 1), 20 * 6000);
            assertThat((double) rows).as("level %d", level).isCloseTo(expected, within(1.0));
        }
    }

    @Test
    void levelOneFallsOnTheSixtiethTick() {
        Play play = Play.on("", "T").play("59");
        assertThat(play.bottom()).isEqualTo(19);
        assertThat(play.game.report().isEmpty()).isTrue();
        assertThat(play.play("1").bottom()).isEqualTo(18);
        assertThat(play.game.report().has(Report.FELL)).isTrue();
        assertThat(play.game.stats().score()).isZero();
    }

    @Test
    void softDropActsAtOnceThenRunsTwentyTimesAsFastAndDoesNotLock() {
        Play play = Play.on("", "T").play("59 +soft");
        assertThat(play.bottom()).isEqualTo(18);
        assertThat(play.play("2").bottom()).isEqualTo(18);
        assertThat(play.play("1").bottom()).isEqualTo(17);
        assertThat(play.play("60").bottom()).isZero();
        assertThat(play.pieces()).isZero();
        assertThat(play.game.stats().score()).isEqualTo(19);
    }

    @Test
    void fastestSoftDropIsCappedAndPaysForEachRow() {
        Rules sonic = Rules.STANDARD.withHandling(new Handling(10, 2, Handling.MAX_SOFT_DROP_FACTOR, 30, 0, 0));
        assertThat(Play.on(sonic, "", "T").play("+soft 1").game.stats().score()).isEqualTo(19);
        Play tall = Play.on(sonic.withField(10, 32, 1).withStartLevel(19), "", "T");
        assertThat(tall.play("+soft 1").bottom()).isEqualTo(31 - 1 - 20);
    }

    @Test
    void withoutGravityOnlyADropLowersThePiece() {
        Play play = Play.on(Rules.STANDARD.withHandling(Handling.NORMAL.withGravity(false)), "", "T");
        assertThat(play.play("1000").bottom()).isEqualTo(19);
        assertThat(play.play("+soft 6 -soft 1000").bottom()).isEqualTo(16);
    }

    @Test
    void withoutALockTimerOnlyAHardDropLocks() {
        Handling hanging = new Handling(10, 2, 20, Handling.NO_LOCK_TIMER, 0, 0);
        Play play = Play.on(Rules.STANDARD.withHandling(hanging), "", "T");
        assertThat(play.play("down " + "left right ".repeat(20) + "70000").pieces())
                .isZero();
        assertThat(play.play("drop").pieces()).isEqualTo(1);
    }

    @Test
    void eachPieceWaitsAWholeRowsTime() {
        assertThat(Play.on("", "TT").play("59 drop 59").bottom()).isEqualTo(19);
    }
}
