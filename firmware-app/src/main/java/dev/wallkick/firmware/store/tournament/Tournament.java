package dev.wallkick.firmware.store.tournament;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TournamentMove;
import dev.wallkick.firmware.store.value.TournamentPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as it stands after its moves. It never changes, and asking it allocates nothing. A move that does not
 * fit is passed over, since a restore can join two cards that went on from one tournament in different ways.
 *
 * @param moves those that fitted, under the present names, also if they were taken back
 * @param latestResult the id of the game's, turn's or pass's move that would be taken back, or 0
 * @param names as they were drawn, and then the guests
 * @param bouts in order of play; a knockout's include those to come
 * @param queue who waits, when the winner stays on
 * @param podium first, second, and the one or two thirds; empty until it is over
 * @param following the bout after the next, in which a side that waits on a result is empty
 * @param mode the id of the next game's, which is for one player if they take turns
 * @param up whose turn it is, or empty unless they take turns
 * @param toBeat what the game's first turn came to, such as {@code 4200}, {@code 1:05.25} or {@code 12 LINES}, or empty
 * @param seed deals the next game: both of its turns get the same pieces, and a game that is played again gets others
 */
public record Tournament(
        TournamentPlan plan,
        Format format,
        List<TournamentMove> moves,
        long latestResult,
        List<String> names,
        List<Bout> bouts,
        List<String> queue,
        List<String> podium,
        @Nullable Bout following,
        boolean isAbandoned,
        boolean canJoin,
        boolean takesTurns,
        String mode,
        String up,
        String toBeat,
        long seed) {
    public static final int FEWEST = 3;
    public static final int MOST = 16;

    /** How the bouts are paired. */
    public enum Format {
        KNOCKOUT("knockout"),
        STAY_ON("stay-on");

        /** As it is saved. */
        public final String word;

        Format(String word) {
            this.word = word;
        }
    }

    /** Null if the plan is not one that this release can play. */
    public static @Nullable Tournament of(TournamentPlan plan, List<TournamentMove> moves) {
        List<String> names = plan.names();
        boolean sound = plan.firstTo() > 0
                && names.size() >= FEWEST
                && names.size() <= MOST
                && new HashSet<>(names).size() == names.size();
        for (String name : names) {
            sound &= isName(name);
        }
        for (Format format : Format.values()) {
            if (sound && format.word.equals(plan.format())) {
                return replayed(plan, format, moves);
            }
        }
        return null;
    }

    private static Tournament replayed(TournamentPlan plan, Format format, List<TournamentMove> moves) {
        TournamentPlan named = plan;
        List<TournamentMove> soFar = new ArrayList<>();
        for (TournamentMove move : moves) {
            if (move.is(TournamentMove.RENAME)) {
                Tournament renamed = played(named, format, soFar, false).after(move);
                named = renamed.plan;
                soFar = new ArrayList<>(renamed.moves);
            } else {
                soFar.add(move);
            }
        }
        return played(named, format, soFar, false);
    }

    private static Tournament played(TournamentPlan plan, Format format, List<TournamentMove> given, boolean oneSeat) {
        Mode planned = Modes.byId(plan.mode());
        // Versus cannot be played alone, and Ultra is nearest to it in length and in what it rewards.
        Mode solo = planned != null && planned.solo().players() == 1 ? planned.solo() : Modes.ULTRA;
        BoutCard.Terms terms = new BoutCard.Terms(plan.firstTo(), solo.ranking() == Mode.SHORTEST_TIME);
        Schedule schedule =
                format == Format.KNOCKOUT ? new Knockout(terms, plan.names()) : new StayOn(terms, plan.names());
        List<String> entered = new ArrayList<>(plan.names());
        List<TournamentMove> moves = new ArrayList<>();
        List<Long> fitted = new ArrayList<>();
        List<Long> results = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        boolean abandoned = false;
        for (TournamentMove move : given) {
            if (!abandoned && seen.add(move.id()) && make(move, schedule, entered, results)) {
                moves.add(move);
                fitted.add(move.id());
                abandoned = move.is(TournamentMove.ABANDON);
            }
        }
        BoutCard open = abandoned ? null : schedule.open();
        TournamentMove lead = open == null ? null : open.toBeat();
        boolean takesTurns = oneSeat || lead != null || planned == null || planned.players() == 1;
        return new Tournament(
                plan,
                format,
                List.copyOf(moves),
                results.isEmpty() ? 0 : results.get(results.size() - 1),
                List.copyOf(entered),
                List.copyOf(schedule.bouts()),
                List.copyOf(schedule.queue()),
                open == null && !abandoned ? List.copyOf(schedule.podium()) : List.of(),
                open == null ? null : schedule.following(),
                abandoned,
                open != null && hasRoom(schedule, entered),
                takesTurns,
                takesTurns ? solo.id() : plan.mode(),
                takesTurns && open != null ? open.up() : "",
                lead == null ? "" : figure(lead, terms.timed()),
                Hashes.mix(plan.id(), lead == null ? moves.size() : fitted.indexOf(lead.id())));
    }

    /** Returns false, having done nothing, if the move does not fit. */
    private static boolean make(TournamentMove move, Schedule schedule, List<String> entered, List<Long> results) {
        BoutCard open = schedule.open();
        if (move.is(TournamentMove.TAKE_BACK) && !results.isEmpty() && results.get(results.size() - 1) == move.of()) {
            results.remove(results.size() - 1);
            schedule.takeBack();
        } else if (open == null) {
            return false;
        } else if (move.is(TournamentMove.JOIN)
                && hasRoom(schedule, entered)
                && isName(move.name())
                && !entered.contains(move.name())) {
            entered.add(move.name());
            schedule.join(move);
        } else if (open.takes(move)) {
            results.add(move.id());
            schedule.add(move);
        } else {
            // Any move changes the seed, but a second turn must keep the pieces of the first.
            return move.is(TournamentMove.ABANDON) || (move.is(TournamentMove.REDEAL) && open.toBeat() == null);
        }
        return true;
    }

    /** This very tournament, if the move does not fit. */
    public Tournament after(TournamentMove move) {
        if (move.is(TournamentMove.RENAME)) {
            return renamed(move.name(), move.rival());
        }
        List<TournamentMove> more = new ArrayList<>(moves);
        more.add(move);
        Tournament next = played(plan, format, more, false);
        return next.moves.size() == moves.size() ? this : next;
    }

    /** As if that had been the name all along, so that no result and no seed changes. */
    private Tournament renamed(String old, String name) {
        if (!names.contains(old) || names.contains(name) || !isName(name)) {
            return this;
        }
        UnaryOperator<String> exchange = each -> each.equals(old) ? name : each;
        List<String> drawn = new ArrayList<>(plan.names());
        drawn.replaceAll(exchange);
        List<TournamentMove> made = new ArrayList<>();
        for (TournamentMove move : moves) {
            made.add(move.withNames(exchange));
        }
        return played(
                new TournamentPlan(plan.id(), plan.format(), plan.mode(), plan.firstTo(), drawn, plan.began()),
                format,
                made,
                false);
    }

    /** As a cabinet with one seat goes on with it. This allocates, unless it is played in turns anyway. */
    public Tournament inTurns() {
        return takesTurns ? this : played(plan, format, moves, true);
    }

    public long id() {
        return plan.id();
    }

    public int firstTo() {
        return plan.firstTo();
    }

    /** Null once it is over or abandoned. */
    public @Nullable Bout next() {
        for (int index = 0; index < bouts.size() && !isAbandoned; index++) {
            if (bouts.get(index).winner().isEmpty()) {
                return bouts.get(index);
            }
        }
        return null;
    }

    /** Bouts won by play, and not by a pass. */
    public int wins(String name) {
        int wins = 0;
        for (int index = 0; index < bouts.size(); index++) {
            wins += !bouts.get(index).passed() && bouts.get(index).winner().equals(name) ? 1 : 0;
        }
        return wins;
    }

    /** The names, with the most wins first. This allocates, as {@link #nameOf} does. */
    public List<String> byWins() {
        List<String> ranked = new ArrayList<>(names);
        ranked.sort(Comparator.comparingInt(this::wins).reversed());
        return ranked;
    }

    public String nameOf(int round) {
        if (format == Format.STAY_ON) {
            return "ROUND " + (round + 1);
        }
        return round == 0 ? "FINAL" : round == 1 ? "SEMI-FINAL" : "LAST " + (2 << round);
    }

    public boolean canTakeBack() {
        return !isAbandoned && latestResult != 0;
    }

    /** Whether it was played to its end. */
    public boolean isOver() {
        return !podium.isEmpty();
    }

    private static boolean hasRoom(Schedule schedule, List<String> entered) {
        return entered.size() < MOST && schedule.isInFirstRound();
    }

    /** A comma parts the names in a plan's fact. */
    private static boolean isName(String name) {
        return !name.isEmpty() && !name.equals(Score.UNNAMED) && !name.contains(",");
    }

    private static String figure(TournamentMove turn, boolean timed) {
        if (!timed) {
            return Figure.SCORE.text(turn.score());
        }
        return turn.ticks() > 0
                ? Figure.TIME.text(turn.ticks())
                : Figure.LINES.text(turn.lines()).concat(turn.lines() == 1 ? " LINE" : " LINES");
    }
}
