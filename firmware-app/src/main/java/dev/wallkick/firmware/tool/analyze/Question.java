package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The values in one line of {@code analyze}'s input. A value that will not do is refused by file, line and key. */
record Question(String file, int line, Map<String, Json> values) {

    BadInputException refusal(String key, String cause, String fix) {
        return Problems.ofLine(file, line, key, cause, fix);
    }

    boolean has(String key) {
        Json value = values.get(key);
        return value != null
                && !(value.shape() == Json.Shape.LITERAL && value.text().equals("null"));
    }

    Json get(String key) throws BadInputException {
        Json value = values.get(key);
        if (value == null || !has(key)) {
            throw refusal(key, "this key is missing", "Add it");
        }
        return value;
    }

    /** An object inside this one, which is empty if it was left out. */
    Question table(String key) throws BadInputException {
        if (!has(key)) {
            return new Question(file, line, Map.of());
        } else if (get(key).shape() == Json.Shape.OBJECT) {
            return new Question(file, line, get(key).members());
        }
        throw refusal(key, "this is not an object", "Write it as {\"key\": value}");
    }

    int number(String key, int least, int most, int otherwise) throws BadInputException {
        return has(key) ? number(key, get(key), least, most) : otherwise;
    }

    int number(String key, Json value, int least, int most) throws BadInputException {
        double number = value.shape() == Json.Shape.NUMBER ? Double.parseDouble(value.text()) : Double.NaN;
        if (number >= least && number <= most && number == Math.rint(number)) {
            return (int) number;
        }
        throw refusal(key, value.describe() + " will not do", "Use a whole number from " + least + " to " + most);
    }

    /** False if it was left out. */
    boolean isTrue(String key) throws BadInputException {
        return has(key) && choice(key, List.of("false", "true")) == 1;
    }

    List<Json> list(String key, Json value) throws BadInputException {
        if (value.shape() == Json.Shape.LIST) {
            return value.children();
        }
        throw refusal(key, value.describe() + " is not a list", "Write it in [ ]");
    }

    List<Json> list(String key, Json value, int size, String example) throws BadInputException {
        if (value.isListOf(size, size)) {
            return value.children();
        }
        throw refusal(key, value.describe() + " is not a list of " + size, "Write it like " + example);
    }

    /** Returns the index of the name, whatever its letter case. */
    int choice(String key, List<String> names) throws BadInputException {
        return choice(key, get(key).text().strip(), names);
    }

    int choice(String key, String word, List<String> names) throws BadInputException {
        for (int index = 0; index < names.size(); index++) {
            if (names.get(index).equalsIgnoreCase(word)) {
                return index;
            }
        }
        throw refusal(key, Words.quote(word) + " is not known", Words.suggest(word, names));
    }

    Piece[] pieces(String key, int most) throws BadInputException {
        String letters = text(key, get(key)).replace(" ", "");
        if (letters.length() > most) {
            throw refusal(key, "it has " + letters.length() + " pieces", "Give at most " + most);
        }
        Piece[] pieces = new Piece[letters.length()];
        for (int index = 0; index < pieces.length; index++) {
            Piece piece = Piece.ofLetter(letters.charAt(index));
            if (piece == null) {
                throw refusal(
                        key,
                        Words.quote(letters.substring(index, index + 1)) + " is not a piece",
                        "Use I, O, T, S, Z, J or L");
            }
            pieces[index] = piece;
        }
        return pieces;
    }

    /** The board's rows from the floor up, with bit x set for a filled cell. */
    int[] board(int width) throws BadInputException {
        List<Json> rows = list("board", get("board"));
        if (rows.size() > Playfield.ROWS) {
            throw refusal("board", "it has " + rows.size() + " rows", "Give at most " + Playfield.ROWS);
        }
        int[] terrain = new int[rows.size()];
        for (int y = 0; y < terrain.length; y++) {
            terrain[y] = boardRow(text("board", rows.get(rows.size() - 1 - y)), width);
        }
        return terrain;
    }

    private int boardRow(String row, int width) throws BadInputException {
        if (row.length() != width || !row.chars().allMatch(cell -> cell == '.' || cell == 'X')) {
            throw refusal("board", Words.quote(row) + " is not a row", "Give " + width + " cells, each . or X");
        } else if (row.indexOf('.') < 0) {
            throw refusal("board", "a row is full", "Leave it out, since it would have cleared");
        }
        int cells = 0;
        for (int x = 0; x < width; x++) {
            cells |= row.charAt(x) == 'X' ? 1 << x : 0;
        }
        return cells;
    }

    private String text(String key, Json value) throws BadInputException {
        if (value.shape() == Json.Shape.TEXT) {
            return value.text().strip().toUpperCase(Locale.ROOT);
        }
        throw refusal(key, value.describe() + " is not text", "Write it in quotes");
    }
}
