package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private final Match match = new Match(new MatchSetup(Modes.MARATHON, Rules.STANDARD, 1));
    private final Game game = match.game(0);
    private final PieceGeometry[] shapes = PieceGeometry.all(Rules.STANDARD.kicks(), Turns.BOTH_WAYS);
    private final Judge judge = new BoardEvaluator(Rules.STANDARD, shapes, Weights.ATTACK);
    private final Pilot pilot = new Pilot(match, 0, shapes);

    private Planner planner() {
        return new Planner(game, shapes, judge, Reach.DUEL);
    }

    private int ticksToChoose(Planner planner) {
        planner.begin(judge, FallSpeed.SLOW, Reach.DUEL, Pose.NONE);
        return finish(planner);
    }

    private static int finish(Planner planner) {
        int ticks = 1;
        while (!planner.think()) {
            ticks++;
        }
        return ticks;
    }

    @Test
    void workDoneDuringThePressesIsKeptAndLeadsToTheSameChoice() {
        Planner keeper = planner();
        Planner forgetter = planner();
        int kept = 0;
        int afresh = 0;
        for (int piece = 0; piece < 30; piece++) {
            while (!game.hasPiece()) {
                match.tick();
            }

            kept += ticksToChoose(keeper);
            afresh += ticksToChoose(forgetter);
            assertThat(keeper.target()).isEqualTo(forgetter.target());

            pilot.pace(match.ticks(), 1);
            pilot.aim(keeper.target(), keeper.holdsFirst(), FallSpeed.SLOW);
            keeper.lookAhead();
            finish(keeper);
            while (game.stats().pieces() == piece) {
                Games.tick(match, pilot::nextInput);
            }
        }

        assertThat(kept).isLessThan(afresh / 2);
    }
}
