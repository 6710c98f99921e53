package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.old.OldFiles;
import dev.wallkick.firmware.store.old.OldFiles.Depth;
import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Reading;
import dev.wallkick.firmware.store.sql.TournamentQueries;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.NewerFormatException;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every game that is kept, for people and for scripts. It changes nothing, and holds no lock between calls. */
public final class Archive implements AutoCloseable {
    private static final String FROM_OTHER_COPY = "These scores come from the other copy.";
    private static final Pattern REPLAY = Pattern.compile("(game-[0-9a-f]{16}|score-\\d+|latest|crash)\\.wkr");

    final ReplayFiles replays;
    private final UnaryOperator<String> pathOf;
    private final LongSupplier today;
    private final Depth depth;
    private View view;
    private Ledger ledger;
    private @Nullable Reading reading;
    private @Nullable OldFiles old;
    private @Nullable Progress progress;

    Archive(
            ReplayFiles replays,
            UnaryOperator<String> pathOf,
            View view,
            Ledger ledger,
            LongSupplier today,
            Depth depth) {
        this.depth = depth;
        this.replays = replays;
        this.pathOf = pathOf;
        this.view = view;
        this.ledger = ledger;
        this.today = today;
    }

    /**
     * Opens a state folder or a backup.
     *
     * @param pathOf gives the path to print for a file's name
     * @throws BadInputException if a file is of a newer format, or if there is damage and no sound copy
     */
    public static Archive open(Storage storage, UnaryOperator<String> pathOf, Clock clock)
            throws IOException, BadInputException {
        return open(storage, pathOf, clock, Depth.WHOLE);
    }

    /** As that. At a lesser depth it is quicker with the files of an earlier release, and not fit to be copied. */
    public static Archive open(Storage storage, UnaryOperator<String> pathOf, Clock clock, Depth depth)
            throws IOException, BadInputException {
        WallClock wallClock = new WallClock(clock);
        // To learn whether the date is right can mean loading native code, and few commands need it.
        LongSupplier today = () -> {
            wallClock.step();
            return wallClock.day();
        };
        Archive archive = new Archive(new ReplayFiles(storage), pathOf, new View(), Ledger.ZERO, today, depth);
        try {
            archive.reading().enlargeCaches();
            archive.view = View.read(archive.reading(), 0, -1, 0, List.of());
            archive.ledger = archive.view.others.withoutDebt();
            archive.requireSoundCopy();
            return archive;
        } catch (NewerFormatException newer) {
            archive.close();
            throw new BadInputException(pathOf.apply(newer.file) + ": " + newer.causeAndFix);
        } catch (IOException | BadInputException failure) {
            archive.close();
            throw failure;
        }
    }

    /** Whether a file of this name in a state folder is a replay that the cabinet wrote. */
    public static boolean isReplay(String fileName) {
        return REPLAY.matcher(fileName).matches();
    }

    /** The damage that has come to light so far. */
    public List<String> warnings() throws IOException {
        List<String> warnings = new ArrayList<>();
        for (IOException failure :
                new @Nullable IOException[] {reading().failure(), old == null ? null : old.failure()}) {
            if (failure != null) {
                warnings.add(failure.getMessage() + ". " + FROM_OTHER_COPY);
            }
        }
        String outcome = hasSoundCopy()
                ? FROM_OTHER_COPY
                : "Restore a sound backup, or start the cabinet, which sets it aside and begins afresh.";
        for (String name : damaged()) {
            warnings.add(pathOf.apply(name) + ": the file is damaged. " + outcome);
        }
        return warnings;
    }

    /** Whether nothing at all has been kept. */
    public boolean isEmpty() throws IOException {
        return reading().number("SELECT 1 FROM fact WHERE kind != 'import' LIMIT 1") == 0;
    }

    public Ledger ledger() {
        return ledger;
    }

    /** The settings that the service menu has changed, by key. */
    public List<Choice> choices() {
        List<Choice> choices = new ArrayList<>(
                view.notes.getOrDefault(Facts.SETTINGS_TOPIC, Map.of()).values());
        choices.sort(Comparator.comparing(Choice::key));
        return choices;
    }

    /** Each {@link Store#note} of a topic, by its key. */
    public Map<String, String> notes(String topic) {
        Map<String, String> notes = new HashMap<>();
        view.notes.getOrDefault(topic, Map.of()).forEach((key, note) -> notes.put(key, note.chosen()));
        return notes;
    }

    /** As {@link Store#undoable}. */
    public String undoable() {
        return view.undoable();
    }

    /** Every table that has scores, in a fixed order. */
    public List<TableId> tables() {
        return view.tables();
    }

    /** The running event, or else today, which has no games while the date is unknown. */
    public Period current() {
        return view.event() != 0 ? Period.ofEvent(view.event()) : Period.ofDay(today.getAsLong());
    }

    /** Up to ten games, best first. */
    public List<Score> top(TableId table, Period period) throws IOException {
        View.Top top = view.top(table);
        if (top == null || period.day() < 0) {
            return List.of();
        } else if (top.loaded() && period.event() == 0 && (period.day() == 0 || period.day() == view.day)) {
            return period.day() == 0 ? top.allTime() : top.today();
        } else if (top.loaded() && period.event() != 0 && period.event() == view.event()) {
            return top.event();
        }
        return queries().top(table, period);
    }

    /** Null if there is no such game, or it is removed or erased. */
    public @Nullable Score game(long id) throws IOException {
        for (View.Top top : view.tops) {
            for (Score game : top.games()) {
                if (game.id() == id) {
                    return game;
                }
            }
        }
        return queries().game(id, false);
    }

    /** Oldest first. */
    public List<Tournament> tournaments() throws IOException {
        return new TournamentQueries(reading()).all();
    }

    /** Whether it is the one that the cabinet goes on with. */
    public boolean isLatest(Tournament tournament) {
        return view.tournament != null && view.tournament.id() == tournament.id();
    }

    /** Null unless the file is there and still holds this game. */
    public @Nullable String replayPath(Score game) {
        String file = replays.fileOf(game);
        return file == null ? null : pathOf.apply(file);
    }

    public byte @Nullable [] replay(Score game) {
        return replays.load(game);
    }

    /** Writes one database of every sound fact, which is what a backup holds. */
    public void copyTo(Storage empty) throws IOException {
        Reading.copy(this::giveTo, empty);
    }

    /** Has it told how much of this archive a backup or a restore has taken. */
    public void reportTo(Progress shown) {
        progress = shown;
    }

    void giveTo(Sink<StoredFact> sink) throws IOException {
        long all = reading().number("SELECT facts FROM meta");
        long[] given = {0};
        reading().giveTo(fact -> {
            sink.add(fact);
            if (progress != null) {
                progress.at(++given[0], all);
            }
        });
    }

    @Override
    public void close() {
        if (reading != null) {
            reading.close();
        }
    }

    Reading reading() throws IOException {
        if (reading == null) {
            reading = new Reading(replays.storage);
            OldFiles found = new OldFiles(replays.storage, depth);
            if (found.areNewTo(reading)) {
                old = found;
                reading.include(found);
            }
        }
        return reading;
    }

    /** Refuses a folder if all its copies have turned out unreadable or damaged. */
    public void requireSoundCopy() throws IOException, BadInputException {
        if (old != null && old.failure() != null && !reading().hasCopy() && isEmpty()) {
            throw old.failure();
        } else if (!damaged().isEmpty() && !hasSoundCopy()) {
            throw new BadInputException(warnings());
        }
    }

    private boolean hasSoundCopy() throws IOException {
        return reading().hasSoundCopy() || (old != null && reading().damaged().isEmpty() && !isEmpty());
    }

    private List<String> damaged() throws IOException {
        List<String> damaged = new ArrayList<>(reading().damaged());
        damaged.addAll(old == null ? List.of() : old.damaged);
        return damaged;
    }

    /** What is saved. A running cabinet may have a little more in memory. */
    public Queries queries() throws IOException {
        return new Queries(reading());
    }
}
