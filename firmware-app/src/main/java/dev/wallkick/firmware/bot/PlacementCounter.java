package dev.wallkick.firmware.bot;

import dev.wallkick.firmware.engine.KickTable;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Playfield;

/** Counts the ways to place a queue in order, without hold, each piece starting at the top of the field. */
public final class PlacementCounter {
    private final PieceGeometry[] queue;
    private final Board[] boards;
    private final int[][] placements;
    private final PlacementSearch search;

    private PlacementCounter(Playfield field, Piece[] pieces, KickTable kicks) {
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
        return queue.length == 0 ? 1 : new PlacementCounter(field, queue, kicks).countFrom(0);
    }

    private long countFrom(int index) {
        search.exploreFromSky(boards[index], queue[index]);
        if (index == queue.length - 1) {
            return search.count();
        }
        long ways = 0;
        int found = search.list(placements[index]);
        for (int placement = 0; placement < found; placement++) {
            boards[index + 1].copyFrom(boards[index]);
            boards[index + 1].lock(queue[index], placements[index][placement]);
            ways += countFrom(index + 1);
        }
        return ways;
    }
}
