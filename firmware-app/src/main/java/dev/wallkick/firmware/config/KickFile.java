package dev.wallkick.firmware.config;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import dev.wallkick.firmware.text.JsonReader;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.text.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a kick table from JSON. */
public final class KickFile {
    private static final int MAX_BYTES = 64 * 1024;
    private static final int FACINGS = 4;
    private static final String PATTERNS = "offset_ptn_lst";
    private static final String MATRIX = "ptn_select_mat";

    /** The kicks of I, or of the other pieces. */
    private static final class Group {
        final int[][] quarterTurns = new int[KickTable.TURNS][];
        final Map<Integer, int[]> halfTurns = new HashMap<>();

        int[][] halfTurnsOr(KickTable usual, Piece piece) {
            int[][] lists = new int[FACINGS][];
            Arrays.setAll(lists, from -> halfTurns.getOrDefault(from, usual.kicks(piece, from, Facing.HALF_TURN)));
            return lists;
        }
    }

    private final Problems problems;
    private final JsonReader reader;

    private KickFile(String file) {
        problems = new Problems(file);
        reader = new JsonReader("kick file", problems);
    }

    public static KickTable read(Path file) throws BadInputException {
        return parse(file.toString(), TypedText.read(file, MAX_BYTES));
    }

    static KickTable parse(String file, String text) throws BadInputException {
        return new KickFile(file).table(file, text);
    }

    private KickTable table(String file, String text) throws BadInputException {
        Json root = reader.parse(file, text);
        Group common = group(root, "SRScommon");
        Group forI = group(root, "SRSminoI");
        problems.throwIfAny();
        KickTable usual = new KickTable(common.quarterTurns, forI.quarterTurns);
        return usual.withHalfTurns(common.halfTurnsOr(usual, Piece.T), forI.halfTurnsOr(usual, Piece.I));
    }

    private Group group(Json root, String name) {
        Group turns = new Group();
        Json group = reader.member(root, "", name);
        if (group == null) {
            return turns;
        }
        List<int[]> patterns = patterns(reader.member(group, name + ".", PATTERNS), name + "." + PATTERNS);
        Json matrix = reader.member(group, name + ".", MATRIX);
        if (matrix != null && isSquare(matrix, name + "." + MATRIX) && !patterns.isEmpty()) {
            for (int from = 0; from < FACINGS; from++) {
                for (int quarters : new int[] {Facing.CLOCKWISE, Facing.ANTICLOCKWISE}) {
                    int to = Facing.turned(from, quarters);
                    Json choice = matrix.children().get(from).children().get(to);
                    String key = name + "." + MATRIX + "[" + from + "][" + to + "]";
                    turns.quarterTurns[KickTable.turnIndex(from, quarters)] =
                            patterns.get(reader.number(choice, key, "the index of a pattern", 0, patterns.size() - 1));
                }
            }
            for (int from = 0; from < FACINGS; from++) {
                Json choice = matrix.children().get(from).children().get(Facing.turned(from, Facing.HALF_TURN));
                Integer index = Values.wholeNumber(choice.text(), 0, patterns.size() - 1);
                // Older files fill these cells with anything, usually 0, so only a pattern of its own is a half turn's.
                if (index != null && !Arrays.asList(turns.quarterTurns).contains(patterns.get(index))) {
                    turns.halfTurns.put(from, patterns.get(index));
                }
            }
        }
        return turns;
    }

    private List<int[]> patterns(@Nullable Json list, String key) {
        List<int[]> patterns = new ArrayList<>();
        if (list != null && !list.isListOf(1, Integer.MAX_VALUE)) {
            problems.add(list.line(), key, "this is not a list of patterns", "Write it like [[[0, 0], [-1, 0]]]");
        } else if (list != null) {
            for (Json pattern : list.children()) {
                patterns.add(offsets(pattern, key + "[" + patterns.size() + "]"));
            }
        }
        return patterns;
    }

    private int[] offsets(Json pattern, String key) {
        if (!pattern.isListOf(1, KickTable.MAX_KICKS)) {
            String cause = "a pattern is a list of 1 to " + KickTable.MAX_KICKS + " offsets";
            problems.add(pattern.line(), key, cause, "Write it like [[0, 0], [-1, 0]]");
            return new int[0];
        }
        int[] offsets = new int[pattern.children().size() * 2];
        for (int kick = 0; kick < pattern.children().size(); kick++) {
            Json pair = pattern.children().get(kick);
            String pairKey = key + "[" + kick + "]";
            if (pair.isListOf(2, 2)) {
                offsets[kick * 2] = offset(pair.children().get(0), pairKey);
                // The file's y points down, and the engine's up.
                offsets[kick * 2 + 1] = -offset(pair.children().get(1), pairKey);
            } else {
                problems.add(pair.line(), pairKey, "an offset is two numbers", "Write it as [dx, dy]");
            }
        }
        return offsets;
    }

    private int offset(Json value, String key) {
        return reader.number(value, key, "an offset", -KickTable.MAX_OFFSET, KickTable.MAX_OFFSET);
    }

    private boolean isSquare(Json matrix, String key) {
        Json wrong = matrix.isListOf(FACINGS, FACINGS) ? null : matrix;
        for (Json row : matrix.children()) {
            if (wrong == null && !row.isListOf(FACINGS, FACINGS)) {
                wrong = row;
            }
        }
        if (wrong != null) {
            problems.add(wrong.line(), key, "this is not 4 rows of 4", "Give a row and a column to 0, R, 2 and L");
        }
        return wrong == null;
    }
}
