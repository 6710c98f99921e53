package dev.wallkick.firmware.store;

import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.value.HouseRules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Storage;
import java.util.Set;

/** Version 1 kept games of all rules in one table. Each game's replay says which table it belongs in now. */
final class Migration {
    private Migration() {}

    static Records sortedByReplays(Records old, Storage storage) {
        Tables sorted = old.allTime();
        for (ScoreTable table : old.allTime().list()) {
            for (Score game : table.scores()) {
                TableId was = table.id();
                TableId own =
                        new TableId(was.mode(), was.profile(), was.columns(), was.rows(), rules(was, game, storage));
                if (!own.sameAs(was) && sorted.list().size() < Tables.MOST) {
                    sorted = sorted.without(Set.of(game.id())).with(own, table.ranking(), game);
                }
            }
        }
        return old.withScores(sorted, old.event());
    }

    /** A game whose replay is lost gets the benefit of the doubt. */
    private static String rules(TableId table, Score game, Storage storage) {
        byte[] replay = game.replay().load(storage);
        try {
            return replay == null
                    ? ""
                    : HouseRules.describe(
                            table.profile(),
                            ReplayFormat.read(replay, "").setup().rules());
        } catch (BadInputException unreadable) {
            return "";
        }
    }
}
