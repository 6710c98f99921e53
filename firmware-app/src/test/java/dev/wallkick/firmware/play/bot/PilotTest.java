package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the search finds can be played through the real engine's buttons, under its gravity and lock down. */
class PilotTest {
    @Test
    void reachesEveryPlacementAtLevelOne() {
        flyToEveryPlacement(Rules.STANDARD, FallSpeed.SLOW, 1);
    }

    @Test
    void reachesEveryPlacementAtTheSpeedOfADemonstration() {
        flyToEveryPlacement(Rules.STANDARD, FallSpeed.SLOW, 24);
    }

    @Test
    void reachesEveryPlacementWithInstantShiftAndSoftDrop() {
        Handling instant = new Handling(0, 0, Handling.MAX_SOFT_DROP_FACTOR, 30, 0, 0);
        flyToEveryPlacement(Rules.STANDARD.withHandling(instant), FallSpeed.SLOW, 4);
    }

    @Test
    void reachesEveryLandedPlacementAtTwentyRowsAFrame() {
        flyToEveryPlacement(Rules.STANDARD.withStartLevel(20), FallSpeed.INSTANT, 1);
    }

    @Test
    void reachesEveryLandedPlacementAtOneRowAFrame() {
        flyToEveryPlacement(Rules.STANDARD.withStartLevel(13), FallSpeed.INSTANT, 3);
    }

    @Test
    void reachesEveryPlacementWithHalfTurnsAndInitialActions() {
        Rules rules =
                Rules.STANDARD.withKicks(KickTable.SRS_PLUS).withHandling(Handling.NORMAL.withInitialActions(true));
        flyToEveryPlacement(rules, Turns.BOTH_WAYS_AND_HALF, FallSpeed.SLOW, 4);
    }

    private static void flyToEveryPlacement(Rules rules, FallSpeed fall, int ticksPerPress) {
        flyToEveryPlacement(rules, Turns.BOTH_WAYS, fall, ticksPerPress);
    }

    private static void flyToEveryPlacement(Rules rules, Turns turns, FallSpeed fall, int ticksPerPress) {
        PieceGeometry[] shapes = PieceGeometry.all(rules.kicks(), turns);
        PlacementSearch search = new PlacementSearch(rules.width(), shapes[0]);
        Router router = new Router(rules.width(), shapes[0], false);
        Board board = new Board(rules.width());
        int[] targets = new int[PlacementSearch.MAX_PLACEMENTS];
        int spins = 0;
        for (int seed = 0; seed < 40; seed++) {
            int[] terrain = Games.randomTerrain(new Random(seed * 7919L), rules.width(), 6);
            Piece piece = seed % 2 == 0 ? Piece.T : Piece.of(seed % Piece.COUNT);
            PieceGeometry shape = shapes[piece.index()];
            board.load(new Playfield(rules.width(), terrain));
            search.exploreFromSpawn(board, shape, rules, fall);
            for (int index = search.list(targets) - 1; index >= 0; index--) {
                int target = targets[index];
                assertThat(router.findFromSpawn(board, shape, rules, target, fall, Integer.MAX_VALUE))
                        .isTrue();
                if (router.presses() < LockTimer.MOVES) {
                    Scenario scenario = new Scenario(terrain, new Piece[] {piece});
                    Match match = new Match(new MatchSetup(Modes.ENDLESS, rules, 0, scenario));
                    Lock lock = fly(match, shapes, target, fall, ticksPerPress);
                    assertThat(shape.coversSameCells(shape.poseOf(lock), target))
                            .as("seed %d, placement %d", seed, index)
                            .isTrue();
                    assertThat(lock.spin()).isGreaterThanOrEqualTo(Pose.spin(target));
                    spins += lock.spin() == Spin.NONE ? 0 : 1;
                }
            }
        }
        assertThat(spins).isGreaterThan(10);
    }

    private static Lock fly(Match match, PieceGeometry[] shapes, int target, FallSpeed fall, int ticksPerPress) {
        Pilot pilot = new Pilot(match, 0, shapes);
        pilot.pace(0, ticksPerPress);
        pilot.aim(target, false, fall);
        while (match.game(0).stats().pieces() == 0) {
            Games.tick(match, pilot::nextInput);
        }
        return match.game(0).lastLock();
    }
}
