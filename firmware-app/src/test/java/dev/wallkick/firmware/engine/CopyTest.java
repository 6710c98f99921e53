package dev.wallkick.firmware.engine;

import static dev.wallkick.firmware.engine.RandomPlay.randomCall;
import static dev.wallkick.firmware.engine.RandomPlay.randomSetup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Undo and seeking rest on a copy that misses nothing. */
class CopyTest {
    private static void assertCopiesOver(Match original, Match other) {
        other.copyFrom(original);
        assertThat(other).usingRecursiveComparison().ignoringFields("setup").isEqualTo(original);
        assertThat(original.copy().hash()).isEqualTo(original.hash());
    }

    @Test
    void copyOverAnotherGameEqualsItsOriginalInEveryField() {
        Random random = new Random(3);
        for (int game = 0; game < 30; game++) {
            MatchSetup setup = randomSetup(random);
            if (game % 3 == 0) {
                setup = new MatchSetup(Modes.VERSUS, setup.rules(), game).withHandicaps(25, 150);
            }
            Match original = new Match(setup);
            Match other = new Match(setup);
            for (int call = random.nextInt(1500); call > 0; call--) {
                randomCall(random.nextBoolean() ? original : other, random);
            }
            assertCopiesOver(original, other);
        }
    }

    @Test
    void goalsAndBackToBackAreCopied() {
        Goal spinDouble = new Goal(2, Spin.FULL, false, false);
        MatchSetup setup = new MatchSetup(
                Modes.DRILL, Play.INSTANT, 1, Play.scenario(SpinTest.DOUBLE_SLOT, "TT", spinDouble, spinDouble));
        Play play = new Play(setup).play("cw down cw drop");
        assertThat(play.game.goalsMet()).isEqualTo(1);
        assertCopiesOver(play.match, new Match(setup));
    }
}
