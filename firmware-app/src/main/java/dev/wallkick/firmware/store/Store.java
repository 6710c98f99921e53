package dev.wallkick.firmware.store;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scores, counters and settings, in memory, for the frame thread. Reading allocates nothing. A change takes effect at
 * once and is saved by the {@link StorageWorker}, so no call here waits on the disk or fails with it.
 */
public final class Store {
    public static final int PLACES = 10;
    public static final int NO_PLACE = -1;

    /** The most that replays may hold of the heap while the disk refuses them. */
    static final int MAX_UNSAVED_REPLAY_BYTES = Storage.MAX_BYTES;

    private final StorageWorker worker;
    private volatile Records records = Records.EMPTY;
    private @Nullable Score latestEntry;

    private Store(Storage storage, Clock clock) {
        worker = new StorageWorker(this, storage, clock);
    }

    /** Reads the disk on the calling thread and writes nothing. Whatever goes wrong is left in {@link #problems}. */
    public static Store open(Storage storage, Clock clock) {
        Store store = new Store(storage, clock);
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
        ScoreTable table = records.table(id);
        return table == null ? List.of() : table.scores();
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
        Score game = new Score(Score.UNNAMED, score, lines, ticks, new ScoreReplay(replay));
        ScoreTable table = records.ranked(id, ranking, game);
        int place = table.placeOf(game);
        latestEntry = game;
        if (place != NO_PLACE) {
            change(records.withTable(table));
            shedUnsavedReplays();
        }
        return place;
    }

    /** Names the game last given to {@link #add}, and offers that name to the next player. */
    public synchronized void nameLatest(String name) {
        if (latestEntry != null) {
            change(records.withName(latestEntry, name));
        }
    }

    /** Empty until someone has entered a name. */
    public String lastName() {
        return records.lastName();
    }

    public synchronized void resetScores() {
        change(records.withoutScores());
    }

    public Ledger ledger() {
        return records.ledger();
    }

    /** Adds a game to the audits, however it ended. */
    public void countGame(int ticks) {
        count(new Ledger(0, 0, 0, 1, ticks));
    }

    /** Adds a coin pulse to the audits and to the part-credit, which is changed for credits at this rate. */
    public synchronized void countPaidPulse(int pulsesPerCredit) {
        Ledger was = ledger();
        int pulses = was.partPulses() + 1;
        change(records.withLedger(new Ledger(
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
        change(records.withLedger(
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
        List<Score> scores = scores(id);
        return scores.isEmpty() ? null : worker.fetch(scores.get(0).replay());
    }

    static boolean isStorable(byte[] replay) {
        return replay.length > 0 && replay.length <= Storage.MAX_BYTES;
    }

    Records records() {
        return records;
    }

    /** Swaps the records that play started from for newer ones, and keeps what has been gained since. */
    synchronized void rebase(Records started, Records newer) {
        records = isUnchanged(started) ? newer : newer.plusChange(started, records);
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new instance.
    boolean isUnchanged(Records since) {
        return records == since;
    }

    private synchronized void count(Ledger gain) {
        change(records.withLedger(ledger().plusChange(Ledger.ZERO, gain)));
    }

    private void change(Records changed) {
        records = changed;
        worker.wake();
    }

    /** The lowest places lose their replays first. Their scores stay. */
    private void shedUnsavedReplays() {
        int room = MAX_UNSAVED_REPLAY_BYTES;
        for (ScoreReplay replay : records.replaysByPlace()) {
            byte[] bytes = replay.unsaved();
            if (bytes != null && bytes.length > room) {
                replay.dropUnsaved();
            } else if (bytes != null) {
                room -= bytes.length;
            }
        }
    }
}
