package dev.wallkick.sim.soak;

import dev.wallkick.hal.Button;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.List;
import java.util.Random;

/** Someone who pays and then presses buttons at random, one at a time, in menus and in play alike. */
final class Visitor {
    /** Longer than a contact's bounce and the debounce together. */
    private static final int SETTLE_MILLIS = 25;

    private static final int COIN_MILLIS = 70;
    private static final List<Button> PLAYING = List.of(
            Button.LEFT,
            Button.RIGHT,
            Button.SOFT_DROP,
            Button.HARD_DROP,
            Button.HARD_DROP,
            Button.ROTATE_CW,
            Button.ROTATE_CCW,
            Button.HOLD);
    private static final List<Button> CHOOSING =
            List.of(Button.LEFT, Button.RIGHT, Button.RIGHT, Button.ROTATE_CW, Button.ROTATE_CW);

    private final Machine machine;
    private final Random random;
    private final Tally tally;
    private Button stuck;

    Visitor(Machine machine, Random random, Tally tally) {
        this.machine = machine;
        this.random = random;
        this.tally = tally;
    }

    /** Some leave in the middle of a game. */
    void play() {
        tally.add(Count.VISITS);
        for (int coins = 1 + random.nextInt(4); coins > 0; coins--) {
            insertCoin();
        }
        for (int presses = 20 + random.nextInt(200); presses > 0; presses--) {
            int chance = random.nextInt(100);
            if (chance < 2) {
                insertCoin();
            } else if (chance < 5) {
                stall();
            } else if (chance < 6) {
                tap(Button.START);
            } else {
                boolean choosing = !machine.screen().equals("play") && random.nextInt(4) > 0;
                tap(pick(choosing ? CHOOSING : PLAYING));
            }
        }
    }

    /** The owner, who wanders through the service menu and changes whatever comes up. */
    void service() {
        tally.add(Count.SERVICE_VISITS);
        tap(Button.SERVICE);
        for (int presses = 0; presses < 40 && machine.screen().equals("service"); presses++) {
            tap(pick(CHOOSING));
        }
    }

    /** A side that sticks would rightly turn Up into a diagonal, which is ignored; so it is one of the others. */
    void stickSwitch() {
        tally.add(Count.STUCK_SWITCHES);
        stuck = pick(List.of(Button.SOFT_DROP, Button.ROTATE_CCW, Button.HOLD));
        machine.stick(stuck);
        machine.run(SETTLE_MILLIS);
    }

    void freeSwitch() {
        if (stuck != null) {
            machine.free(stuck);
            stuck = null;
            machine.run(SETTLE_MILLIS);
        }
    }

    void tap(Button button) {
        if (button != stuck) {
            machine.press(button);
            machine.run(SETTLE_MILLIS);
            machine.idle(random.nextInt(4) == 0 ? random.nextInt(400) : 0);
            machine.release(button);
            machine.run(SETTLE_MILLIS);
            machine.idle(random.nextInt(500));
        }
    }

    private void insertCoin() {
        machine.insertCoin();
        machine.run(COIN_MILLIS);
        machine.checkCoins();
    }

    /** The frame thread stops for up to two seconds, while presses and coins go on arriving. */
    private void stall() {
        tally.add(Count.STALLS);
        boolean pressing = machine.isInLastingGame();
        for (int events = 1 + random.nextInt(8); events > 0; events--) {
            Button button = pick(PLAYING);
            if (pressing && button != stuck) {
                machine.press(button);
                machine.stall(SETTLE_MILLIS);
                machine.release(button);
            } else if (random.nextInt(4) == 0) {
                machine.insertCoin();
            }
            machine.stall(COIN_MILLIS + random.nextInt(150));
        }
        machine.run(1);
        machine.checkCoins();
    }

    private Button pick(List<Button> buttons) {
        return buttons.get(random.nextInt(buttons.size()));
    }
}
