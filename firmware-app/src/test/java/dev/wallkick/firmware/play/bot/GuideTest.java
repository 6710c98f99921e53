package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GuideTest {
    private static final Rules STILL =
            Rules.STANDARD.withHandling(new Handling(2, 0, 1200, Handling.NO_LOCK_TIMER, 1, 0).withGravity(false));

    /** Random presses make ragged boards, and tuck and spin pieces into them. */
    @ParameterizedTest
    @EnumSource
    void routeToAnyLockReachesItAndWastesNothingThatFinesseCounts(Turns turns) {
        int allowed = ~(1 << Action.CHARGE | 1 << Action.HOLD | 1 << Action.HARD_DROP);
        for (int action : new int[] {Action.ROTATE_CCW, Action.ROTATE_HALF}) {
            allowed &= turns.has(Action.quarters(action)) ? -1 : ~(1 << action);
        }
        Random random = new Random(turns.ordinal());
        int lowered = 0;
        for (int seed = 0; seed < 40; seed++) {
            Match match = new Match(new MatchSetup(Modes.PRACTICE, STILL, seed));
            Guide guide = new Guide(match, turns);
            guide.allow(allowed);
            while (!match.isOver()) {
                Match pupil = match.copy();
                for (int press = 0; press < 12; press++) {
                    int action = random.nextInt(Action.COUNT);
                    if ((allowed >> action & 1) != 0) {
                        make(match, action | (random.nextBoolean() ? Guide.KEPT_DOWN : 0));
                    }
                }
                make(match, Action.HARD_DROP);
                guide.aimAtLastLock();
                assertThat(guide.trace(pupil, false))
                        .as("seed %d has a route", seed)
                        .isTrue();
                Finesse finesse = new Finesse(pupil.game(0), turns);
                for (int index = 0; index < guide.steps(); index++) {
                    lowered += guide.step(index) == (Action.SOFT_DROP | Guide.KEPT_DOWN) ? 1 : 0;
                }
                follow(guide, pupil);
                finesse.update();
                Game game = match.game(0);
                for (int row = 0; row < Playfield.ROWS; row++) {
                    assertThat(pupil.game(0).field().row(row))
                            .isEqualTo(game.field().row(row));
                }
                assertThat(pupil.game(0).lastLock().spin())
                        .isGreaterThanOrEqualTo(game.lastLock().spin());
                assertThat(finesse.extraPresses()).isZero();
                InputFeed.awaitPiece(match);
            }
        }
        assertThat(lowered).as("routes with a soft drop").isGreaterThan(10);
    }

    /** Makes the first step of the route from wherever the piece is, as a player who watches the signs does. */
    private static void follow(Guide guide, Match match) {
        for (int press = 0; guide.trace(match, false) && guide.steps() > 0 && press < 50; press++) {
            make(match, guide.step(0));
        }
        make(match, Action.HARD_DROP);
    }

    private static void make(Match match, int step) {
        int action = step & ~Guide.KEPT_DOWN;
        match.apply(Input.of(0, action, true));
        for (int tick = 0; step != action && tick < 3; tick++) {
            match.tick();
        }
        match.apply(Input.of(0, action, false));
    }
}
