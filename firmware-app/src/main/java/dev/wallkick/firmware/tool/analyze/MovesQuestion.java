package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers {@code moves}: what a list of moves locks and clears when no time passes. */
final class MovesQuestion {
    /** In the order of {@link Action}, but for the last. */
    private static final List<String> MOVES = List.of("left", "right", "down", "drop", "cw", "ccw", "hold", "half");

    private static final Handling UNTIMED = new Handling(0, 0, 1, Handling.NO_LOCK_TIMER, 0, 0);

    private MovesQuestion() {}

    static Map<String, Object> answer(Question question, Rules given) throws BadInputException {
        Rules rules = RulesChoice.modern(question, given);
        Scenario scenario = new Scenario(question.board(rules.width()), question.pieces("queue", Scenario.MAX_PIECES));
        Match match = new Match(new MatchSetup(Modes.ENDLESS, rules.withHandling(UNTIMED), 0, scenario));
        Game game = match.game(0);
        List<Map<String, Object>> locks = new ArrayList<>();
        for (Json movesOfOnePiece : question.list("moves", question.get("moves"))) {
            for (Json move : question.list("moves", movesOfOnePiece)) {
                int choice = question.choice("moves", move.text().strip(), MOVES);
                play(match, choice > Action.HOLD ? Action.ROTATE_HALF : choice);
                if (game.stats().pieces() > locks.size()) {
                    locks.add(Answers.lock(game.lastLock()));
                }
            }
        }
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("locks", locks);
        result.put("board", Answers.board(game.field()));
        result.put("over", match.isOver());
        return result;
    }

    /** Each tap of soft drop falls one row, and {@code down} goes all the way. */
    private static void play(Match match, int action) {
        int taps = action == Action.SOFT_DROP ? match.game(0).piece().dropRoom() : 1;
        for (int tap = 0; tap < taps; tap++) {
            match.apply(Input.of(0, action, true));
            match.apply(Input.of(0, action, false));
        }
    }
}
