package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.PlacementCounter;

/** The bot's placement search, counting every way to place six pieces on an empty board. */
final class SearchBench {
    private SearchBench() {}

    static void measure(BenchReport figures) {
        Piece[] queue = {Piece.I, Piece.O, Piece.L, Piece.J, Piece.S, Piece.Z};
        long before = ThreadMeter.cpuNanos();
        long count = PlacementCounter.count(new Playfield(Rules.STANDARD.width(), new int[0]), queue, KickTable.SRS);
        double seconds = (ThreadMeter.cpuNanos() - before) / 1e9;
        figures.print(
                "Placement search, IOLJSZ",
                "%d in %.2f s, %.1f million a second",
                count,
                seconds,
                count / seconds / 1e6);
    }
}
