package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The oracle: a breadth-first search, one position at a time, that asks the engine's own field what fits. */
final class PlainSearch {
    private static final int MARGIN = Piece.CELLS;
    private static final int COLUMNS = 32;
    private static final int ROWS = 64;

    private final Rules rules;
    private final Turns turns;
    private final FallSpeed fall;
    private final boolean[] seen = new boolean[Facing.COUNT * COLUMNS * ROWS];
    private final int[] queue = new int[seen.length];
    private int queued;
    private Playfield field;
    private Piece piece;
    private Map<Long, Integer> found;

    PlainSearch(Rules rules, Turns turns, FallSpeed fall) {
        this.rules = rules;
        this.turns = turns;
        this.fall = fall;
    }

    /** A set of cells, as its lowest row, its leftmost column and a 4x4 picture. */
    static long cells(Piece piece, int facing, int boxX, int boxY) {
        int left = Piece.CELLS;
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            left = Math.min(left, piece.cellX(facing, cell));
        }
        int bottom = piece.bottom(facing);
        return (long) (boxY + bottom) << 24 | (long) (boxX + left) << 16 | piece.shape(facing) >> (4 * bottom + left);
    }

    /** Every set of cells in which a new piece can rest, with the best spin that it can earn there. */
    Map<Long, Integer> placements(Playfield field, Piece piece) {
        this.field = field;
        this.piece = piece;
        found = new HashMap<>();
        Arrays.fill(seen, false);
        queued = 0;
        int spawnX = rules.spawnX(piece);
        int spawnY = rules.spawnY(piece);
        if (field.fits(piece, Facing.SPAWN, spawnX, spawnY)) {
            int drop = Math.min(rules.spawnDrop(), field.dropRoom(piece, Facing.SPAWN, spawnX, spawnY));
            tryPosition(Facing.SPAWN, spawnX, spawnY - drop);
        }
        for (int next = 0; next < queued; next++) {
            int facing = queue[next] / ROWS / COLUMNS;
            int x = queue[next] / ROWS % COLUMNS - MARGIN;
            int y = queue[next] % ROWS - MARGIN;
            if (!tryPosition(facing, x, y - 1)) {
                found.putIfAbsent(cells(piece, facing, x, y), Spin.NONE);
            }
            tryPosition(facing, x - 1, y);
            tryPosition(facing, x + 1, y);
            for (int quarters = 1; quarters < Facing.COUNT; quarters++) {
                if (turns.has(quarters)) {
                    turn(facing, x, y, quarters);
                }
            }
        }
        return found;
    }

    /** The ways to place the pieces from that one on. */
    long count(int[] terrain, Piece[] pieces, int first) {
        Map<Long, Integer> placements = placements(new Playfield(rules.width(), terrain), pieces[first]);
        if (first == pieces.length - 1) {
            return placements.size();
        }
        long ways = 0;
        for (long cells : placements.keySet()) {
            ways += count(afterLock(terrain, cells), pieces, first + 1);
        }
        return ways;
    }

    private int[] afterLock(int[] terrain, long cells) {
        int bottom = (int) (cells >> 24);
        int left = (int) (cells >> 16 & 0xFF);
        int[] rows = Arrays.copyOf(terrain, Math.max(terrain.length, bottom + Piece.CELLS));
        for (int row = 0; row < Piece.CELLS; row++) {
            rows[bottom + row] |= (int) (cells >> (4 * row) & 0xF) << left;
        }
        int kept = 0;
        for (int y = 0; y < rows.length; y++) {
            if (rows[y] != (1 << rules.width()) - 1) {
                rows[kept++] = rows[y];
            }
        }
        return Arrays.copyOf(rows, kept);
    }

    private void turn(int facing, int x, int y, int quarters) {
        KickTable kicks = rules.kicks();
        int turned = Facing.turned(facing, quarters);
        for (int kick = 0; kick < kicks.count(piece, facing, quarters); kick++) {
            int kickedX = x + kicks.dx(piece, facing, quarters, kick);
            int kickedY = y + kicks.dy(piece, facing, quarters, kick);
            if (tryPosition(turned, kickedX, kickedY)) {
                if (piece == Piece.T && !field.fits(piece, turned, kickedX, kickedY - 1)) {
                    Turn turn = Turn.of(field, kicks, piece, facing, x, y, quarters);
                    found.merge(cells(piece, turned, kickedX, kickedY), turn.spin(), Math::max);
                }
                return;
            }
        }
    }

    private boolean tryPosition(int facing, int x, int y) {
        if (!field.fits(piece, facing, x, y)) {
            return false;
        }
        int settledY = fall == FallSpeed.INSTANT ? y - field.dropRoom(piece, facing, x, y) : y;
        int position = (facing * COLUMNS + x + MARGIN) * ROWS + settledY + MARGIN;
        if (!seen[position]) {
            seen[position] = true;
            queue[queued++] = position;
        }
        return true;
    }
}
