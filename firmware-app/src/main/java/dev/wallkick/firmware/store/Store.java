package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Scores, counters and settings, in memory, for the frame thread. Any thread may read them, which allocates nothing. A
 * change takes effect at once and is saved by the {@link StorageWorker}, so it neither waits on the disk nor fails.
 */
public final class Store {
    public static final int PLACES = 10;
    public static final int NO_PLACE = -1;

    private final Storage storage;
    private final Clock clock;
    private final WallClock wallClock;
    private final StorageWorker worker;
    private final AtomicLong changes = new AtomicLong();
    private volatile Records records = Records.EMPTY;
    private @Nullable Score latestEntry;
    private volatile int latestEventPlace = NO_PLACE;
    private long lastId;

    private Store(Storage storage, Clock clock, boolean visiting) {
        this.storage = storage;
        this.clock = clock;
        wallClock = new WallClock(clock);
        worker = new StorageWorker(this, storage, clock, wallClock, visiting);
    }

    /** Reads the disk on the calling thread and writes nothing. Whatever goes wrong is left in {@link #problems}. */
    public static Store open(Storage storage, Clock clock) {
        Store store = new Store(storage, clock, false);
        store.worker.load();
        return store;
    }

    /** As {@link #open}, for a command. A running cabinet takes what this store saves as an edit of its own records. */
    public static Store visit(Storage storage, Clock clock) {
        Store store = new Store(storage, clock, true);
        store.wallClock.step();
        store.worker.load();
        return store;
    }

    public StorageWorker worker() {
        return worker;
    }

    /** Why nothing is being saved, and any damage found at start-up. Empty while all is well. */
    public List<String> problems() {
        return worker.problems();
    }

    /** Best first. Index it: an iterator would allocate. */
    public List<Score> scores(TableId id) {
        return records.allTime().scores(id);
    }

    /** As {@link #scores}, since the event began. With no event they are today's, and none if the date is unknown. */
    public List<Score> eventScores(TableId id) {
        return records.event().tablesOn(wallClock.day()).scores(id);
    }

    /** Every table that has scores, all-time or of the event, in a fixed order. This one allocates. */
    public List<TableId> tables() {
        return listing(UnaryOperator.identity()).ids();
    }

    /** How one of the {@link #tables} is ranked. */
    public Ranking ranking(TableId id) {
        Records now = records;
        ScoreTable table = now.allTime().table(id);
        table = table == null ? now.event().tables().table(id) : table;
        return table == null ? Ranking.HIGHEST_SCORE : table.ranking();
    }

    public boolean hasEvent() {
        return records.event().begun();
    }

    /** The tables as they are now, for any thread. {@code pathOf} gives what to print for a replay file's name. */
    public ScoreListing listing(UnaryOperator<String> pathOf) {
        return new ScoreListing(records, wallClock.day(), storage, pathOf);
    }

    /** Rises with each change and each save, so that a {@link #listing} can be kept until then, or until midnight. */
    public long changes() {
        return changes.get();
    }

    /** Minutes since midnight, local time, or -1 unless the system's clock is known to be right. */
    public int minuteOfDay() {
        return wallClock.minuteOfDay();
    }

    /**
     * Enters a finished game as {@link Score#UNNAMED}. The store keeps the array, which is empty if there is no replay.
     *
     * @return its place, counted from 0, or {@link #NO_PLACE}
     */
    public synchronized int add(TableId id, Ranking ranking, long score, int lines, int ticks, byte[] replay) {
        if (score < 0 || lines < 0 || ticks < 0) {
            throw new IllegalArgumentException("a result cannot be negative");
        }
        long gameId = newId(Hashes.mix(Hashes.mix(score, ticks), Hashes.checksum(replay, replay.length)));
        Score game = new Score(gameId, Score.UNNAMED, score, lines, ticks, wallClock.now(), new ScoreReplay(replay));
        Tables allTime = records.allTime().with(id, ranking, game);
        Event event = records.event().with(id, ranking, game);
        int place = allTime.placeOf(id, game);
        latestEntry = game;
        latestEventPlace = event.tables().placeOf(id, game);
        if (place != NO_PLACE || latestEventPlace != NO_PLACE) {
            change(records.withScores(allTime, event));
            ReplayFiles.shed(records);
        }
        return place;
    }

    /** The place in {@link #eventScores} that the game last given to {@link #add} took, or {@link #NO_PLACE}. */
    public int latestEventPlace() {
        return latestEventPlace;
    }

    /** Names the game last given to {@link #add}, and offers that name to the next player. */
    public synchronized void nameLatest(String name) {
        if (latestEntry != null) {
            change(records.replacing(Map.of(latestEntry.id(), latestEntry.named(name)))
                    .withLastName(name));
        }
    }

    /** Empty until someone has entered a name. */
    public String lastName() {
        return records.lastName();
    }

    /** The initials that are offered for signing in, latest first. A name that the owner takes out leaves them too. */
    public List<String> recentPlayers() {
        return records.recentPlayers();
    }

    /** Up to 15 initials. */
    public synchronized void keepRecentPlayers(List<String> players) {
        if (!players.equals(recentPlayers())) {
            change(records.withRecentPlayers(players));
        }
    }

    /** Empties every table. Like each change below that takes scores away, it can be {@linkplain #undo undone}. */
    public synchronized void resetScores() {
        change(Edits.reset(records, newId(0)));
    }

    /** Empties one all-time table, and the event's for the same game. */
    public synchronized void clear(TableId id) {
        change(Edits.clear(records, id, newId(0)));
    }

    /** Takes one game out of its tables. No backup brings it back, and its name is not offered again. */
    public synchronized void remove(Score game) {
        change(Edits.remove(records, game, newId(0)));
    }

    /** No backup brings the old name back, and it is not offered again. */
    public synchronized void rename(Score game, String name) {
        change(Edits.rename(records, game, name));
    }

    /** Starts the event's tables afresh. They then last, whatever the date, until the event is ended. */
    public synchronized void beginEvent() {
        change(Edits.turnTo(records, new Event(true, newId(0), wallClock.now(), Tables.NONE), newId(0)));
    }

    public synchronized void endEvent() {
        if (hasEvent()) {
            change(Edits.turnTo(records, Event.NONE, newId(0)));
        }
    }

    /** What {@link #undo} would bring back: "score", "table", "reset", "event", or "" for nothing. */
    public String undoable() {
        List<Erasure> erasures = records.erasures();
        return erasures.isEmpty() ? "" : erasures.get(erasures.size() - 1).kind().word;
    }

    /** Brings back what was last taken away. Each call goes one step further back. */
    public synchronized void undo() {
        if (!records.erasures().isEmpty()) {
            change(Edits.undo(records));
        }
    }

    /**
     * Merges in a backup's files, and takes nothing away. Unlike the other changes it reads, on the calling thread.
     * Keep the backup open until the next save, which copies its replays.
     *
     * @throws BadInputException with nothing changed, if the backup has no score file that can be loaded
     */
    public void restore(Storage backup, UnaryOperator<String> pathOf) throws IOException, BadInputException {
        worker.takeIn(new SavedRecords(backup, pathOf).records(), backup);
    }

    public Ledger ledger() {
        return records.accounts().total();
    }

    /** Adds a game to the audits, however it ended. */
    public void countGame(int ticks) {
        count(new Ledger(0, 0, 0, 1, ticks));
    }

    /** Adds a coin pulse to the audits and to the part-credit, which is changed for credits at this rate. */
    public synchronized void countPaidPulse(int pulsesPerCredit) {
        Ledger was = ledger();
        int pulses = was.partPulses() + 1;
        change(withLedger(new Ledger(
                was.credits() + pulses / pulsesPerCredit,
                pulses % pulsesPerCredit,
                was.coins() + 1,
                was.plays(),
                was.playTicks())));
    }

    /** Adds a coin pulse to the audits alone. */
    public void countFreePulse() {
        count(new Ledger(0, 0, 1, 0, 0));
    }

    /** Gives credits, or takes them if the number is negative. */
    public synchronized void addCredits(int credits) {
        Ledger was = ledger();
        change(withLedger(
                new Ledger(was.credits() + credits, was.partPulses(), was.coins(), was.plays(), was.playTicks())));
    }

    /** The value chosen in the service menu, for as long as the config keeps the value that it was chosen over. */
    public String setting(String key, String configured) {
        Choice choice = records.choice(key);
        return choice != null && choice.configured().equals(configured) ? choice.chosen() : configured;
    }

    public synchronized void choose(String key, String configured, String chosen) {
        if (records.choice(key) != null || !chosen.equals(configured)) {
            change(records.withChoice(new Choice(key, configured, chosen)));
        }
    }

    /** A small value that {@link #keepNote} was given, or "". */
    public String note(String topic, String key) {
        return records.notes().get(topic, key);
    }

    /**
     * Remembers up to 60 characters under a key of up to 100, through resets and restores; "" forgets them. A topic
     * holds 400 notes, and then forgets the one that has gone unchanged for longest.
     */
    public synchronized void keepNote(String topic, String key, String value) {
        if (!note(topic, key).equals(value)) {
            change(records.withNotes(records.notes().with(topic, key, value)));
        }
    }

    /** Saves the replay of the game just ended as {@code latest.wkr}, whether or not it earned a place. */
    public void keepLatestReplay(byte[] replay) {
        worker.keepLatestReplay(replay);
    }

    /** Saves {@code crash.wkr}. Any thread may call it, and should then {@link StorageWorker#flush}. */
    public void keepCrashReplay(byte[] replay) {
        worker.keepCrashReplay(replay);
    }

    /**
     * The replay of a table's first place, or null if there is none or it has not been read yet. The first call starts
     * the reading, so ask some frames ahead. One replay is held at a time.
     */
    public byte @Nullable [] bestReplay(TableId id) {
        return replay(id, 0);
    }

    /** As {@link #bestReplay}, for any place, counted from 0. */
    public byte @Nullable [] replay(TableId id, int place) {
        List<Score> scores = scores(id);
        return place < scores.size() ? worker.fetch(scores.get(place).replay()) : null;
    }

    Records records() {
        return records;
    }

    /** As {@link Mirror.Memory#join}. It works outside the lock, so that no frame waits for it. */
    Records join(Records base, Records found) {
        while (true) {
            Records ours = records;
            Records theirs = Merge.withOurReplays(found, ours);
            if (swap(ours, Merge.of(base, ours, theirs))) {
                return theirs;
            }
        }
    }

    void countChange() {
        changes.incrementAndGet();
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new instance.
    private synchronized boolean swap(Records expected, Records merged) {
        if (records != expected) {
            return false;
        }
        records = merged;
        countChange();
        return true;
    }

    /** The clock's nanoseconds keep cabinets apart, and leave a simulated one able to repeat exactly. */
    private long newId(long facts) {
        Set<Long> taken = records.games().keySet();
        do {
            lastId = Hashes.mix(
                    Hashes.mix(Hashes.mix(lastId, facts), clock.nanos()),
                    records.erasures().size());
        } while (lastId == Accounts.NO_ORIGIN || taken.contains(lastId));
        return lastId;
    }

    private synchronized void count(Ledger gain) {
        change(withLedger(ledger().plus(gain)));
    }

    private Records withLedger(Ledger changed) {
        return records.withAccounts(records.accounts().withTotal(changed));
    }

    private void change(Records changed) {
        Accounts accounts = changed.accounts();
        records = accounts.origin() == Accounts.NO_ORIGIN
                ? changed.withAccounts(new Accounts(accounts.total(), newId(0), accounts.joined()))
                : changed;
        countChange();
        worker.wake();
    }
}
