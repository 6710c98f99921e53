package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigTest {
    private static Play on(int height, long seed) {
        return new Play(
                new MatchSetup(Modes.DIG, Play.INSTANT.withField(10, height, 1), seed, Play.scenario("", "IIII")));
    }

    private static int hole(Play play, int y) {
        return Integer.numberOfTrailingZeros(~play.game.field().row(y));
    }

    private static Play dropUprightAt(Play play, int column) {
        return play.play("cw " + "left ".repeat(5) + "right ".repeat(column) + "drop");
    }

    @ParameterizedTest
    @CsvSource({"20, 10", "16, 8"})
    void garbageFillsHalfTheFieldWithOneHoleARowAndNoneUnderAnother(int height, int rows) {
        for (int seed = 0; seed < 200; seed++) {
            Play play = on(height, seed);
            assertThat(play.game.field().stackHeight()).isEqualTo(rows);
            for (int y = 0; y < rows; y++) {
                assertThat(Integer.bitCount(play.game.field().row(y))).isEqualTo(9);
                assertThat(hole(play, y)).isNotEqualTo(hole(play, y + 1 == rows ? y - 1 : y + 1));
            }
            assertThat(Modes.DIG.linesLeft(play.game)).isEqualTo(18);
        }
    }

    @Test
    void clearedGarbageIsReplacedAfterALockThatClearsNothing() {
        Play play = on(20, 1);
        dropUprightAt(play, hole(play, 9));
        assertThat(play.game.garbageToDig()).isEqualTo(17);
        assertThat(play.picture().lines().filter(row -> row.contains("#"))).hasSize(9);
        play.play("+drop");
        assertThat(play.game.report().has(Report.GARBAGE_ROSE)).isTrue();
        assertThat(play.picture().lines().filter(row -> row.contains("#"))).hasSize(10);
        assertThat(play.game.garbageToDig()).isEqualTo(17);
    }

    @Test
    void linesOfThePlayersOwnDoNotCount() {
        Rules narrow = Play.INSTANT.withField(4, 20, 1);
        Play play = new Play(new MatchSetup(Modes.DIG, narrow, 1, Play.scenario("", "I".repeat(20))));
        play.play("drop ".repeat(19) + "drop");
        assertThat(play.game.stats().lines()).isEqualTo(20);
        assertThat(play.game.garbageToDig()).isEqualTo(18);
        assertThat(play.match.isOver()).isFalse();
    }
}
