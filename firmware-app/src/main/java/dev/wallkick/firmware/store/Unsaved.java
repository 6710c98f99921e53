package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.StoredFact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The facts that wait for the disk, and the view that they make of the saved one. No method waits on anything. */
final class Unsaved {
    /** While the disk fails. Beyond it, the oldest games that are in no table are let go. */
    static final int MOST = 2000;

    /**
     * A draft, and what it does to a view.
     *
     * @param slot a later change with the same one takes its place, unless it is empty
     */
    record Change(StoredFact draft, String slot, Consumer<View> effect) {}

    private final List<Change> changes = new ArrayList<>();
    private final AtomicLong version = new AtomicLong();
    private View saved = new View();
    private volatile View view = saved;
    private Ledger own = Ledger.ZERO;
    private volatile Ledger ledger = Ledger.ZERO;
    private long lastId;
    private volatile long writer;

    View view() {
        return view;
    }

    Ledger ledger() {
        return ledger;
    }

    /** Rises with each change and each save. */
    long version() {
        return version.get();
    }

    /** Names this run in its facts. It is 0 until there is one. */
    long writer() {
        return writer;
    }

    /** What was loaded and the clock's nanoseconds keep runs apart, and leave a simulated one able to repeat exactly. */
    synchronized long newId(long salt, long nanos) {
        lastId = Hashes.mix(Hashes.mix(lastId, salt), nanos);
        writer = writer == 0 ? Hashes.mix(lastId, 0) : writer;
        return lastId;
    }

    /** Returns this writer's share, once that makes the ledger read so. */
    synchronized Ledger count(UnaryOperator<Ledger> change) {
        ledger = change.apply(ledger).withoutDebt();
        own = Ledger.ZERO.plusChange(view.others, ledger);
        return own;
    }

    synchronized void add(Change change) {
        if (!change.slot().isEmpty()) {
            changes.removeIf(earlier -> earlier.slot().equals(change.slot()));
        }
        changes.add(change);
        if (changes.size() > MOST) {
            shed();
        }
        if (change.draft().kind().equals("undo")) {
            view = after(changes);
        } else {
            View next = view.clone();
            change.effect().accept(next);
            view = next;
        }
        version.incrementAndGet();
    }

    /** Whether anything waits but notes and counts. */
    synchronized boolean hasUnsavedGames() {
        for (int index = 0; index < changes.size(); index++) {
            String kind = changes.get(index).draft().kind();
            if (!kind.equals("note") && !kind.equals("count")) {
                return true;
            }
        }
        return false;
    }

    synchronized List<StoredFact> drafts() {
        List<StoredFact> drafts = new ArrayList<>();
        for (Change change : changes) {
            drafts.add(change.draft());
        }
        return drafts;
    }

    /** The facts with these ids are on the disk. */
    synchronized void wereSaved(Set<Long> ids) {
        List<Change> done = new ArrayList<>(changes);
        done.removeIf(change -> !ids.contains(change.draft().id()));
        saved = after(done);
        changes.removeIf(change -> ids.contains(change.draft().id()));
        version.incrementAndGet();
    }

    /** The disk has been read again, in this state, and holds the facts with these ids. */
    synchronized void rebase(View read, long state, Set<Long> ids) {
        changes.removeIf(change -> ids.contains(change.draft().id()));
        saved = read;
        view = after(changes);
        ledger = read.others.plus(own).withoutDebt();
        lastId = writer == 0 ? state : lastId;
        version.incrementAndGet();
    }

    /** An act that is undone before it is saved is passed over. Any other undo shows once it is saved. */
    private View after(List<Change> some) {
        Set<Long> undone = new HashSet<>();
        for (Change change : some) {
            if (change.draft().kind().equals("undo")) {
                undone.add(change.draft().about());
            }
        }
        View next = saved.clone();
        for (Change change : some) {
            if (!undone.contains(change.draft().id())) {
                change.effect().accept(next);
            }
        }
        return next;
    }

    private void shed() {
        Map<Long, Integer> places = view.places();
        for (Change change : changes) {
            long id = change.draft().id();
            if (change.draft().kind().equals("game") && !places.containsKey(id)) {
                changes.removeIf(
                        other -> other.draft().id() == id || other.draft().about() == id);
                return;
            }
        }
    }
}
