package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Notes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Joins the records in memory with others. If both grew from a known base, the changes of both are kept, erasures
 * among them. With {@link Records#EMPTY} for the base, as for a backup, nothing is erased, and ours win any dispute.
 */
final class Merge {
    private final Records base;
    private final Records ours;
    private final Records theirs;

    /** Whether theirs is an earlier state of what we have. Its settings and its event are then out of date. */
    private final boolean outdated;

    private Merge(Records base, Records ours, Records theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        outdated = !hasBase() && ours.accounts().knows(theirs.accounts().origin());
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new instance.
    static Records of(Records base, Records ours, Records theirs) {
        return ours == base ? theirs : new Merge(base, ours, theirs).merged();
    }

    /** Their games with our replays, which may not be on the disk yet. */
    static Records withOurReplays(Records theirs, Records ours) {
        Map<Long, Score> shared = theirs.games();
        Map<Long, Score> known = ours.games();
        shared.keySet().retainAll(known.keySet());
        for (Map.Entry<Long, Score> game : shared.entrySet()) {
            game.setValue(game.getValue()
                    .withReplay(Objects.requireNonNull(known.get(game.getKey())).replay()));
        }
        return shared.isEmpty() ? theirs : theirs.replacing(shared);
    }

    private boolean hasBase() {
        return base.accounts().origin() != Accounts.NO_ORIGIN;
    }

    private Records merged() {
        Notes notes = notes();
        // A removed game goes first, or it would push a tenth place out on its way through.
        Records mine = Edits.without(ours, Edits.removed(ours, notes));
        Records other = Edits.without(theirs, Edits.removed(theirs, notes));
        Records merged = new Records(
                tables(base.allTime(), mine.allTime(), other.allTime()),
                event(mine.event(), other.event()),
                erasures(),
                outdated || !ours.lastName().equals(base.lastName()) ? ours.lastName() : theirs.lastName(),
                accounts(),
                outdated ? ours.choices() : choices(),
                notes);
        if (outdated) {
            merged = merged.withRecentPlayers(ours.recentPlayers());
        }
        return Edits.corrected(merged.replacing(namedGames()));
    }

    private static Tables tables(Tables base, Tables ours, Tables theirs) {
        Set<Long> gone = new HashSet<>(base.games().keySet());
        Set<Long> keptByBoth = ours.games().keySet();
        keptByBoth.retainAll(theirs.games().keySet());
        gone.removeAll(keptByBoth);
        return ours.without(gone).with(theirs.without(gone));
    }

    private Event event(Event mine, Event other) {
        if (mine.sameAs(other)) {
            Tables before = base.event().sameAs(mine) ? base.event().tables() : Tables.NONE;
            return mine.holding(tables(before, mine.tables(), other.tables()));
        }
        if (!mine.begun() && !other.begun()) {
            return mine.key() > other.key() ? mine : other;
        }
        boolean weTurned =
                mine.begun() ? !mine.sameAs(base.event()) : base.event().begun();
        return outdated || weTurned ? mine : other;
    }

    private List<Erasure> erasures() {
        if (outdated) {
            return ours.erasures();
        }
        List<Erasure> merged = new ArrayList<>(theirs.erasures());
        merged.removeIf(erasure -> holds(base, erasure) && !holds(ours, erasure));
        for (Erasure erasure : ours.erasures()) {
            if (!holds(base, erasure) && !holds(theirs, erasure)) {
                merged.add(erasure);
            }
        }
        return Edits.bounded(merged);
    }

    private static boolean holds(Records records, Erasure erasure) {
        return records.erasures().stream().anyMatch(held -> held.id() == erasure.id());
    }

    private Accounts accounts() {
        Accounts joined = ours.accounts().joinedWith(theirs.accounts());
        Ledger changedByBoth = ours.accounts()
                .total()
                .plusChange(base.accounts().total(), theirs.accounts().total());
        return hasBase() ? joined.withTotal(changedByBoth) : joined;
    }

    private List<Choice> choices() {
        Records merged = theirs;
        for (Choice was : base.choices()) {
            if (ours.choice(was.key()) == null) {
                merged = merged.withChoice(new Choice(was.key(), was.configured(), was.configured()));
            }
        }
        for (Choice choice : ours.choices()) {
            if (!base.choices().contains(choice)) {
                merged = merged.withChoice(choice);
            }
        }
        return merged.choices();
    }

    private Notes notes() {
        Notes merged = theirs.notes();
        for (Notes.Note was : base.notes().list()) {
            if (ours.notes().get(was.topic(), was.key()).isEmpty()) {
                merged = merged.with(was.topic(), was.key(), "");
            }
        }
        for (Notes.Note note : ours.notes().list()) {
            if (!base.notes().get(note.topic(), note.key()).equals(note.value())) {
                merged = merged.with(note.topic(), note.key(), note.value());
            }
        }
        return merged;
    }

    /** Each game under our name for it, or under theirs if we have none. */
    private Map<Long, Score> namedGames() {
        Map<Long, Score> games = new HashMap<>(theirs.games());
        for (Score game : ours.games().values()) {
            if (!game.name().equals(Score.UNNAMED) || !games.containsKey(game.id())) {
                games.put(game.id(), game);
            }
        }
        return games;
    }
}
