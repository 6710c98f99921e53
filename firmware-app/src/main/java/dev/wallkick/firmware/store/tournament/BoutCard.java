package dev.wallkick.firmware.store.tournament;

import dev.wallkick.firmware.store.value.TournamentMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The score card of one bout: the games, turns and pass that stand, and what they come to. */
final class BoutCard {
    /** What wins a bout, and whether turns are judged as a race to a line goal. */
    record Terms(int firstTo, boolean timed) {}

    final String first;
    final String second;
    private final Terms terms;
    private final List<Long> games = new ArrayList<>();
    private int firstWins;
    private int secondWins;
    private int played;
    private String passed = "";
    private @Nullable TournamentMove toBeat;

    BoutCard(Terms terms, String first, String second, List<TournamentMove> results) {
        this.terms = terms;
        this.first = first;
        this.second = second;
        for (TournamentMove result : results) {
            add(result);
        }
    }

    /** Whether this is a game, a turn or a pass that can come next. */
    boolean takes(TournamentMove move) {
        return switch (move.kind()) {
            case TournamentMove.GAME ->
                toBeat == null && move.name().equals(first) && move.rival().equals(second);
            case TournamentMove.TURN -> move.name().equals(up());
            case TournamentMove.PASS -> move.name().equals(first) || move.name().equals(second);
            default -> false;
        };
    }

    void add(TournamentMove result) {
        if (result.is(TournamentMove.PASS)) {
            passed = result.name();
            return;
        }
        games.add(result.of());
        if (result.is(TournamentMove.GAME)) {
            count(result.winner() == 1 ? first : result.winner() == 2 ? second : "");
        } else if (toBeat == null) {
            toBeat = result;
        } else {
            int order = compare(result, toBeat);
            count(order > 0 ? result.name() : order < 0 ? toBeat.name() : "");
            toBeat = null;
        }
    }

    /** The first turn of a game whose second is still to come. */
    @Nullable
    TournamentMove toBeat() {
        return toBeat;
    }

    /** Whose turn it is. Going second shows the pieces and the target, so the two alternate from game to game. */
    String up() {
        return (played % 2 == 0) == (toBeat == null) ? first : second;
    }

    String winner() {
        if (!passed.isEmpty()) {
            return passed.equals(first) ? second : first;
        }
        return firstWins >= terms.firstTo() ? first : secondWins >= terms.firstTo() ? second : "";
    }

    Bout bout(int round, int slot) {
        return new Bout(
                round, slot, first, second, firstWins, secondWins, winner(), !passed.isEmpty(), List.copyOf(games));
    }

    private void count(String winner) {
        played++;
        firstWins += winner.equals(first) ? 1 : 0;
        secondWins += winner.equals(second) ? 1 : 0;
    }

    /** Above 0 if the one is the better turn, by the rule of a race side by side. */
    private int compare(TournamentMove one, TournamentMove other) {
        if (!terms.timed()) {
            return Long.compare(one.score(), other.score());
        } else if (one.ticks() == 0 && other.ticks() == 0) {
            return Integer.compare(one.lines(), other.lines());
        }
        return one.ticks() == 0 ? -1 : other.ticks() == 0 ? 1 : Integer.compare(other.ticks(), one.ticks());
    }
}
