package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.engine.Action;
import dev.wallkick.firmware.engine.Handling;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.replay.Playback;
import dev.wallkick.firmware.replay.ReplayFormat;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each press made in play is in the game's saved replay, once and in order, and its score is in its table. */
final class GameCheck {
    /** Held through a countdown, these act on the first piece. */
    private static final List<Button> INITIAL_BUTTONS = List.of(Button.HOLD, Button.ROTATE_CW, Button.ROTATE_CCW);

    private final MockStorage card;
    private final Tally tally;
    private final Set<Button> held = EnumSet.noneOf(Button.class);

    /** A pattern for each press: its action's digit, with a question mark where the rules may pass it over. */
    private final List<String> made = new ArrayList<>();

    private String screen = "";
    private Match match;
    private int madeSinceStep;
    private long plays;

    GameCheck(MockStorage card, Tally tally) {
        this.card = card;
        this.tally = tally;
    }

    void booted(Cabinet cabinet) {
        match = null;
        made.clear();
        held.clear();
        plays = cabinet.store().ledger().plays();
    }

    void pressed(Cabinet cabinet, Button button) {
        held.add(button);
        if (cabinet.screenName().equals("play") && button != Button.START && button != Button.SERVICE) {
            made.add("" + actionOf(button));
            madeSinceStep++;
        }
    }

    void released(Button button) {
        held.remove(button);
    }

    void afterStep(Cabinet cabinet, boolean saving) {
        if (cabinet.store().ledger().plays() > plays) {
            check(match != null, "a game was audited that was never played");
            plays++;
            tally.add(Count.GAMES);
            checkScore(cabinet.store());
            if (saving) {
                checkReplay();
            }
            match = null;
            made.clear();
        }
        if (cabinet.screenName().equals("play")) {
            check(match == null || match == cabinet.match(), "a game ended without being audited");
            match = cabinet.match();
            if (screen.equals("countdown")) {
                INITIAL_BUTTONS.stream().filter(held::contains).forEach(button -> made.add(actionOf(button) + "?"));
            }
        }
        screen = cabinet.screenName();
        madeSinceStep = 0;
    }

    private void checkScore(Store store) {
        long points = match.game(0).stats().score();
        Mode mode = match.setup().mode();
        if (!match.isOver() || mode.ranking() != Mode.HIGHEST_SCORE || points == 0) {
            return;
        }
        Rules rules = match.setup().rules();
        List<Score> table = store.scores(new TableId(mode.id(), profile(), rules.width(), rules.height()));
        if (table.stream().anyMatch(score -> score.score() == points && score.ticks() == match.ticks())) {
            tally.add(Count.SCORES_FOUND_IN_TABLES);
        } else {
            boolean beaten =
                    table.size() == Store.PLACES && table.get(Store.PLACES - 1).score() >= points;
            check(beaten, "a %s score of %d is missing from its table", mode.id(), points);
        }
    }

    private void checkReplay() {
        Playback playback;
        try {
            playback = new Playback(ReplayFormat.read(card.files().get("latest.wkr"), "latest.wkr"));
        } catch (BadInputException refusal) {
            throw new AssertionError(refusal);
        }
        List<Integer> recorded = pressesIn(playback);
        check(playback.match().hash() == match.hash(), "the saved replay is not the game that was played");
        // Presses that waited out a stall may have come after the one that ended the game.
        int mostLate = match.isOver() ? Math.max(madeSinceStep - 1, 0) : 0;
        String digits = recorded.stream().map(String::valueOf).collect(Collectors.joining());
        check(
                IntStream.rangeClosed(0, mostLate)
                        .anyMatch(late -> digits.matches(String.join("", made.subList(0, made.size() - late)))),
                "presses were lost or doubled:%n  made     %s%n  recorded %s",
                made,
                recorded);
        tally.add(Count.PRESSES_FOUND_IN_REPLAYS, recorded.size());
    }

    private static List<Integer> pressesIn(Playback playback) {
        List<Integer> presses = new ArrayList<>();
        while (!playback.isFinished()) {
            int input = playback.nextInput();
            if (input == Input.NONE) {
                playback.match().tick();
                continue;
            }
            playback.match().apply(input);
            if (Input.player(input) != 0 || !Input.isPress(input)) {
                continue;
            }
            if (Input.action(input) == Action.CHARGE) {
                // The direction before it was pressed in the countdown, not in play.
                presses.remove(presses.size() - 1);
            } else {
                presses.add(Input.action(input));
            }
        }
        return presses;
    }

    private int actionOf(Button button) {
        return switch (button) {
            case LEFT -> Action.LEFT;
            case RIGHT -> Action.RIGHT;
            case SOFT_DROP -> Action.SOFT_DROP;
            case HARD_DROP -> profile().equals("easy") ? Action.ROTATE_CW : Action.HARD_DROP;
            case ROTATE_CW -> Action.ROTATE_CW;
            case ROTATE_CCW -> Action.ROTATE_CCW;
            case HOLD -> Action.HOLD;
            case START, COIN, SERVICE, ROTATE_HALF -> throw new IllegalArgumentException(button.key());
        };
    }

    private String profile() {
        int slower = match.setup().rules().handling().das() - Handling.NORMAL.das();
        return slower > 0 ? "easy" : slower < 0 ? "pro" : "normal";
    }
}
