package dev.wallkick.firmware.store.tournament;

import dev.wallkick.firmware.store.value.TournamentMove;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The winner keeps the seat, and the loser goes to the back of the queue. A round ends when all have had a go. */
final class StayOn implements Schedule {
    private static final int ROUNDS = 2;
    private static final int ON_PODIUM = 3;

    private final BoutCard.Terms terms;
    private final List<String> drawn;

    /** The guests and the results that stand. All below follows from them. */
    private final List<TournamentMove> log = new ArrayList<>();

    private final List<Bout> decided = new ArrayList<>();
    private final List<String> queue = new ArrayList<>();
    private final List<String> due = new ArrayList<>();
    private BoutCard card;
    private int round;

    StayOn(BoutCard.Terms terms, List<String> drawn) {
        this.terms = terms;
        this.drawn = drawn;
        card = start();
    }

    private BoutCard start() {
        round = 0;
        decided.clear();
        queue.clear();
        queue.addAll(drawn.subList(2, drawn.size()));
        due.clear();
        due.addAll(drawn);
        return new BoutCard(terms, drawn.get(0), drawn.get(1), List.of());
    }

    @Override
    public @Nullable BoutCard open() {
        return round < ROUNDS ? card : null;
    }

    @Override
    public void add(TournamentMove result) {
        log.add(result);
        card.add(result);
        if (card.winner().isEmpty()) {
            return;
        }
        Bout bout = card.bout(round, decided.size());
        decided.add(bout);
        due.remove(bout.loser());
        if (!bout.passed()) {
            due.remove(bout.winner());
        }
        queue.add(bout.loser());
        if (due.isEmpty()) {
            round++;
            due.addAll(queue);
            due.add(bout.winner());
        }
        String challenger = queue.remove(0);
        card = bout.winner().equals(bout.first())
                ? new BoutCard(terms, bout.first(), challenger, List.of())
                : new BoutCard(terms, challenger, bout.second(), List.of());
    }

    @Override
    public void takeBack() {
        List<TournamentMove> standing = new ArrayList<>(log);
        int latest = standing.size() - 1;
        while (standing.get(latest).is(TournamentMove.JOIN)) {
            latest--;
        }
        standing.remove(latest);
        log.clear();
        card = start();
        for (TournamentMove move : standing) {
            if (move.is(TournamentMove.JOIN)) {
                join(move);
            } else {
                add(move);
            }
        }
    }

    @Override
    public boolean isInFirstRound() {
        return round == 0;
    }

    /** A guest waits behind those who have not had a go, and ahead of those who have. */
    @Override
    public void join(TournamentMove guest) {
        log.add(guest);
        int place = queue.size();
        while (place > 0 && !due.contains(queue.get(place - 1))) {
            place--;
        }
        queue.add(place, guest.name());
        due.add(guest.name());
    }

    @Override
    public List<Bout> bouts() {
        List<Bout> bouts = new ArrayList<>(decided);
        if (round < ROUNDS) {
            bouts.add(card.bout(round, decided.size()));
        }
        return bouts;
    }

    @Override
    public @Nullable Bout following() {
        int its = List.of(card.first, card.second).containsAll(due) ? round + 1 : round;
        return its >= ROUNDS ? null : new BoutCard(terms, "", queue.get(0), List.of()).bout(its, decided.size() + 1);
    }

    @Override
    public List<String> queue() {
        return round < ROUNDS ? queue : List.of();
    }

    /** By wins, then by the longest run, and then by who got there first. */
    @Override
    public List<String> podium() {
        List<String> ranked = new ArrayList<>(due);
        ranked.sort(Comparator.comparingLong(this::merit).reversed());
        return ranked.subList(0, ON_PODIUM);
    }

    private long merit(String name) {
        long wins = 0;
        int run = 0;
        int longest = 0;
        int boutsSince = 0;
        for (Bout bout : decided) {
            boutsSince++;
            if (bout.loser().equals(name)) {
                run = 0;
            } else if (bout.winner().equals(name) && !bout.passed()) {
                wins++;
                longest = Math.max(longest, ++run);
                boutsSince = 0;
            }
        }
        long scale = decided.size() + 1L;
        return (wins * scale + longest) * scale + boutsSince;
    }
}
