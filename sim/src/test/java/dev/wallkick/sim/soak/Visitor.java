package dev.wallkick.sim.soak;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.ui.Robot;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.hal.Button;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.List;
import java.util.Random;

/** Someone who pays and then presses buttons, at random in play, and mostly as the {@link Robot} says elsewhere. */
final class Visitor {
    /** Longer than a contact's bounce and the debounce together. */
    private static final int SETTLE_MILLIS = 25;

    private static final int COIN_MILLIS = 70;
    private static final int FRAME_MILLIS = 16;

    /** Long enough to finish a Sprint. */
    private static final int GOOD_GAME_MILLIS = 200_000;

    /** An opener has four steps. Any game but a drill counts for all of these. */
    private static final int MOST_GOOD_GAMES = 6;

    private static final List<Button> PLAYING = List.of(
            Button.LEFT,
            Button.RIGHT,
            Button.SOFT_DROP,
            Button.HARD_DROP,
            Button.HARD_DROP,
            Button.ROTATE_CW,
            Button.ROTATE_CCW,
            Button.HOLD);

    private final Machine machine;
    private final Random random;
    private final Tally tally;
    private final Robot.Hands hands = new Robot.Hands() {
        @Override
        public Flow flow() {
            return machine.flow();
        }

        @Override
        public void tap(int whose, Button button) {
            Visitor.this.tap(withFriend ? seat ^ whose : seat, button);
        }

        @Override
        public void pass(int ticks) {
            machine.idle((long) ticks * FRAME_MILLIS);
        }
    };
    final Robot robot = new Robot(hands);
    private final Robot expert = new Robot(hands);
    private Button stuck;
    private int seat;
    private boolean withFriend;

    Visitor(Machine machine, Random random, Tally tally) {
        this.machine = machine;
        this.random = random;
        this.tally = tally;
    }

    /** Some bring a friend or a phone, some know how to play, and some leave in the middle of a game. */
    void play() {
        tally.add(Count.VISITS);
        seat = random.nextInt(machine.seats());
        withFriend = machine.seats() == 2 && random.nextInt(4) == 0;
        int goodGames = random.nextInt(4) == 0 ? MOST_GOOD_GAMES : 0;
        if (random.nextInt(3) > 0) {
            machine.awaitAttract();
            if (machine.takesPhones() && stuck == null && random.nextBoolean()) {
                machine.joinByPhone();
            }
        }
        for (int coins = 1 + random.nextInt(withFriend ? 8 : 4); coins > 0; coins--) {
            insertCoin();
        }
        if (goodGames > 0 && robot.offer().kind() == Offer.Kind.SHOW) {
            // Those who know how to play choose from the menu, so that each mode gets played well.
            tap(seat, Button.RIGHT);
            if (machine.screen().equals("resume")) {
                tap(seat, Button.RIGHT);
            }
            expert.wander(random);
            if (machine.screen().matches("menu-game|menu-more")) {
                expert.wander(random);
            }
        }
        for (int presses = 20 + random.nextInt(200); presses > 0; presses--) {
            int chance = random.nextInt(100);
            if (goodGames > 0 && isAtFirstPiece()) {
                goodGames -= machine.round().lesson == null ? MOST_GOOD_GAMES : 1;
                playWell(machine.round());
            } else if (chance < 2) {
                insertCoin();
            } else if (chance < 5) {
                stall();
            } else if (chance < 6) {
                tap(anySeat(), Button.START);
            } else if (isPlaying() || random.nextInt(4) == 0) {
                tap(anySeat(), pick(PLAYING));
            } else {
                robot.wander(random);
            }
        }
        machine.leaveByPhone();
    }

    /** A party plays some games of a tournament, and begins one if none is on. */
    void holdTournament() {
        seat = 0;
        withFriend = machine.seats() == 2;
        for (int games = 2 + random.nextInt(4); games > 0; games--) {
            machine.awaitAttract();
            for (int coins = Build.PULSES_PER_CREDIT * machine.seats(); coins > 0; coins--) {
                insertCoin();
            }
            Tournament before = machine.store().tournament();
            robot.playInTournament();
            Tournament after = machine.store().tournament();
            if (after != null && (before == null || before.id() != after.id())) {
                tally.add(Count.TOURNAMENTS_BEGUN);
            } else if (after != null && after.isOver() && !before.isOver()) {
                tally.saw("tournament won");
            }
        }
    }

    private boolean isPlaying() {
        return robot.offer().kind() == Offer.Kind.GAME;
    }

    private boolean isAtFirstPiece() {
        Round round = machine.round();
        return isPlaying()
                && round != null
                && stuck == null
                && round.selection.includes(seat)
                && round.match.game(0).stats().pieces() == 0;
    }

    /** Works the switches as the bot or a drill's solution says. */
    private void playWell(Round round) {
        Solution solution = round.lesson == null ? null : round.lesson.solution();
        InputSource advice = solution == null
                ? new Bot(round.match, round.selection.playerAt(seat), Pace.MEDIUM)
                : solution.demonstrate(round.match);
        long end = machine.millis() + GOOD_GAME_MILLIS;
        Button down = null;
        while (machine.round() == round && isPlaying() && machine.millis() < end) {
            int input = advice.nextInput();
            if (input == Input.NONE) {
                machine.idle(FRAME_MILLIS);
                continue;
            }
            letGo(down);
            down = Input.isPress(input) ? Button.values()[Input.action(input)] : null;
            if (down != null) {
                machine.press(seat, down);
                machine.run(SETTLE_MILLIS);
            }
        }
        letGo(down);
    }

    private void letGo(Button button) {
        if (button != null) {
            machine.release(seat, button);
            machine.run(SETTLE_MILLIS);
        }
    }

    private int anySeat() {
        return withFriend ? random.nextInt(2) : seat;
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

    void tap(int at, Button button) {
        if (button != stuck) {
            machine.press(at, button);
            machine.run(SETTLE_MILLIS);
            machine.idle(random.nextInt(4) == 0 ? random.nextInt(400) : 0);
            machine.release(at, button);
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
            int at = anySeat();
            if (pressing && button != stuck) {
                machine.press(at, button);
                machine.stall(SETTLE_MILLIS);
                machine.release(at, button);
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
