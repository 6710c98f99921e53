package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries from a state folder or a backup, and adds nothing to it. SQLite does not notice a changed byte, so
 * each query is put to both copies. If they cannot be trusted, it is put to a temporary union of all the sound facts.
 */
public final class Reading implements Queryable, FactSource, AutoCloseable {
    public static final List<String> NAMES = Pair.NAMES;

    /** Up to this many facts, SQLite's own check of a whole file is quick. */
    private static final int FEW_FACTS = 20_000;

    private final Pair pair;
    private final List<FactSource> others = new ArrayList<>();
    private List<Database> trusted;
    private @Nullable Database union;
    private boolean doubted;
    private long state;

    /** Fails only if there are copies and none can be read, or they are of a newer format. */
    public Reading(Storage storage) throws IOException {
        Pair found = new Pair(storage, Database.Use.READ);
        pair = found.open.isEmpty() && found.failure != null ? new Pair(storage, Database.Use.RECOVER) : found;
        if (pair.open.isEmpty() && pair.failure != null) {
            throw pair.failure;
        }
        trusted = List.copyOf(pair.open);
        try {
            for (Database copy : trusted) {
                long its = copy.state();
                state = state == 0 || state == its ? its : Hashes.mix(state, its);
            }
            if (trusted.size() == 2 && trusted.get(0).state() != trusted.get(1).state() && !trustTheLater()) {
                trusted = List.of();
            }
        } catch (IOException failure) {
            doubt();
        }
    }

    /** Loads SQLite, so that the first reading need not wait for that. */
    public static void warmUp() throws IOException {
        Database.temporary().close();
    }

    /** Answers from now on as if these facts had been joined. */
    public void include(FactSource source) throws IOException {
        others.add(source);
        trusted = List.of();
        if (union != null) {
            source.giveTo(union::add);
        }
    }

    /** For a command, which may read a great many games. */
    public void enlargeCaches() throws IOException {
        for (Database copy : trusted) {
            copy.enlargeCache();
        }
    }

    /** Changes when the facts in either copy do. It is 0 with none. */
    public long state() {
        return state;
    }

    public boolean hasCopy() {
        return !pair.open.isEmpty();
    }

    /** The names of the copies that have been found damaged so far. */
    public List<String> damaged() {
        return List.copyOf(pair.damaged);
    }

    /** Why one copy could not be read. */
    public @Nullable IOException failure() {
        return pair.failure;
    }

    /** Whether something has turned up that only a close look at both copies can explain. */
    public boolean isDoubted() {
        return doubted;
    }

    /** Whether a save would find nothing to join or mend. */
    public boolean isTidy() {
        return others.isEmpty() && pair.damaged.isEmpty() && (!hasCopy() || trusted.size() == NAMES.size());
    }

    @Override
    public List<Row> rows(String sql, Object... arguments) throws IOException {
        // A save may come between the two answers.
        for (int tries = 0; !trusted.isEmpty(); tries++) {
            try {
                List<Row> answer = trusted.get(0).rows(sql, arguments);
                if (trusted.size() == 1 || same(answer, trusted.get(1).rows(sql, arguments))) {
                    return answer;
                } else if (!trustTheLater() && tries > 1) {
                    doubt();
                }
            } catch (IOException failure) {
                doubt();
            }
        }
        if (union == null && (hasCopy() || !others.isEmpty())) {
            union = Database.temporary();
            giveAfresh(union::add);
        }
        if (union == null) {
            return List.of();
        }
        union.derive();
        return union.rows(sql, arguments);
    }

    /** Gives every sound fact, some of them twice. */
    @Override
    public void giveTo(Sink<StoredFact> sink) throws IOException {
        if (union == null) {
            giveAfresh(sink);
        } else {
            // Old files would have their replays played again.
            union.give(0, Long.MAX_VALUE, sink);
        }
    }

    private void giveAfresh(Sink<StoredFact> sink) throws IOException {
        long stateGiven = 0;
        for (Database copy : pair.open) {
            try {
                long facts = copy.facts();
                long its = copy.state();
                if (its != stateGiven && copy.give(0, Long.MAX_VALUE, sink) < facts) {
                    throw new DamageException(copy.name, null);
                }
                stateGiven = its;
            } catch (DamageException spoilt) {
                copy.give(0, Long.MAX_VALUE, sink);
                doubted = true;
                pair.damaged.remove(copy.name);
                pair.damaged.add(copy.name);
            }
        }
        for (FactSource other : others) {
            other.giveTo(sink);
        }
    }

    /** Whether some copy has given, or may yet give, all its facts. */
    public boolean hasSoundCopy() {
        return pair.open.stream().anyMatch(copy -> !pair.damaged.contains(copy.name));
    }

    /** Checks some facts of each copy, from so many on, and returns whether there are more. */
    public boolean scrub(long after, int count) throws IOException {
        boolean more = false;
        try {
            for (Database copy : pair.open) {
                long facts = copy.facts();
                long upTo = Math.min(facts, after + count);
                more |= upTo < facts;
                doubted |= copy.give(after, upTo, fact -> {}) < upTo - after;
                doubted |= upTo == facts && facts <= FEW_FACTS && !copy.isSound();
            }
        } catch (DamageException spoilt) {
            doubted = true;
        }
        return more && !doubted;
    }

    /** Gives the facts that have these ids, or are about them. */
    public void giveConcerning(List<Long> ids, Sink<StoredFact> sink) throws IOException {
        for (int from = 0; from < ids.size(); from += Database.SLICE) {
            String some = ids.subList(from, Math.min(from + Database.SLICE, ids.size()))
                    .toString();
            for (Row row : rows(
                    "SELECT " + Schema.FACT + " FROM fact WHERE id IN (SELECT value FROM json_each(?1))"
                            + " OR about IN (SELECT value FROM json_each(?1)) AND about != 0 ORDER BY seq, id, sum",
                    some)) {
                StoredFact fact = row.fact();
                if (fact != null) {
                    sink.add(fact);
                }
            }
        }
    }

    /** Writes facts to a first copy, in a storage that has none. */
    public static void copy(FactSource facts, Storage empty) throws IOException {
        try (Database copy = Objects.requireNonNull(Database.open(empty, NAMES.get(0), Database.Use.WRITE))) {
            copy.prepareToWrite(copy.checkSchema());
            copy.enlargeCache();
            facts.giveTo(copy::add);
            copy.commit(0);
        }
    }

    @Override
    public void close() {
        pair.close();
        if (union != null) {
            union.close();
        }
    }

    private void doubt() {
        doubted = true;
        trusted = List.of();
    }

    /** Trusts one copy alone, if it has all that the other has and then some. */
    private boolean trustTheLater() throws IOException {
        // The second is saved last, so it is looked at first.
        Row second = trusted.get(1).rows("SELECT max(facts), sum FROM meta").get(0);
        Row first = trusted.get(0).rows("SELECT max(facts), sum FROM meta").get(0);
        long earlier = Math.min(first.number(0), second.number(0));
        long later = Math.max(first.number(0), second.number(0));
        Database copy = trusted.get(first.number(0) == later ? 0 : 1);
        long[] difference = {first.number(1) ^ second.number(1)};
        long given = copy.give(earlier, later, fact -> difference[0] ^= fact.sum());
        if (given == 0 || given != later - earlier || difference[0] != 0) {
            return false;
        }
        trusted = List.of(copy);
        return true;
    }

    private static boolean same(List<Row> first, List<Row> second) {
        boolean same = first.size() == second.size();
        for (int index = 0; same && index < first.size(); index++) {
            same = Arrays.equals(first.get(index).cells, second.get(index).cells);
        }
        return same;
    }
}
