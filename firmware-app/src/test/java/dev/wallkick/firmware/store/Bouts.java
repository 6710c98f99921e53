package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;

/** Plays what a store's tournament calls for. */
public final class Bouts {
    private Bouts() {}

    /** The winner is 1, 2, or 0 for a draw. */
    public static void game(Store store, int winner) {
        Bout bout = store.tournament().next();
        Result result = new Result(table(store), Ranking.UNRANKED, 900, 12, 3600);
        add(store, bout.first(), result.against(new Duel(8, bout.second(), "", 700, 9, 5, winner)));
    }

    /** With no ticks, the player tops out. */
    public static void turn(Store store, int lines, int ticks) {
        Ranking ranking = ticks == 0 ? Ranking.UNRANKED : Ranking.SHORTEST_TIME;
        add(store, store.tournament().up(), new Result(table(store), ranking, 500, lines, ticks == 0 ? 600 : ticks));
    }

    private static TableId table(Store store) {
        return new TableId(store.tournament().mode(), "normal", 10, 20, "");
    }

    private static void add(Store store, String name, Result result) {
        Tournament now = store.tournament();
        store.add(
                name,
                result,
                Stores.replayOf(now.seed() + name.hashCode()),
                game -> new Tournaments(store).played(game, now.seed()));
    }
}
