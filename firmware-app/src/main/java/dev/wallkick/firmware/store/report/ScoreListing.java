package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The tables of an archive, ready to print. */
public final class ScoreListing {
    private ScoreListing() {}

    /** Those with a score in that period. It reads each replay file, to see that it still holds its game. */
    public static List<ListedTable> tables(Archive archive, Period period, Moment since) throws IOException {
        String word =
                period.event() != 0 ? ListedTable.EVENT : period.day() != 0 ? ListedTable.TODAY : ListedTable.ALL_TIME;
        List<ListedTable> listed = new ArrayList<>();
        for (TableId id : archive.tables()) {
            List<Score> top = archive.top(id, period);
            List<ListedScore> scores = new ArrayList<>();
            for (Score game : top) {
                scores.add(new ListedScore(
                        game.hexId(),
                        scores.size() + 1,
                        game.name(),
                        game.score(),
                        game.lines(),
                        game.ticks(),
                        game.ended().text(),
                        archive.replayPath(game)));
            }
            if (!top.isEmpty()) {
                boolean byTime = top.get(0).result().ranking() == Ranking.SHORTEST_TIME;
                listed.add(new ListedTable(
                        id.mode(),
                        id.profile(),
                        id.columns(),
                        id.rows(),
                        id.rules(),
                        byTime,
                        word,
                        since.text(),
                        scores));
            }
        }
        return listed;
    }

    public static List<ListedTable> allTime(Archive archive) throws IOException {
        return tables(archive, Period.ALL_TIME, Moment.UNKNOWN);
    }
}
