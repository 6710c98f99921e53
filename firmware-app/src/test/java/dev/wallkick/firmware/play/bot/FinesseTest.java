package dev.wallkick.firmware.play.bot;

import static dev.wallkick.firmware.engine.rules.Action.HARD_DROP;
import static dev.wallkick.firmware.engine.rules.Action.HOLD;
import static dev.wallkick.firmware.engine.rules.Action.LEFT;
import static dev.wallkick.firmware.engine.rules.Action.RIGHT;
import static dev.wallkick.firmware.engine.rules.Action.ROTATE_CCW;
import static dev.wallkick.firmware.engine.rules.Action.ROTATE_CW;
import static dev.wallkick.firmware.engine.rules.Action.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.api.Test;

class FinesseTest {
    private Match match;
    private Finesse finesse;

    private void start(String board, String queue, Turns turns, int level) {
        Rules rules = Rules.STANDARD.withStartLevel(level).withHandling(new Handling(10, 2, 20, 300, 0, 0));
        Scenario scenario = new Scenario(Games.terrain(board), Games.pieces(queue));
        match = new Match(new MatchSetup(Modes.ENDLESS, rules, 0, scenario));
        finesse = new Finesse(match.game(0), turns);
    }

    private void press(int action, int ticks) {
        match.apply(Input.of(0, action, true));
        finesse.update();
        for (int tick = 0; tick < ticks; tick++) {
            match.tick();
            finesse.update();
        }
        match.apply(Input.of(0, action, false));
        finesse.update();
    }

    private void tap(int... actions) {
        for (int action : actions) {
            press(action, 1);
        }
    }

    @Test
    void tappingToTheWallWastesAllButOnePress() {
        start("", "OO", Turns.BOTH_WAYS, 1);
        press(RIGHT, 30);
        tap(HARD_DROP);
        assertThat(finesse.extraPresses()).isZero();

        tap(LEFT, LEFT, LEFT, LEFT, HARD_DROP);
        assertThat(finesse.extraPresses()).isEqualTo(3);
    }

    @Test
    void oneColumnFromTheWallTakesAHoldAndATap() {
        start("", "O", Turns.BOTH_WAYS, 1);
        tap(LEFT, LEFT, LEFT, HARD_DROP);
        assertThat(finesse.extraPresses()).isEqualTo(1);
    }

    @Test
    void twoTurnsAreWastefulOnlyWhereThereIsAHalfTurnButton() {
        for (Turns turns : Turns.values()) {
            start("", "JJJ", turns, 1);
            tap(ROTATE_CW, ROTATE_CW, HARD_DROP);
            int extra = turns.name().endsWith("HALF") ? 1 : 0;
            assertThat(finesse.extraPresses()).isEqualTo(extra);
            tap(Action.ROTATE_HALF, HARD_DROP, ROTATE_CW, ROTATE_CW, HARD_DROP);
            assertThat(finesse.extraPresses()).as("once it has been used").isEqualTo(extra + 1);
        }
    }

    @Test
    void threeTurnsAreWastefulOnlyWhereThereIsAnotherButton() {
        start("", "J", Turns.BOTH_WAYS, 1);
        tap(ROTATE_CW, ROTATE_CW, ROTATE_CW, HARD_DROP);
        assertThat(finesse.extraPresses()).isEqualTo(2);

        start("", "J", Turns.CLOCKWISE_ONLY, 1);
        tap(ROTATE_CW, ROTATE_CW, ROTATE_CW, HARD_DROP);
        assertThat(finesse.extraPresses()).isZero();
    }

    @Test
    void turnsThatChangeNoCellAreWasted() {
        start("", "SO", Turns.BOTH_WAYS, 1);
        tap(ROTATE_CCW, ROTATE_CCW, HARD_DROP, ROTATE_CW, HARD_DROP);
        assertThat(finesse.extraPresses()).isEqualTo(3);
    }

    @Test
    void dropsAndHoldAreFree() {
        start("", "TO", Turns.BOTH_WAYS, 1);
        tap(ROTATE_CW, HOLD, SOFT_DROP, SOFT_DROP, LEFT, HARD_DROP);
        assertThat(match.game(0).stats().pieces()).isEqualTo(1);
        assertThat(finesse.extraPresses()).isZero();
    }

    @Test
    void aSpinIsJudgedOnTheBoardBeforeItsClear() {
        start("""
                XXXX......
                XXX...XXXX
                XXXX.XXXXX""", "T", Turns.BOTH_WAYS, 1);
        tap(LEFT, RIGHT, ROTATE_CW);
        press(SOFT_DROP, 70);
        tap(ROTATE_CW, HARD_DROP);

        assertThat(match.game(0).lastLock().spin()).isEqualTo(Spin.FULL);
        assertThat(finesse.extraPresses()).isEqualTo(2);
    }

    @Test
    void aDirectionHeldOverFromTheLastPieceEarnsNoCredit() {
        start("", "OOO", Turns.BOTH_WAYS, 1);
        tap(LEFT, RIGHT, HARD_DROP);
        match.apply(Input.of(0, LEFT, true));
        press(SOFT_DROP, 30);
        tap(HARD_DROP);
        press(SOFT_DROP, 30);
        tap(HARD_DROP);

        assertThat(match.game(0).lastLock().presses()).isZero();
        assertThat(finesse.extraPresses()).isEqualTo(2);
    }

    @Test
    void highGravityRaisesTheFewestPressesNeeded() {
        assertThat(extraPressesOfAClimb(1)).isEqualTo(2);
        assertThat(extraPressesOfAClimb(20)).isEqualTo(1);
    }

    /** One shift would do in the air. On the floor the cell is in the way, and it takes two presses to get over. */
    private int extraPressesOfAClimb(int level) {
        start("..X.......", "J", Turns.BOTH_WAYS, level);
        match.tick();
        tap(ROTATE_CW, LEFT, ROTATE_CCW, HARD_DROP);
        assertThat(match.game(0).lastLock().x()).isEqualTo(2);
        return finesse.extraPresses();
    }
}
