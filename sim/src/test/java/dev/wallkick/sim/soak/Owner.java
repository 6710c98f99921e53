package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Button;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Wanders through the service menu and changes whatever comes up, after a stranger may have tried the lock. */
final class Owner {

    /** The scores' cards are among these, which end the menu. */
    private static final int LAST_CARDS = 8;

    /** A shut lock gives up sooner than this, and an open menu later. */
    private static final int LOCK_MILLIS = 12_000;

    private static final int LONGEST_PENALTY_MILLIS = 321_000;
    private static final int CODE_PAUSE_MILLIS = 3500;
    private static final List<Button> CHOOSING =
            List.of(Button.LEFT, Button.RIGHT, Button.RIGHT, Button.ROTATE_CW, Button.ROTATE_CW, Button.ROTATE_CW);

    private final Machine machine;
    private final Visitor hands;
    private final Random random;
    private final Tally tally;

    Owner(Machine machine, Visitor hands, Random random, Tally tally) {
        this.machine = machine;
        this.hands = hands;
        this.random = random;
        this.tally = tally;
    }

    void visit() {
        tally.add(Count.SERVICE_VISITS);
        if (!code().isEmpty()) {
            // The switch of a locked cabinet ends no one's game.
            machine.awaitAttract();
        }
        if (!code().isEmpty() && random.nextBoolean()) {
            guess();
        }
        if (!code().isEmpty() && ServiceCode.wrongTries(machine.store()) > 2) {
            machine.idle(LONGEST_PENALTY_MILLIS);
        }
        for (int errands = 1 + random.nextInt(4); errands > 0 && open(); errands--) {
            int cards = Math.max(1, hands.robot.offer().cards().size());
            boolean aboutScores = random.nextBoolean();
            for (int card = 1 + random.nextInt(aboutScores ? LAST_CARDS : cards); card > 0; card--) {
                hands.tap(0, aboutScores ? Button.LEFT : Button.RIGHT);
            }
            hands.tap(0, Button.ROTATE_CW);
            if (random.nextInt(4) == 0) {
                offerNewCode();
            }
            for (int presses = 0; presses < 12 && isOpen(); presses++) {
                hands.tap(0, pick(CHOOSING));
            }
            if (isOpen() && errands > 1) {
                hands.tap(0, Button.SERVICE);
            }
        }
    }

    private boolean open() {
        if (isOpen()) {
            return true;
        }
        int boots = machine.boots();
        List<Button> code = code();
        boolean mustWait = ServiceCode.wrongTries(machine.store()) > 2;
        hands.tap(0, Button.SERVICE);
        if (isOpen() && !code.isEmpty()) {
            code.forEach(button -> hands.tap(0, button));
            machine.idle(LOCK_MILLIS);
            check(isOpen() || mustWait || boots != machine.boots(), "the right code did not open the menu");
            tally.saw(isOpen() ? "lock opened" : "lock kept its owner waiting");
        }
        return isOpen();
    }

    private void guess() {
        if (isOpen()) {
            return;
        }
        List<Button> wrong = new ArrayList<>(CHOOSING);
        wrong.removeIf(code().get(0)::equals);
        hands.tap(0, Button.SERVICE);
        if (isOpen()) {
            for (int press = code().size(); press > 0 && isOpen(); press--) {
                hands.tap(0, pick(wrong));
            }
            machine.idle(LOCK_MILLIS);
            check(!isOpen(), "a wrong code opened the menu");
            tally.saw("lock held");
        }
    }

    /** On the lock's card this sets a code, and on any other it is more wandering. */
    private void offerNewCode() {
        List<Button> before = code();
        List<Button> code = List.of(pick(CHOOSING), pick(CHOOSING), pick(CHOOSING), pick(CHOOSING));
        hands.tap(0, Button.ROTATE_CW);
        for (int entry = 0; entry < 2 && isOpen(); entry++) {
            code.forEach(button -> hands.tap(0, button));
            machine.idle(CODE_PAUSE_MILLIS);
        }
        if (!code().equals(before)) {
            tally.saw("code changed");
        }
    }

    private List<Button> code() {
        return Arrays.stream(
                        machine.store().setting(ServiceCode.KEY, Build.CODE).split(" ", -1))
                .filter(name -> !name.isEmpty())
                .map(name -> Button.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
    }

    private boolean isOpen() {
        return machine.screen().equals("service");
    }

    private Button pick(List<Button> buttons) {
        return buttons.get(random.nextInt(buttons.size()));
    }
}
