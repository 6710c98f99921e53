package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.PlacementCounter;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers questions about the rules, one line of JSON for each, with the engine that the cabinet runs. */
public final class Analyzer {
    private static final List<String> ASKS = List.of("turn", "count", "moves", "timed", "fumen");

    /** The placements that one {@code count} may find before it gives up. */
    public static final long COUNT_BUDGET = 150_000_000;

    /** Each further piece multiplies the work by about 30. */
    private static final int MAX_COUNTED_PIECES = 7;

    private final Rules rules;
    private final String file;
    private final long countBudget;

    /** The file's name is for errors. */
    public Analyzer(KickTable kicks, String file, long countBudget) {
        this.countBudget = countBudget;
        this.rules = Rules.STANDARD.withKicks(kicks);
        this.file = file;
    }

    /** Returns how many lines were refused. Each answer is flushed, so that another program can hold a dialogue. */
    public int answerAll(InputStream in, PrintWriter out) throws IOException {
        LineReader lines = new LineReader(in);
        int refused = 0;
        int number = 0;
        for (String line = lines.next(); line != null && !out.checkError(); line = lines.next()) {
            number++;
            if (!line.isBlank()) {
                Map<String, @Nullable Object> reply = reply(line, number);
                refused += reply.containsKey("error") ? 1 : 0;
                out.println(JsonLine.of(reply));
            }
        }
        out.flush();
        return refused;
    }

    private Map<String, @Nullable Object> reply(String line, int number) {
        Map<String, @Nullable Object> reply = new LinkedHashMap<>();
        reply.put("id", null);
        try {
            Map<String, Json> values = parse(line, number);
            reply.put("id", values.get("id"));
            reply.put("result", answer(new Question(file, number, values)));
        } catch (BadInputException refusal) {
            reply.put("error", refusal.getMessage());
        }
        return reply;
    }

    private Map<String, Json> parse(String line, int number) throws BadInputException {
        if (line.length() > LineReader.MAX_CHARS) {
            String cause = "the line is longer than " + LineReader.MAX_CHARS + " characters";
            throw Problems.ofLine(file, number, "", cause, "Shorten it");
        }
        Json root = Json.parse(file, number, line, LineReader.MAX_CHARS);
        if (root.shape() != Json.Shape.OBJECT) {
            String fix =
                    "Put one object on each line, such as {\"id\": 1, \"ask\": \"count\", \"board\": [], \"queue\": \"T\"}";
            throw Problems.ofLine(file, number, "", "the line is not a JSON object", fix);
        }
        return root.members();
    }

    private Map<String, ?> answer(Question question) throws BadInputException {
        return switch (ASKS.get(question.choice("ask", ASKS))) {
            case "turn" -> TurnQuestion.answer(question, rules);
            case "count" -> Map.of("count", count(question));
            case "fumen" -> FumenQuestion.answer(question);
            case "moves" -> MovesQuestion.answer(question, rules);
            default -> TimedQuestion.answer(question, rules);
        };
    }

    private long count(Question question) throws BadInputException {
        long count;
        try (Progress progress = Progress.start("Counting")) {
            count = PlacementCounter.count(
                    new Playfield(rules.width(), question.board(rules.width())),
                    question.pieces("queue", MAX_COUNTED_PIECES),
                    RulesChoice.modern(question, rules).kicks(),
                    countBudget,
                    percent -> progress.at(percent, 100));
        }
        if (count == PlacementCounter.OVER_BUDGET) {
            throw question.refusal(
                    "queue",
                    "counting gave up after " + countBudget + " placements",
                    "Shorten the queue, or raise --budget");
        }
        return count;
    }
}
