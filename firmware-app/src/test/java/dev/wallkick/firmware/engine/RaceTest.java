package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaceTest {
    /** On a field four wide, each I is a line. */
    private static Match race(String id) {
        Scenario pieces = Play.scenario("", "I".repeat(80));
        return new Match(new MatchSetup(Modes.byId(id), Play.INSTANT.withField(4, 20, 1), 1, pieces));
    }

    private static void clear(Match match, int player, int lines) {
        new Play(match, player).play("drop ".repeat(lines) + "1");
    }

    private static void topOut(Match match, int player) {
        match.game(player).receiveGarbage(50);
        new Play(match, player).play("20 cw drop 1");
        assertThat(match.game(player).isToppedOut()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void firstToFinishWinsASprintAndNoGarbageIsSent(int winner) {
        Match match = race("sprint-race");
        clear(match, 1 - winner, 39);
        assertThat(match.game(winner).waitingGarbage()).isZero();
        assertThat(match.isOver()).isFalse();
        clear(match, winner, 40);
        assertThat(match.winner()).isEqualTo(winner);
    }

    @Test
    void finishingInOneTickIsADraw() {
        Match match = race("sprint-race");
        new Play(match, 0).play("drop ".repeat(41).strip());
        clear(match, 1, 40);
        assertThat(match.setup().mode().outcome(match, 0)).isSameAs(Outcome.DRAW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sprint-race", "ultra-race"})
    void oneWhoTopsOutLosesOnlyOnceTheOtherHasPassedThem(String id) {
        Match passed = race(id);
        clear(passed, 0, 3);
        topOut(passed, 0);
        clear(passed, 1, 3);
        assertThat(passed.isOver()).isFalse();
        assertThat(Figure.TIME.of(passed, 0)).isLessThan(Figure.TIME.of(passed, 1));

        Match notPassed = race(id);
        clear(notPassed, 0, 3);
        topOut(notPassed, 0);
        topOut(notPassed, 1);
        assertThat(notPassed.winner()).isZero();

        clear(passed, 1, 1);
        assertThat(passed.winner()).isOne();
    }

    @Test
    void ultraGoesToTheHigherScoreWhenTheTimeIsUp() {
        Match match = new Match(new MatchSetup(
                Modes.byId("ultra-race"), Play.INSTANT.withHandling(Play.NO_DELAYS.withGravity(false)), 1));
        new Play(match, 1).play("drop 7199");
        assertThat(match.isOver()).isFalse();
        match.tick();
        assertThat(match.winner()).isOne();
    }

    @Test
    void eachSideOfARaceIsTheGameThatItWouldBeAlone() {
        for (Mode mode : Modes.races()) {
            Random random = new Random(7);
            Match race = new Match(new MatchSetup(mode, Play.INSTANT.withField(4, 20, 1), 5));
            Match alone = new Match(new MatchSetup(mode.solo(), race.setup().rules(), 5));
            while (!race.isOver() && !alone.isOver()) {
                int action = random.nextInt(Action.COUNT);
                boolean pressed = random.nextBoolean();
                race.apply(Input.of(0, random.nextInt(Action.COUNT), random.nextBoolean()));
                race.apply(Input.of(1, action, pressed));
                alone.apply(Input.of(0, action, pressed));
                race.tick();
                alone.tick();
                assertThat(race.game(1).mixInto(0)).isEqualTo(alone.game(0).mixInto(0));
            }
            assertThat(alone.game(0).stats().pieces()).isGreaterThan(5);
        }
    }
}
