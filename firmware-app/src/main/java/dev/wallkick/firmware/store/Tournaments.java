package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TournamentMove;
import dev.wallkick.firmware.store.value.TournamentPlan;
import java.util.List;

/** Changes a store's {@linkplain Store#tournament tournament}. A change that its rules do not allow does nothing. */
public record Tournaments(Store store) {
    /**
     * Does nothing while another is on.
     *
     * @param names in the order of the draw
     * @throws IllegalArgumentException unless there are 3 to 16 names, all different
     */
    public void begin(Tournament.Format format, String mode, int firstTo, List<String> names) {
        synchronized (store) {
            TournamentPlan plan =
                    new TournamentPlan(store.newId(3), format.word, mode, firstTo, List.copyOf(names), Moment.UNKNOWN);
            Tournament begun = Tournament.of(plan, List.of());
            Tournament before = store.tournament();
            if (begun == null) {
                throw new IllegalArgumentException("no tournament can be held for " + names + ", first to " + firstTo);
            } else if (before == null || before.isOver()) {
                store.change(Facts.tournament(plan), "", view -> view.tournament = begun);
            }
        }
    }

    public void join(String name) {
        make(new TournamentMove(store.newId(4), TournamentMove.JOIN, name, 0));
    }

    /** Counts a game that has been added to the store, if it is between those who are called. */
    public void played(Score game) {
        make(TournamentMove.played(store.newId(game.id()), game));
    }

    /** Passes over one of the two who are called. */
    public void pass(String name) {
        make(new TournamentMove(store.newId(4), TournamentMove.PASS, name, 0));
    }

    /** Cancels the latest game, turn or pass that stands. */
    public void takeBack() {
        Tournament now = store.tournament();
        if (now != null) {
            make(new TournamentMove(store.newId(4), TournamentMove.TAKE_BACK, "", now.latestResult()));
        }
    }

    /** The old name is no longer offered to players. Its games keep it, as scores are edited one by one. */
    public void rename(String old, String name) {
        make(new TournamentMove(store.newId(4), TournamentMove.RENAME, old, name, 0, 0, 0, 0, 0));
        store.stopOffering(old);
    }

    /** Gives the game that is called other pieces, unless its first turn has been played. */
    public void redeal() {
        make(new TournamentMove(store.newId(4), TournamentMove.REDEAL, "", 0));
    }

    public void abandon() {
        make(new TournamentMove(store.newId(4), TournamentMove.ABANDON, "", 0));
    }

    @SuppressWarnings("ReferenceEquality") // That is how it says that a move does not fit.
    private void make(TournamentMove move) {
        synchronized (store) {
            Tournament now = store.tournament();
            if (now != null && now.after(move) != now) {
                store.change(Facts.move(now.id(), move), "", view -> view.move(now.id(), move));
            }
        }
    }
}
