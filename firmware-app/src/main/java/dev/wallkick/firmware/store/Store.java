package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.old.OldFiles.Depth;
import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Reading;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.ReplayRef;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Scores, counters and settings for the frame thread, which never touches a database. Any thread may read them, which
 * allocates nothing. A change is a fact that shows at once and is saved by the {@link StorageWorker}, so it neither
 * waits on the disk nor fails.
 */
public final class Store {
    public static final int PLACES = Queries.PLACES;
    public static final int NO_PLACE = -1;

    private static final int MOST_RECENT = 15;
    private static final int LONGEST_KEY = 100;
    private static final int LONGEST_NOTE = 60;

    private final Clock clock;
    private final WallClock wallClock;
    private final Unsaved unsaved = new Unsaved();
    private final StorageWorker worker;
    private @Nullable Score latestGame;
    private volatile List<Placing> placings = List.of();

    private Store(Storage storage, Clock clock, StorageWorker.Role role) {
        this.clock = clock;
        wallClock = new WallClock(clock);
        worker = new StorageWorker(unsaved, storage, clock, wallClock, role);
        worker.load();
    }

    /** Reads the disk on the calling thread and adds nothing to it. Whatever goes wrong is left in {@link #problems}. */
    public static Store open(Storage storage, Clock clock) {
        return new Store(storage, clock, StorageWorker.Role.CABINET);
    }

    /** As {@link #open}, for a command. It logs nothing, and reads a table only when asked, on the asking thread. */
    public static Store visit(Storage storage, Clock clock) {
        return new Store(storage, clock, StorageWorker.Role.COMMAND);
    }

    /** One that saves nothing, and so never loads SQLite. */
    public static Store inMemory(Clock clock) {
        return new Store(new NoStorage(), clock, StorageWorker.Role.STAND_IN);
    }

    /** Loads SQLite, on a spare thread, so that {@link #open} need not wait for that. */
    public static void warmUp() {
        try {
            Reading.warmUp();
        } catch (IOException failure) {
            // Opening the store fails in the same way, and says so.
        }
    }

    public StorageWorker worker() {
        return worker;
    }

    /** Why nothing is being saved, and any damage that was found. Empty while all is well. */
    public List<String> problems() {
        return worker.problems();
    }

    /** Best first. Index it: an iterator would allocate. A table that has long gone unplayed is empty until it is read. */
    public List<Score> scores(TableId id) {
        View.Top top = top(id);
        return top == null ? List.of() : top.allTime();
    }

    /** As {@link #scores}, since the event began. With no event they are today's, and none if the date is unknown. */
    public List<Score> eventScores(TableId id) {
        View.Top top = top(id);
        if (top == null) {
            return List.of();
        }
        return hasEvent() ? top.event() : unsaved.view().day == wallClock.day() ? top.today() : List.of();
    }

    private View.@Nullable Top top(TableId id) {
        View.Top top = unsaved.view().top(id);
        if (top != null && !top.loaded()) {
            worker.want(id);
            return unsaved.view().top(id);
        }
        return top;
    }

    /** Every table that has scores, in a fixed order. This one allocates. */
    public List<TableId> tables() {
        return unsaved.view().tables();
    }

    public boolean hasEvent() {
        return unsaved.view().event() != 0;
    }

    /** The latest, over or not, unless it was abandoned. {@link Tournaments} changes it. */
    public @Nullable Tournament tournament() {
        Tournament latest = unsaved.view().tournament;
        return latest == null || latest.isAbandoned() ? null : latest;
    }

    /** All that is kept, with the unsaved top tens too. Not for the frame thread. {@code pathOf} gives a file's path. */
    public Archive archive(UnaryOperator<String> pathOf) {
        return new Archive(worker.replays, pathOf, unsaved.view(), unsaved.ledger(), wallClock::day, Depth.TABLES);
    }

    /** Rises with each change and each save, so that what an {@link #archive} said can be kept until then, or midnight. */
    public long changes() {
        return unsaved.version();
    }

    /** Minutes since midnight, local time, or -1 unless the system's clock is known to be right. */
    public int minuteOfDay() {
        return wallClock.minuteOfDay();
    }

    /**
     * Keeps a finished game as {@link Score#UNNAMED}. The store keeps the array, which is empty if there is no replay.
     *
     * @return its place, counted from 0, or {@link #NO_PLACE}
     */
    public synchronized int add(Result result, byte[] replay) {
        return add(Score.UNNAMED, result, replay);
    }

    /** As {@link #add(Result, byte[])}, for a player whose name is known. */
    public synchronized int add(String name, Result result, byte[] replay) {
        if (result.score() < 0 || result.lines() < 0 || result.ticks() < 0) {
            throw new IllegalArgumentException("a result cannot be negative");
        }
        ReplayRef kept = ReplayRef.of(replay);
        long id = newId(Hashes.mix(Hashes.mix(result.score(), result.ticks()), kept.checksum()));
        Score game = new Score(id, name, result, wallClock.now(), unsaved.view().event(), kept);
        latestGame = game;
        // Before the fact, which the worker may save at once.
        worker.replays.hold(game, replay);
        change(Facts.game(game), "", view -> view.add(game));
        worker.replays.shed(unsaved.view());
        int place = View.placeOf(scores(result.table()), game);
        List<Placing> latest = new ArrayList<>(placings.subList(0, Math.min(placings.size(), MOST_RECENT)));
        int eventPlace = View.placeOf(eventScores(result.table()), game);
        latest.add(0, new Placing(game, place, eventPlace, clock.nanos(), new AtomicReference<>()));
        placings = latest;
        return place;
    }

    /** As that, and gives the game to {@code then}, whose changes reach the disk in the same save or not at all. */
    public synchronized int add(String name, Result result, byte[] replay, Consumer<Score> then) {
        synchronized (oneSave()) {
            int place = add(name, result, replay);
            then.accept(latestGame());
            return place;
        }
    }

    /** That of the game last given to {@link #add}. */
    public Placing latestPlacing() {
        return placings.get(0);
    }

    /** The last few games of this run, the latest first, of those that ended within so long. This one allocates. */
    public List<Placing> justPlayed(long nanos) {
        return placings.stream()
                .filter(played -> clock.nanos() - played.nanos() < nanos)
                .toList();
    }

    /** Names the game last given to {@link #add}, and offers that name to the next player. */
    public synchronized void nameLatest(String name) {
        if (latestGame != null) {
            name(latestGame.id(), name);

            keepNote(Facts.NAMES_TOPIC, Facts.LAST_NAME, name);
        }
    }

    /** The game last given to {@link #add}, under the name that it was given here. */
    public synchronized Score latestGame() {
        return Objects.requireNonNull(latestGame);
    }

    /** Asks how the name of a ranked game stands in its table. One that is not full is all in memory. */
    public Enquiry<Standing> standing(Score game) {
        // It is made first, so that a store with no disk can rehearse it.
        Enquiry.Query<Standing> query = queries -> queries.standing(game);
        List<Score> all = scores(game.result().table());
        Enquiry<Standing> asked = all.size() < PLACES && View.placeOf(all, game) != NO_PLACE
                ? Enquiry.answered(Standing.among(all, game))
                : worker.ask(query);
        if (!placings.isEmpty() && latestPlacing().game().isSameGameAs(game)) {
            latestPlacing().asked().set(asked);
        }
        return asked;
    }

    /** Asks how many games each of two names has won against the other. */
    public Enquiry<List<Long>> rivalry(String first, String second) {
        return worker.ask(queries -> List.of(queries.wins(first, second), queries.wins(second, first)));
    }

    /** Puts a name first among the {@link #recentPlayers}. */
    public synchronized void meet(String name) {
        List<String> players = new ArrayList<>(recentPlayers());
        players.remove(name);
        players.add(0, name);
        keepRecentPlayers(players.subList(0, Math.min(players.size(), MOST_RECENT)));
    }

    /** Empty until someone has entered a name. */
    public String lastName() {
        return note(Facts.NAMES_TOPIC, Facts.LAST_NAME);
    }

    /** The initials that are offered for signing in, latest first. A name that the owner takes out leaves them too. */
    public List<String> recentPlayers() {
        String list = note(Facts.PLAYERS_TOPIC, Facts.PLAYERS);
        return list.isEmpty() ? List.of() : List.of(list.split(",", -1));
    }

    /** Up to 15 initials. */
    public void keepRecentPlayers(List<String> players) {
        keepNote(Facts.PLAYERS_TOPIC, Facts.PLAYERS, String.join(",", players));
    }

    /** Whether there is any game for a reset to hide, in a table or not. */
    public boolean hasGames() {
        return unsaved.view().hasGames;
    }

    /** Hides every game. Like each change below that takes scores away, it can be {@linkplain #undo undone}. */
    public synchronized void resetScores() {
        if (hasGames()) {
            erase(null, "reset");
        }
        keepNote(Facts.NAMES_TOPIC, Facts.LAST_NAME, "");
        keepRecentPlayers(List.of());
    }

    /** Hides every game of one table. */
    public synchronized void clear(TableId id) {
        View.Top top = top(id);
        if (top != null) {
            erase(id, "table");
            top.games().forEach(game -> stopOffering(game.name()));
        }
    }

    /** Takes one game out. No backup brings it back, and its name is not offered again. */
    public synchronized void remove(Score game) {
        long act = newId(game.id());
        change(Facts.remove(act, game.id(), true), "", view -> {
            view.replace(game.id(), null);
            view.push(act, "score", game.id());
        });
        stopOffering(game.name());
    }

    /** No backup brings the old name back, and it is not offered again. */
    public synchronized void rename(Score game, String name) {
        name(game.id(), name);
        stopOffering(game.name());
    }

    /**
     * Changes a name in every tournament and game, from either seat. It reads them all, on the calling thread. The old
     * name's outer spaces do not count, since no listing shows them.
     *
     * @param merge whether the new name may have games already. Renaming back would not part the two again.
     * @return how many games had it
     * @throws BadInputException if nobody has the old name, or both names are in one tournament
     */
    public synchronized int renamePlayer(String old, String name, boolean merge) throws IOException, BadInputException {
        return Renaming.everywhere(this, old, name, merge);
    }

    /** Starts an event's tables afresh. They then last, whatever the date, until the event is ended. */
    public synchronized void beginEvent() {
        endEvent();
        long event = newId(0);
        change(Facts.begin(event, Moment.UNKNOWN), "", view -> view.turnTo(event));
    }

    public synchronized void endEvent() {
        endEvents(true);
    }

    /** What {@link #undo} would bring back: "score", "table", "reset", "event", or "" for nothing. */
    public String undoable() {
        return unsaved.view().undoable();
    }

    /** Brings back what was last taken away. Each call goes one step further back. */
    public synchronized void undo() {
        List<Queries.Step> steps = unsaved.view().steps;
        if (!steps.isEmpty()) {
            Queries.Step step = steps.get(0);
            boolean resumes = step.word().equals("event");
            if (resumes) {
                endEvents(false);
            }
            change(Facts.undo(newId(step.id()), step.id()), "", view -> {
                view.pop(step.id());
                if (resumes) {
                    view.turnTo(step.about());
                }
            });
        }
    }

    /**
     * Joins a backup, and takes nothing away. Unlike the other changes it reads and saves, on the calling thread. If it
     * fails, nothing has changed.
     *
     * @return how many more games can be listed
     * @throws BadInputException if the backup turns out to have no sound copy
     */
    public long restore(Archive backup) throws IOException, BadInputException {
        return worker.restore(new Restore(backup, unsaved, clock, wallClock.now()));
    }

    public Ledger ledger() {
        return unsaved.ledger();
    }

    /** Adds a game to the audits, however it ended. */
    public void countGame(int ticks) {
        count(was -> was.plus(new Ledger(0, 0, 0, 1, ticks)));
    }

    /** Adds a coin pulse to the audits and to the part-credit, which is changed for credits at this rate. */
    public void countPaidPulse(int pulsesPerCredit) {
        count(was -> {
            int credits = (was.partPulses() + 1) / pulsesPerCredit;
            return was.plus(new Ledger(credits, 1 - credits * pulsesPerCredit, 1, 0, 0));
        });
    }

    /** Adds a coin pulse to the audits alone. */
    public void countFreePulse() {
        count(was -> was.plus(new Ledger(0, 0, 1, 0, 0)));
    }

    /** Gives credits, or takes them if the number is negative. */
    public void addCredits(int credits) {
        count(was -> was.plus(new Ledger(credits, 0, 0, 0, 0)));
    }

    /** The value chosen in the service menu, for as long as the config keeps the value that it was chosen over. */
    public String setting(String key, String configured) {
        Choice choice = unsaved.view().note(Facts.SETTINGS_TOPIC, key);
        return choice != null && choice.configured().equals(configured) ? choice.chosen() : configured;
    }

    /** Choosing the config's own value forgets the choice. */
    public synchronized void choose(String key, String configured, String chosen) {
        if (unsaved.view().note(Facts.SETTINGS_TOPIC, key) != null || !chosen.equals(configured)) {
            keep(Facts.SETTINGS_TOPIC, new Choice(key, configured, chosen));
        }
    }

    /** A small value that {@link #keepNote} was given, or "". Only the latest 1,000 of a topic are loaded. */
    public String note(String topic, String key) {
        Choice note = unsaved.view().note(topic, cut(key, LONGEST_KEY));
        return note == null ? "" : note.chosen();
    }

    /** Remembers up to 60 characters under a key of up to 100, through resets and restores; "" forgets them. */
    public synchronized void keepNote(String topic, String key, String value) {
        if (!note(topic, key).equals(cut(value, LONGEST_NOTE))) {
            keep(topic, new Choice(cut(key, LONGEST_KEY), "", cut(value, LONGEST_NOTE)));
        }
    }

    /** Saves the replay of the game just ended as {@code latest.wkr}. */
    public void keepLatestReplay(byte[] replay) {
        worker.keep(worker.latestReplay, replay);
    }

    /** Saves {@code crash.wkr}. Any thread may call it, and should then {@link StorageWorker#flush}. */
    public void keepCrashReplay(byte[] replay) {
        worker.keep(worker.crashReplay, replay);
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
        return place < scores.size() ? worker.fetch(scores.get(place)) : null;
    }

    /** While its lock is held, the worker takes no change. */
    Object oneSave() {
        return unsaved;
    }

    void nameRival(long game, String name) {
        change(Facts.rival(newId(game), game, name), "rival " + game, view -> {});
    }

    void name(long game, String name) {
        if (latestGame != null && latestGame.id() == game) {
            latestGame = latestGame.named(name);
        }
        change(Facts.name(newId(game), game, name), "name " + game, view -> view.replace(game, name));
    }

    private void erase(@Nullable TableId table, String word) {
        long act = newId(1);
        change(Facts.erase(act, table, unsaved.view().knew), "", view -> {
            view.erase(table);
            view.push(act, word, 0);
        });
    }

    /** Joining two cabinets can leave more than one open. Only the end of the one that runs is a step of undo. */
    private void endEvents(boolean undoable) {
        long running = unsaved.view().event();
        for (long event : unsaved.view().openEvents) {
            long act = newId(event);
            boolean step = undoable && event == running;
            change(Facts.end(act, event, step), "", view -> {
                view.turnTo(0);
                if (step) {
                    view.push(act, "event", event);
                }
            });
        }
    }

    synchronized void stopOffering(String name) {
        List<String> players = new ArrayList<>(recentPlayers());
        players.remove(name);
        keepRecentPlayers(players);
        if (lastName().equals(name)) {
            keepNote(Facts.NAMES_TOPIC, Facts.LAST_NAME, "");
        }
    }

    private void keep(String topic, Choice note) {
        long id = newId(Hashes.mix(Hashes.mix(0, note.key()), note.chosen()));
        change(Facts.note(id, topic, note), "note " + topic + " " + note.key(), view -> view.keep(topic, note));
    }

    private synchronized void count(UnaryOperator<Ledger> change) {
        long id = newId(2);
        change(Facts.count(id, unsaved.writer(), unsaved.count(change)), "count", view -> {});
    }

    long newId(long salt) {
        return unsaved.newId(salt, clock.nanos());
    }

    void change(StoredFact draft, String slot, Consumer<View> effect) {
        unsaved.add(new Unsaved.Change(draft.at().isKnown() ? draft : draft.dated(wallClock.now()), slot, effect));
        worker.wake();
    }

    private static String cut(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) : text;
    }
}
