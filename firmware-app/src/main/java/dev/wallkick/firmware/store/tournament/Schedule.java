package dev.wallkick.firmware.store.tournament;

import dev.wallkick.firmware.store.value.TournamentMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One format's order of play, while a {@link Tournament} goes through its moves. It is given only those that fit. */
interface Schedule {
    /** The bout to be played, or null once all is over. */
    @Nullable
    BoutCard open();

    /** Adds a game, a turn or a pass to the open bout. */
    void add(TournamentMove result);

    /** Cancels the latest of those. */
    void takeBack();

    boolean isInFirstRound();

    void join(TournamentMove guest);

    /** In order of play. */
    List<Bout> bouts();

    /** The bout after the open one. */
    @Nullable
    Bout following();

    List<String> queue();

    /** Asked only once all is over. */
    List<String> podium();
}
