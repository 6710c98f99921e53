package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import java.util.List;

/** Reads a question's {@code rotation}. Left out, or {@code srs}, it means the kicks that {@code analyze} was given. */
final class RulesChoice {
    private static final String KEY = "rotation";
    private static final List<String> ROTATIONS = List.of("srs", "srs-plus", "arcade", "classic");

    private RulesChoice() {}

    static Rules any(Question question, Rules given) throws BadInputException {
        return among(ROTATIONS, question, given);
    }

    static Rules modern(Question question, Rules given) throws BadInputException {
        return among(ROTATIONS.subList(0, 2), question, given);
    }

    private static Rules among(List<String> names, Question question, Rules given) throws BadInputException {
        return switch (question.has(KEY) ? names.get(question.choice(KEY, names)) : "srs") {
            case "srs-plus" -> given.withKicks(KickTable.SRS_PLUS);
            case "arcade" -> Rules.ARCADE;
            case "classic" -> Rules.CLASSIC;
            default -> given;
        };
    }
}
