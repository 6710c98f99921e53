package dev.wallkick.firmware.cabinet;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.util.HashSet;
import java.util.Set;

/**
 * Walks a {@link StandIn} through the screens, on a spare thread. Java loads a class and links a lambda where it is
 * first used, which would otherwise be on the frame thread. {@code wallkick bench screens} names any that this misses.
 */
public final class Rehearsal {
    /** At least as many as each menu has. */
    private static final int PLAYERS_CHOICES = 12;

    private static final int SERVICE_CHOICES = 19;

    /** Ways to go on after a menu's first question: how many cards from the usual one each answer is, over and over. */
    private static final int[][] HABITS = {{-1}, {0}, {0, 0, 1}, {1}, {2}};

    /** The scores, which look different while there are none. */
    private static final int LAST_CHOICE = -1;

    private static final int DEPTH = 8;
    private static final int SERVICE_DEPTH = 4;

    /** No wait is endless, whatever becomes of the screens. */
    private static final int PATIENCE_TICKS = 120 * TICKS_PER_SECOND;

    private static final int TICKS_PER_LOOK = 2 * TICKS_PER_SECOND;

    private final StandIn standIn;

    private Rehearsal(StandIn standIn) {
        this.standIn = standIn;
    }

    /** In the order in which a visitor is likely to need them. */
    public static void run(Config config) {
        Rehearsal rehearsal = new Rehearsal(new StandIn(config));
        rehearsal.tap(RIGHT);
        rehearsal.choose(LAST_CHOICE);
        rehearsal.recordGame();
        rehearsal.attract();
        for (int[] habit : HABITS) {
            Set<String> answered = new HashSet<>();
            for (int choice = 0; choice < PLAYERS_CHOICES; choice++) {
                rehearsal.playersMenu(choice, habit, answered);
            }
        }
        for (int choice = 0; choice < SERVICE_CHOICES; choice++) {
            for (int[] habit : HABITS) {
                rehearsal.serviceMenu(choice, habit);
            }
        }
    }

    private void recordGame() {
        standIn.flow.shutdown();
        tap(START, COIN, START);
        leave("countdown");
        Match match = standIn.flow.match();
        if (match == null) {
            return;
        }
        Bot bot = new Bot(match, 0, Pace.FULL);
        Button[] buttons = Button.values();
        for (int tick = 0; tick < PATIENCE_TICKS && match.game(0).stats().lines() == 0; tick++) {
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                standIn.flow.edge(Edge.of(0, buttons[Input.action(input)], Input.isPress(input)));
            }
            standIn.tick();
        }
        for (Button button : buttons) {
            standIn.flow.edge(Edge.of(0, button, false));
        }
        topOut();
        leave("game-over");
        leave("results");
        pass(TICKS_PER_LOOK);
        tap(RIGHT, ROTATE_CW, START);
        leave("scores");
    }

    private void attract() {
        standIn.flow.shutdown();
        leave("title");
        for (int page = 0; page < DEPTH && !isOn("title"); page++) {
            leave(standIn.flow.screenName());
        }
    }

    /** Most modes ask the same question, which each habit answers once. */
    private void playersMenu(int choice, int[] habit, Set<String> answered) {
        standIn.flow.shutdown();
        tap(COIN, COIN, RIGHT);
        choose(choice);
        boolean playsToTheEnd = habit.length > 1;
        if (!answered.add(standIn.flow.screenName()) && !playsToTheEnd) {
            return;
        }
        for (int depth = 0; depth < DEPTH && !isOn("play"); depth++) {
            if (isOn("join")) {
                standIn.tap(1, ROTATE_CW);
            } else if (isOn("countdown")) {
                leave("countdown");
            } else {
                standIn.save();
                choose(habit[depth % habit.length]);
            }
        }
        if (playsToTheEnd) {
            topOut();
            leave("game-over");
        } else {
            tap(HARD_DROP, START);
            choose(Math.max(habit[0], 1));
        }
        pass(TICKS_PER_LOOK);
    }

    private void serviceMenu(int choice, int[] habit) {
        standIn.flow.shutdown();
        tap(SERVICE);
        StandIn.CODE.forEach(this::tap);
        pass(TICKS_PER_LOOK);
        choose(choice);
        for (int depth = 0; depth < SERVICE_DEPTH; depth++) {
            choose(habit[depth % habit.length]);
        }
        tap(ROTATE_CCW);
    }

    private void topOut() {
        for (int tick = 0; tick < PATIENCE_TICKS && isOn("play"); tick++) {
            standIn.tap(0, HARD_DROP);
            standIn.tick();
        }
        standIn.draw();
    }

    private void choose(int cardsOn) {
        for (int card = 0; card < Math.abs(cardsOn); card++) {
            standIn.tap(0, cardsOn < 0 ? LEFT : RIGHT);
        }
        tap(ROTATE_CW);
    }

    private void tap(Button... buttons) {
        for (Button button : buttons) {
            standIn.tap(0, button);
            pass(1);
        }
    }

    private void leave(String screen) {
        for (int tick = 1; tick <= PATIENCE_TICKS && isOn(screen); tick++) {
            standIn.tick();
            if (tick % TICKS_PER_LOOK == 0 || !isOn(screen)) {
                standIn.draw();
                standIn.save();
            }
        }
    }

    private void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            standIn.tick();
        }
        standIn.draw();
    }

    private boolean isOn(String screen) {
        return standIn.flow.screenName().equals(screen);
    }
}
