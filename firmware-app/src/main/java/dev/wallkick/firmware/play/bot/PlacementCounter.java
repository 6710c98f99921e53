package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import java.util.function.IntConsumer;

/** Counts the ways to place a queue in order, without hold, each piece starting at the top of the field. */
public final class PlacementCounter {
    /** What {@link #count(Playfield, Piece[], KickTable, long, IntConsumer)} gives when its budget is spent. */
    public static final long OVER_BUDGET = -1;

    private final PieceGeometry[] queue;
    private final Board[] boards;
    private final int[][] placements;
    private final PlacementSearch search;
    private final long wholeBudget;
    private final IntConsumer onPercent;
    private long budget;
    private double shareOfFirstPiece;

    private PlacementCounter(Playfield field, Piece[] pieces, KickTable kicks, long budget, IntConsumer onPercent) {
        this.budget = budget;
        this.wholeBudget = budget;
        this.onPercent = onPercent;
        PieceGeometry[] shapes = PieceGeometry.all(kicks, Turns.BOTH_WAYS);
        queue = new PieceGeometry[pieces.length];
        boards = new Board[pieces.length];
        placements = new int[pieces.length][PlacementSearch.MAX_PLACEMENTS];
        for (int index = 0; index < pieces.length; index++) {
            queue[index] = shapes[pieces[index].index()];
            boards[index] = new Board(field.width());
        }
        boards[0].load(field);
        search = new PlacementSearch(field.width(), shapes[0]);
    }

    /** Rows clear after each piece, and equal boards count apart. Each further piece takes about 25 times as long. */
    public static long count(Playfield field, Piece[] queue, KickTable kicks) {
        return count(field, queue, kicks, Long.MAX_VALUE, percent -> {});
    }

    /** The same, but it stops once it has found that many placements, of all the pieces together. */
    public static long count(Playfield field, Piece[] queue, KickTable kicks, long budget, IntConsumer onPercent) {
        if (queue.length == 0) {
            return 1;
        }
        PlacementCounter counter = new PlacementCounter(field, queue, kicks, budget, onPercent);
        long ways = counter.countFrom(0);
        return counter.budget < 0 ? OVER_BUDGET : ways;
    }

    private long countFrom(int index) {
        search.exploreFromSky(boards[index], queue[index]);
        if (index == queue.length - 1) {
            int found = search.count();
            budget -= found;
            return found;
        }
        long ways = 0;
        int found = search.list(placements[index]);
        for (int placement = 0; placement < found && --budget >= 0; placement++) {
            if (index == 0) {
                shareOfFirstPiece = (double) placement / found;
            }
            // Three pieces take only a moment. The count ends when the first piece's placements or the budget do.
            if (index + 3 < queue.length) {
                onPercent.accept((int) (100 * Math.max(shareOfFirstPiece, 1 - (double) budget / wholeBudget)));
            }
            boards[index + 1].copyFrom(boards[index]);
            boards[index + 1].lock(queue[index], placements[index][placement]);
            ways += countFrom(index + 1);
        }
        return ways;
    }
}
