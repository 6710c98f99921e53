package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersusTest {
    private static final String WELL = "#####.####\n".repeat(9);

    private static Match versus(String board, String queue) {
        return new Match(new MatchSetup(Modes.VERSUS, Play.INSTANT, 1, Play.scenario(board, queue)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void attackWaitsUntilALockThatClearsNothingAndHasOneColumnOfHoles(int attacker) {
        Match match = versus(WELL, "IO");
        Play victim = new Play(match, 1 - attacker);
        new Play(match, attacker).play("cw drop 21");
        assertThat(victim.game.waitingGarbage()).isEqualTo(4);

        victim.play("+drop");
        assertThat(victim.game.report().has(Report.GARBAGE_ROSE)).isTrue();
        assertThat(victim.game.waitingGarbage()).isZero();
        List<String> rows = victim.picture().lines().toList();
        assertThat(rows).hasSize(14);
        assertThat(rows.subList(10, 14)).containsOnly(rows.get(13));
        assertThat(rows.get(13)).matches("#*\\.#*");
        assertThat(victim.play("-drop +drop").game.report().has(Report.GARBAGE_ROSE))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"modern-3, 19, 4", "modern-3, 20, 0", "modern-2, 0, 0", "modern-1, 0, 0"})
    void attackCannotRiseUntilTwentyTicksAfterItArrives(String ruleset, int ticks, int stillWaiting) {
        Rules rules = Rules.named(ruleset).withHandling(Play.NO_DELAYS);
        Match match = new Match(new MatchSetup(Modes.VERSUS, rules, 1, Play.scenario(WELL, "IO")));
        new Play(match, 0).play("cw drop 1");
        Play victim = new Play(match, 1).play(ticks + " +drop");
        assertThat(victim.game.waitingGarbage()).isEqualTo(stillWaiting);
        assertThat(victim.game.report().has(Report.GARBAGE_ROSE)).isEqualTo(stillWaiting == 0);
    }

    @Test
    void eachAttackWaitsByItselfAndCanBeCancelledAtOnce() {
        Play victim = new Play(versus(WELL, "OI"), 1);
        victim.game.receiveGarbage(1);
        victim.play("10").game.receiveGarbage(5);
        assertThat(victim.play("10 left left left drop").game.waitingGarbage()).isEqualTo(5);
        assertThat(victim.play("cw drop").game.waitingGarbage()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"25, 0 0 0 1", "50, 0 1 0 1", "100, 1 1 1 1", "150, 1 2 1 2", "200, 2 2 2 2"})
    void handicapScalesWhatIsLeftAfterCancellingAndLosesNoFraction(int percent, String sent) {
        Garbage garbage = new Garbage(1, 0, percent);
        for (String rows : sent.split(" ", 0)) {
            garbage.receive(3);
            garbage.attack(4);
            assertThat(garbage.waitingRows()).isZero();
            assertThat(garbage.takeOutgoingRows()).isEqualTo(Integer.parseInt(rows));
        }
    }

    @Test
    void eachSeatSendsByItsOwnHandicap() {
        Match match = new Match(versus(WELL, "I").setup().withHandicaps(50, 200));
        new Play(match, 0).play("cw drop");
        new Play(match, 1).play("cw drop 1");
        assertThat(match.game(1).waitingGarbage())
                .isEqualTo(match.game(0).stats().attack())
                .isEqualTo(2);
        assertThat(match.game(0).waitingGarbage())
                .isEqualTo(match.game(1).stats().attack())
                .isEqualTo(8);
    }

    @Test
    void clearHoldsGarbageBack() {
        Match match = versus("####.#####\n" + "####..####\n" + "####.#####\n".repeat(3), "I");
        new Play(match, 0).play("ccw drop 1");
        Play victim = new Play(match, 1);
        assertThat(victim.game.waitingGarbage()).isEqualTo(2);
        victim.game.garbage.receive(3);
        assertThat(victim.play("20 ccw drop 1").game.waitingGarbage()).isEqualTo(3);
        assertThat(victim.game.field().stackHeight()).isEqualTo(2);
        assertThat(match.game(0).waitingGarbage()).isZero();
    }

    @Test
    void attackCancelsTheOldestRowsFirstAndSendsTheRest() {
        Garbage garbage = new Garbage(3, 0, MatchSetup.NO_HANDICAP);
        garbage.receive(2);
        garbage.receive(0);
        garbage.receive(3);
        garbage.receive(1);
        garbage.attack(3);
        assertThat(garbage.takeOutgoingRows()).isZero();
        Playfield field = new Playfield(10, new int[0]);
        assertThat(garbage.riseInto(field)).isTrue();
        assertThat(field.stackHeight()).isEqualTo(3);
        assertThat(field.row(2)).isEqualTo(field.row(1)).isNotEqualTo(field.row(0));

        garbage.receive(1);
        garbage.attack(4);
        garbage.attack(2);
        assertThat(garbage.takeOutgoingRows()).isEqualTo(5);
        assertThat(garbage.takeOutgoingRows()).isZero();
    }

    @Test
    void anyNumberOfAttacksIsKeptAndTopsOut() {
        Play victim = new Play(versus("", "O"), 1);
        for (int attack = 0; attack < 100; attack++) {
            victim.game.garbage.receive(1);
        }
        assertThat(victim.game.waitingGarbage()).isEqualTo(100);
        assertThat(victim.play("20 drop").game.ending()).isEqualTo(Ending.TOP_OUT);
        assertThat(victim.match.winner()).isEqualTo(Match.NOBODY);
        assertThat(victim.play("1").match.winner()).isZero();
        assertThat(victim.game.hasPiece()).isFalse();
    }

    @Test
    void attacksInOneTickCrossAndDefeatsInOneTickDraw() {
        Match match = versus(WELL, "I");
        new Play(match, 0).play("cw drop");
        new Play(match, 1).play("cw drop 1");
        assertThat(match.game(0).waitingGarbage()).isEqualTo(4);
        assertThat(match.game(1).waitingGarbage()).isEqualTo(4);

        new Play(match, 0).play("drop ".repeat(30).strip());
        new Play(match, 1).play("drop ".repeat(30) + "1");
        assertThat(match.isOver()).isTrue();
        assertThat(match.winner()).isEqualTo(Match.NOBODY);
    }

    @Test
    void swappingSeatsSwapsTheResult() {
        int garbageRises = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            MatchSetup setup = new MatchSetup(Modes.VERSUS, Play.INSTANT.withField(4, 20, 1), seed);
            Match match = new Match(setup);
            Match swapped = new Match(setup);
            while (!match.isOver()) {
                for (int player = 0; player < match.players(); player++) {
                    int action = random.nextInt(Action.COUNT);
                    boolean pressed = random.nextBoolean();
                    match.apply(Input.of(player, action, pressed));
                    garbageRises += match.game(player).report().has(Report.GARBAGE_ROSE) ? 1 : 0;
                    swapped.apply(Input.of(1 - player, action, pressed));
                }
                match.tick();
                swapped.tick();
            }
            assertThat(swapped.game(1).mixInto(0)).isEqualTo(match.game(0).mixInto(0));
            assertThat(swapped.game(0).mixInto(0)).isEqualTo(match.game(1).mixInto(0));
            assertThat(swapped.winner()).isEqualTo(match.winner() == Match.NOBODY ? Match.NOBODY : 1 - match.winner());
        }
        assertThat(garbageRises).isPositive();
    }
}
