package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers {@code timed}: what presses and releases do under gravity, auto-shift and lock down. */
final class TimedQuestion {
    /** Those up to hold are in the order of {@link Action}. */
    private static final List<String> BUTTONS =
            Arrays.stream(Button.values()).map(Button::key).toList();

    private static final List<String> MODES = List.of("endless", "classic", "arcade");

    private static final int MOST_GARBAGE = 1000;

    /** An input, or with {@link Input#NONE} an attack of so many rows. */
    private record Event(int tick, int input, int rows) {}

    private final Match match;
    private final List<Map<String, Object>> locks = new ArrayList<>();

    private TimedQuestion(MatchSetup setup) {
        match = new Match(setup);
    }

    static Map<String, @Nullable Object> answer(Question question, Rules standard) throws BadInputException {
        Mode mode = mode(question);
        Rules rules = rules(question, mode.rulesFrom(standard));
        Scenario scenario = new Scenario(question.board(rules.width()), question.pieces("queue", Scenario.MAX_PIECES));
        int ticks = question.number("ticks", question.get("ticks"), 0, Replay.MAX_TICKS);
        TimedQuestion run = new TimedQuestion(new MatchSetup(mode, rules, 0, scenario));
        run.play(events(question), ticks);
        return run.result();
    }

    private static Mode mode(Question question) throws BadInputException {
        int choice = question.has("mode") ? question.choice("mode", MODES) : 0;
        return Objects.requireNonNull(Modes.byId(MODES.get(choice)));
    }

    /** As on a cabinet, the keys of {@code [game]} change only the modern rules. */
    private static Rules withGameKeys(Question game, Rules rules) throws BadInputException {
        if (game.has("kicks")) {
            throw game.refusal("kicks", "a question cannot name a file", "Give it to analyze as --kicks FILE");
        }
        Handling normal = rules.handling();
        Handling handling = new Handling(
                game.number("das", 0, Handling.MAX_FRAMES, normal.das()),
                game.number("arr", 0, Handling.MAX_FRAMES, normal.arr()),
                game.number("soft_drop_factor", 1, Handling.MAX_SOFT_DROP_FACTOR, normal.softDropFactor()),
                game.number("lock_delay", 0, Handling.MAX_FRAMES, normal.lockDelay()),
                game.number("entry_delay", 0, Handling.MAX_FRAMES, normal.entryDelay()),
                game.number("clear_delay", 0, Handling.MAX_FRAMES, normal.clearDelay()));
        return RulesChoice.modern(game, rules).withHandling(handling.withInitialActions(game.isTrue("initial_turn")));
    }

    private static Rules rules(Question question, Rules standard) throws BadInputException {
        Rules rules = standard.isModern()
                ? withGameKeys(question.table("game"), RulesChoice.modern(question, standard))
                : standard;
        rules = rules.withStartLevel(question.number("level", rules.lowestStartLevel(), rules.highestStartLevel(), 1));
        if (!question.has("field")) {
            return rules;
        }
        List<Json> size = question.list("field", question.get("field"), 2, "[10, 20]");
        return rules.withField(
                question.number("field", size.get(0), Playfield.MIN_WIDTH, Playfield.MAX_WIDTH),
                question.number("field", size.get(1), Rules.MIN_HEIGHT, Rules.MAX_HEIGHT),
                standard.spawnDrop());
    }

    private static List<Event> events(Question question) throws BadInputException {
        List<Event> events = new ArrayList<>();
        for (Json item : question.list("events", question.get("events"))) {
            boolean attack = item.isListOf(2, Integer.MAX_VALUE)
                    && item.children().get(1).text().strip().equalsIgnoreCase("garbage");
            List<Json> parts = attack
                    ? question.list("events", item, 3, "[0, \"garbage\", 4]")
                    : question.list("events", item, 2, "[0, \"+left\"]");
            int tick = question.number("events", parts.get(0), 0, Replay.MAX_TICKS);
            if (attack) {
                events.add(new Event(tick, Input.NONE, question.number("events", parts.get(2), 0, MOST_GARBAGE)));
                continue;
            }
            String edge = parts.get(1).text().strip();
            if (!edge.startsWith("+") && !edge.startsWith("-")) {
                throw question.refusal(
                        "events", "an event has no sign", "Write \"+left\" for a press and \"-left\" for a release");
            }
            int button = question.choice("events", edge.substring(1), BUTTONS);
            if (button <= Action.HOLD || button == Button.ROTATE_HALF.ordinal()) {
                int action = button <= Action.HOLD ? button : Action.ROTATE_HALF;
                events.add(new Event(tick, Input.of(0, action, edge.startsWith("+")), 0));
            }
        }
        events.sort(Comparator.comparingInt(Event::tick));
        return events;
    }

    private void play(List<Event> events, int ticks) {
        int next = 0;
        for (int tick = 0; tick < ticks && !match.isOver(); tick++) {
            while (next < events.size() && events.get(next).tick() == tick) {
                Event event = events.get(next++);
                if (event.input() != Input.NONE) {
                    match.apply(event.input());
                    noteLock(tick);
                } else if (!match.isOver()) {
                    match.game(0).receiveGarbage(event.rows());
                }
            }
            match.tick();
            noteLock(tick);
        }
    }

    private void noteLock(int tick) {
        if (match.game(0).report().has(Report.LOCKED)) {
            Map<String, Object> lock = Answers.lock(match.game(0).lastLock());
            lock.put("tick", tick);
            locks.add(lock);
        }
    }

    private Map<String, @Nullable Object> result() {
        Game game = match.game(0);
        Piece held = game.heldPiece();
        Map<String, @Nullable Object> result = new LinkedHashMap<>();
        result.put("locks", locks);
        result.put("piece", game.hasPiece() ? Answers.cells(game.piece()) : null);
        result.put("hold", held == null ? null : held.toString());
        result.put("score", game.stats().score());
        result.put("level", game.stats().level());
        result.put("lines", game.stats().lines());
        if (!game.stats().grade().isEmpty()) {
            result.put("grade", game.stats().grade());
        }
        result.put("waiting", game.waitingGarbage());
        result.put("over", match.isOver());
        result.put("board", Answers.board(game.field()));
        return result;
    }
}
