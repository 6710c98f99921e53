package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Playfield;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The engine's facts as {@code analyze} writes them. */
final class Answers {
    static final Comparator<List<Integer>> BY_X_THEN_Y =
            Comparator.<List<Integer>>comparingInt(cell -> cell.get(0)).thenComparingInt(cell -> cell.get(1));

    private static final List<String> SPINS = List.of("none", "mini", "full");

    private Answers() {}

    static String spin(int spin) {
        return SPINS.get(spin);
    }

    static List<List<Integer>> cells(Placement placement) {
        return cells(placement.piece(), placement.facing(), placement.x(), placement.y());
    }

    static List<List<Integer>> cells(Piece piece, int facing, int x, int y) {
        List<List<Integer>> cells = new ArrayList<>();
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            cells.add(List.of(x + piece.cellX(facing, cell), y + piece.cellY(facing, cell)));
        }
        cells.sort(BY_X_THEN_Y);
        return cells;
    }

    static Map<String, Object> lock(Lock lock) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("cells", cells(lock));
        facts.put("lines", lock.lines());
        facts.put("spin", spin(lock.spin()));
        facts.put("b2b", lock.isBackToBack());
        facts.put("combo", lock.combo());
        facts.put("perfect", lock.isPerfectClear());
        facts.put("points", lock.points());
        facts.put("attack", lock.attack());
        return facts;
    }

    /** Top row first. */
    static List<String> board(Playfield field) {
        List<String> rows = new ArrayList<>();
        for (int y = field.stackHeight() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < field.width(); x++) {
                row.append(field.isFilled(x, y) ? 'X' : '.');
            }
            rows.add(row.toString());
        }
        return rows;
    }
}
