package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.soak.Tally.Count;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Each player's presses are in the game's saved replay, once and in order, and its score is in its table. */
final class GameCheck {
    /** Held through a countdown, these act on the first piece. */
    private static final List<Button> INITIAL_BUTTONS = List.of(Button.HOLD, Button.ROTATE_CW, Button.ROTATE_CCW);

    private final MockStorage card;
    private final Tally tally;
    private final List<Set<Button>> heldAtSeat = List.of(EnumSet.noneOf(Button.class), EnumSet.noneOf(Button.class));

    /** Released since the last press, which the debouncer may not have passed on yet. */
    private final List<Set<Button>> letGoAtSeat = List.of(EnumSet.noneOf(Button.class), EnumSet.noneOf(Button.class));

    /** A pattern for each press: its action's digit, with a question mark where the rules may pass it over. */
    private final List<List<String>> madeByPlayer = List.of(new ArrayList<>(), new ArrayList<>());

    private String screen = "";
    private Round round;
    private int madeSinceStep;
    private long plays;

    /** How many games the card is known to list. Only the service menu can lower that. */
    private long kept;

    GameCheck(MockStorage card, Tally tally) {
        this.card = card;
        this.tally = tally;
    }

    void booted(Cabinet cabinet) {
        forgetGame();
        heldAtSeat.forEach(Set::clear);
        screen = cabinet.screenName();
        plays = cabinet.store().ledger().plays();
    }

    void pressed(int seat, Button button) {
        letGoAtSeat.forEach(Set::clear);
        heldAtSeat.get(seat).add(button);
        if (screen.equals("play") && button != Button.START && button != Button.SERVICE) {
            note(seat, button, "");
            madeSinceStep++;
        }
    }

    void released(int seat, Button button) {
        heldAtSeat.get(seat).remove(button);
        letGoAtSeat.get(seat).add(button);
    }

    void afterStep(Cabinet cabinet, Round onShow, boolean saving) {
        String now = cabinet.screenName();
        long audited = cabinet.store().ledger().plays() - plays;
        plays += audited;
        if (screen.startsWith("practice") && !now.startsWith("practice")) {
            check(audited == 1, "a visit to practice was audited as %d games", audited);
            tally.saw("practice");
        } else if (audited != 0) {
            check(audited == 1 && round != null, "a game was audited that was never played");
            countGame();
            checkScore(cabinet.store());
            if (saving) {
                checkReplay();
                checkKept();
            }
            forgetGame();
        }
        if (now.equals("play")) {
            check(round == null || round == onShow, "a game ended without being audited");
            round = onShow;
            for (int seat = 0; seat < 2 && screen.equals("countdown"); seat++) {
                noteInitialActions(seat);
            }
        }
        kept = now.equals("service") ? 0 : kept;
        screen = now;
        madeSinceStep = 0;
    }

    private void noteInitialActions(int seat) {
        for (Button button : INITIAL_BUTTONS) {
            if (heldAtSeat.get(seat).contains(button) || letGoAtSeat.get(seat).contains(button)) {
                note(seat, button, "?");
            }
        }
    }

    private void note(int seat, Button button, String doubt) {
        if (round.selection.includes(seat)) {
            int player = round.selection.playerAt(seat);
            int action = actionOf(button, round.selection.profileOf(player));
            madeByPlayer
                    .get(player)
                    .add(action + (round.match.game(player).rules().allows(action) ? doubt : "?"));
        }
    }

    private void forgetGame() {
        round = null;
        madeByPlayer.forEach(List::clear);
    }

    private void countGame() {
        boolean opener =
                round.lesson != null && !round.lesson.drill().solution().isEmpty();
        String game = opener ? "opener" : round.selection.mode().id();
        tally.add(Count.GAMES);
        tally.add(Count.TOURNAMENT_GAMES, round.selection.fixture() == null ? 0 : 1);
        tally.saw(round.selection.people() == 2 ? game + " for two" : game);
        if (round.match.isCompleted()) {
            tally.saw(game + " completed");
        }
    }

    private void checkScore(Store store) {
        Match match = round.match;
        long points = match.game(0).stats().score();
        Mode mode = match.setup().mode();
        boolean race = mode.ranking() == Mode.SHORTEST_TIME;
        if (mode.ranking() == Mode.UNRANKED || (race ? !match.isCompleted() : points == 0)) {
            return;
        }
        Rules rules = match.setup().rules();
        String level = rules.isModern() && rules.startLevel() > 1 ? "level " + rules.startLevel() : "";
        List<Score> table = store.scores(
                new TableId(mode.id(), round.selection.profile().id(), rules.width(), rules.height(), level));
        if (table.stream().anyMatch(score -> score.score() == points && score.ticks() == match.ticks())) {
            tally.add(Count.SCORES_FOUND_IN_TABLES);
        } else {
            Score last = table.size() == Store.PLACES ? table.get(Store.PLACES - 1) : null;
            boolean beaten = last != null && (race ? last.ticks() <= match.ticks() : last.score() >= points);
            check(beaten, "a %s score of %d is missing from its table", mode.id(), points);
        }
    }

    /** A game is kept with its replay whether or not it took a place, unless it was left before anything was scored. */
    private void checkKept() {
        if (!round.match.isOver() && round.match.game(0).stats().score() == 0) {
            return;
        }
        try (Archive archive = Archive.open(card, name -> name, new ManualClock())) {
            Score[] last = new Score[1];
            archive.queries().forEachGame(false, game -> last[0] = game);
            check(
                    archive.queries().games() > kept,
                    "%d games were kept, and after one more there are %d",
                    kept,
                    archive.queries().games());
            check(Arrays.equals(archive.replay(last[0]), card.read("latest.wkr")), "%s is not the last game", last[0]);
            kept = archive.queries().games();
            tally.add(Count.GAMES_FOUND_KEPT);
        } catch (IOException | BadInputException failure) {
            throw new AssertionError(failure);
        }
    }

    private void checkReplay() {
        Playback playback;
        try {
            playback = new Playback(ReplayFormat.read(card.files().get("latest.wkr"), "latest.wkr"));
        } catch (BadInputException refusal) {
            throw new AssertionError(refusal);
        }
        List<StringBuilder> recorded = pressesIn(playback);
        check(playback.match().hash() == round.match.hash(), "the saved replay is not the game that was played");
        for (int player = 0; player < round.selection.people(); player++) {
            checkPresses(madeByPlayer.get(player), recorded.get(player).toString());
        }
    }

    private void checkPresses(List<String> made, String recorded) {
        if (round.lesson != null && !round.lesson.drill().solution().isEmpty()) {
            // A piece that is taken back takes its presses with it, but none may be doubled or invented.
            String all = String.join("", made);
            int next = 0;
            for (int press = 0; press < recorded.length(); press++) {
                next = all.indexOf(recorded.charAt(press), next) + 1;
                check(next > 0, "an opener recorded %s of the presses %s", recorded, all);
            }
            return;
        }
        // Presses that waited out a stall may have come after the one that ended the game.
        int mostLate = round.match.isOver() ? Math.min(Math.max(madeSinceStep - 1, 0), made.size()) : 0;
        check(
                IntStream.rangeClosed(0, mostLate)
                        .anyMatch(late -> recorded.matches(String.join("", made.subList(0, made.size() - late)))),
                "presses were lost or doubled in %s:%n  made     %s%n  recorded %s",
                round.selection.label(),
                String.join("", made),
                recorded);
        tally.add(Count.PRESSES_FOUND_IN_REPLAYS, recorded.length());
    }

    /** For each player, a digit a press. */
    private static List<StringBuilder> pressesIn(Playback playback) {
        List<StringBuilder> byPlayer = List.of(new StringBuilder(), new StringBuilder());
        while (!playback.isFinished()) {
            int input = playback.nextInput();
            if (input == Input.NONE) {
                playback.match().tick();
                continue;
            }
            playback.match().apply(input);
            StringBuilder presses = byPlayer.get(Input.player(input));
            if (Input.isPress(input) && Input.action(input) == Action.CHARGE) {
                // The direction before it was pressed in the countdown, not in play.
                presses.setLength(presses.length() - 1);
            } else if (Input.isPress(input)) {
                presses.append(Input.action(input));
            }
        }
        return byPlayer;
    }

    private static int actionOf(Button button, Profile profile) {
        return switch (button) {
            case LEFT -> Action.LEFT;
            case RIGHT -> Action.RIGHT;
            case SOFT_DROP -> Action.SOFT_DROP;
            case HARD_DROP -> profile == Profile.EASY ? Action.ROTATE_CW : Action.HARD_DROP;
            case ROTATE_CW -> Action.ROTATE_CW;
            case ROTATE_CCW -> Action.ROTATE_CCW;
            case HOLD -> Action.HOLD;
            case START, COIN, SERVICE, ROTATE_HALF -> throw new IllegalArgumentException(button.key());
        };
    }
}
