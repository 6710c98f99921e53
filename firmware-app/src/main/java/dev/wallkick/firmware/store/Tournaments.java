package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Duel;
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

    /** Counts the game that was called with this seed, under the names that its players have by now. */
    public void played(Score game, long seed) {
        Tournament now = store.tournament();
        Bout bout = now == null ? null : now.next();
        // A restore may have moved the tournament on during the game.
        if (now == null || bout == null || now.seed() != seed) {
            return;
        }
        Duel duel = game.result().duel();
        String name = duel == null ? now.inTurns().up() : bout.first();
        if (!name.equals(game.name())) {
            store.name(game.id(), name);
        }
        if (duel != null && !duel.rival().equals(bout.second())) {
            store.nameRival(game.id(), bout.second());
        }
        make(TournamentMove.played(store.newId(game.id()), game, name, bout.second()));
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

    /** Its games take the new name too, and the old one is no longer offered to players. */
    public void rename(String old, String name) {
        synchronized (store) {
            Tournament now = store.tournament();
            if (now != null) {
                rename(now, old, name);
            }
            store.stopOffering(old);
        }
    }

    void rename(Tournament one, String old, String name) {
        synchronized (store.oneSave()) {
            if (make(one, new TournamentMove(store.newId(4), TournamentMove.RENAME, old, name, 0, 0, 0, 0, 0))) {
                for (TournamentMove move : one.moves()) {
                    boolean played = move.is(TournamentMove.GAME) || move.is(TournamentMove.TURN);
                    if (played && move.name().equals(old)) {
                        store.name(move.of(), name);
                    } else if (played && move.rival().equals(old)) {
                        store.nameRival(move.of(), name);
                    }
                }
            }
        }
    }

    /** Gives the game that is called other pieces, unless its first turn has been played. */
    public void redeal() {
        make(new TournamentMove(store.newId(4), TournamentMove.REDEAL, "", 0));
    }

    public void abandon() {
        make(new TournamentMove(store.newId(4), TournamentMove.ABANDON, "", 0));
    }

    private void make(TournamentMove move) {
        synchronized (store) {
            Tournament now = store.tournament();
            if (now != null) {
                make(now, move);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // That is how it says that a move does not fit.
    private boolean make(Tournament one, TournamentMove move) {
        boolean fits = one.after(move) != one;
        if (fits) {
            store.change(Facts.move(one.id(), move), "", view -> view.move(one.id(), move));
        }
        return fits;
    }
}
