package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers {@code turn}: where one turn takes a piece. */
final class TurnQuestion {
    private static final List<String> PIECES = List.of("I", "O", "T", "S", "Z", "J", "L");
    private static final List<String> FACINGS = List.of("0", "R", "2", "L");

    /** By their quarters, from 1. */
    private static final List<String> TURNS = List.of("cw", "half", "ccw");

    private TurnQuestion() {}

    static Map<String, Object> answer(Question question, Rules given) throws BadInputException {
        Rules rules = RulesChoice.any(question, given);
        Playfield field = new Playfield(rules.width(), question.board(rules.width()));
        Piece piece = rules.piece(question.choice("piece", PIECES));
        int facing = question.choice("facing", FACINGS);
        int quarters = 1 + question.choice("turn", TURNS);

        List<List<Integer>> cells = cells(question, rules.width());
        List<Integer> firstInBox = Answers.cells(piece, facing, 0, 0).get(0);
        int x = cells.get(0).get(0) - firstInBox.get(0);
        int y = cells.get(0).get(1) - firstInBox.get(1);
        if (!cells.equals(Answers.cells(piece, facing, x, y))) {
            throw question.refusal(
                    "cells",
                    "they do not form " + piece + " facing " + FACINGS.get(facing),
                    "At the origin that is " + Answers.cells(piece, facing, 0, 0));
        } else if (!field.fits(piece, facing, x, y)) {
            throw question.refusal("cells", "the piece overlaps the board", "Put it on empty cells");
        }

        Turn turn = Turn.of(field, rules.kicks(), piece, facing, x, y, quarters);
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("ok", turn.kick() != Turn.FAILED);
        result.put("facing", FACINGS.get(turn.to().facing()));
        result.put("cells", Answers.cells(turn.to()));
        result.put("kick", turn.kick());
        result.put("spin", Answers.spin(turn.spin()));
        return result;
    }

    private static List<List<Integer>> cells(Question question, int width) throws BadInputException {
        List<List<Integer>> cells = new ArrayList<>();
        for (Json cell : question.list("cells", question.get("cells"), Piece.CELLS, "[[3,0],[4,0],[4,1],[5,0]]")) {
            List<Json> pair = question.list("cells", cell, 2, "[x, y]");
            cells.add(List.of(
                    question.number("cells", pair.get(0), 0, width - 1),
                    question.number("cells", pair.get(1), 0, Playfield.ROWS - 1)));
        }
        cells.sort(Answers.BY_X_THEN_Y);
        return cells;
    }
}
