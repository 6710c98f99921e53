package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.rules.Rules;
import java.lang.management.ManagementFactory;
import java.util.function.ToLongFunction;

/** Counts IOLJSZT with both searches and compares their CPU time. The argument is the number of pieces, 6 by default. */
public final class SearchBenchmark {
    private static final String QUEUE = "IOLJSZT";
    private static final int WARM_UP_PIECES = 4;

    private SearchBenchmark() {}

    public static void main(String[] args) {
        int pieces = args.length == 0 ? 6 : Integer.parseInt(args[0]);
        Playfield empty = new Playfield(Rules.STANDARD.width(), new int[0]);
        PlainSearch plain = new PlainSearch(Rules.STANDARD, Turns.BOTH_WAYS, FallSpeed.SLOW);
        double fast = seconds("bitboard", pieces, queue -> PlacementCounter.count(empty, queue, KickTable.SRS));
        double slow = seconds("plain", pieces, queue -> plain.count(new int[0], queue, 0));
        System.out.printf("the bitboard search is %.1f times as fast%n", slow / fast);
    }

    private static double seconds(String name, int pieces, ToLongFunction<Piece[]> search) {
        long warmUp = search.applyAsLong(Games.pieces(QUEUE.substring(0, WARM_UP_PIECES)));
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long count = search.applyAsLong(Games.pieces(QUEUE.substring(0, pieces)));
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
        System.out.printf(
                "%-8s %d placements in %.2f s, %.2f million a second (after a warm-up of %d)%n",
                name, count, seconds, count / seconds / 1e6, warmUp);
        return seconds;
    }
}
