package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.report.ListedScore;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.WallClock;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The scores at one moment, for people and for scripts. It changes nothing, and any thread may use it. */
public final class ScoreListing {
    private static final Comparator<TableId> ORDER = Comparator.comparing(TableId::mode)
            .thenComparing(TableId::profile)
            .thenComparingInt(TableId::columns)
            .thenComparingInt(TableId::rows)
            .thenComparing(TableId::rules);
    private static final long NO_DAY = -1;

    private final Records records;
    private final List<String> warnings;
    private final long day;
    private final Storage storage;
    private final UnaryOperator<String> pathOf;

    /**
     * Reads the score files. With no clock, it cannot tell which scores are today's.
     *
     * @param pathOf gives the path to print for a file's name
     * @throws BadInputException if a file is of a newer format, or if there is damage and no sound copy
     */
    public ScoreListing(Storage storage, UnaryOperator<String> pathOf) throws IOException, BadInputException {
        this(new SavedRecords(storage, pathOf), NO_DAY, storage, pathOf);
    }

    /** Reads the score files, and the date. */
    public ScoreListing(Storage storage, UnaryOperator<String> pathOf, Clock clock)
            throws IOException, BadInputException {
        this(new SavedRecords(storage, pathOf), today(clock), storage, pathOf);
    }

    ScoreListing(Records records, long day, Storage storage, UnaryOperator<String> pathOf) {
        this(records, List.of(), day, storage, pathOf);
    }

    private ScoreListing(SavedRecords saved, long day, Storage storage, UnaryOperator<String> pathOf) {
        this(saved.records(), saved.warnings(), day, storage, pathOf);
    }

    private ScoreListing(
            Records records, List<String> warnings, long day, Storage storage, UnaryOperator<String> pathOf) {
        this.records = records;
        this.warnings = warnings;
        this.day = day;
        this.storage = storage;
        this.pathOf = pathOf;
    }

    private static long today(Clock clock) {
        WallClock wallClock = new WallClock(clock);
        wallClock.step();
        return wallClock.day();
    }

    public List<String> warnings() {
        return warnings;
    }

    public Ledger ledger() {
        return records.accounts().total();
    }

    /** For each setting that the service menu has changed: the config's value at the time, and the one chosen. */
    public Map<String, List<String>> overrides() {
        Map<String, List<String>> overrides = new LinkedHashMap<>();
        for (Choice choice : records.choices()) {
            overrides.put(choice.key(), List.of(choice.configured(), choice.chosen()));
        }
        return overrides;
    }

    /** The all-time tables. It reads each replay file, to see that it still holds its game. */
    public List<ListedTable> tables() {
        return list(records.allTime(), ListedTable.ALL_TIME, Moment.UNKNOWN);
    }

    /** As {@link #tables}: those of the event, or with no event today's. */
    public List<ListedTable> eventTables() {
        Event event = records.event();
        return list(event.tablesOn(day), event.begun() ? ListedTable.EVENT : ListedTable.TODAY, event.since());
    }

    /** Whether no event runs, and the next undo would bring one back. */
    public boolean hasJustEndedAnEvent() {
        List<Erasure> erasures = records.erasures();
        return !records.event().begun()
                && !erasures.isEmpty()
                && erasures.get(erasures.size() - 1).kind() == Erasure.Kind.EVENT;
    }

    /** Reads the replay of the game with this {@link ListedScore#id}. Null if no table shows it, or it is lost. */
    public byte @Nullable [] replay(String id) {
        for (Tables tables : List.of(records.allTime(), records.event().tablesOn(day))) {
            for (Score game : tables.games().values()) {
                if (idOf(game).equals(id)) {
                    return game.replay().load(storage);
                }
            }
        }
        return null;
    }

    List<TableId> ids() {
        Set<TableId> ids = new TreeSet<>(ORDER);
        for (Tables tables : List.of(records.allTime(), records.event().tablesOn(day))) {
            for (ScoreTable table : tables.list()) {
                ids.add(table.id());
            }
        }
        return List.copyOf(ids);
    }

    private List<ListedTable> list(Tables tables, String period, Moment since) {
        List<ScoreTable> sorted = new ArrayList<>(tables.list());
        sorted.sort(Comparator.comparing(ScoreTable::id, ORDER));
        List<ListedTable> listed = new ArrayList<>();
        for (ScoreTable table : sorted) {
            List<ListedScore> scores = new ArrayList<>();
            for (Score game : table.scores()) {
                scores.add(new ListedScore(
                        idOf(game),
                        scores.size() + 1,
                        game.name(),
                        game.score(),
                        game.lines(),
                        game.ticks(),
                        game.ended().text(),
                        replayPath(game.replay())));
            }
            TableId id = table.id();
            listed.add(new ListedTable(
                    id.mode(),
                    id.profile(),
                    id.columns(),
                    id.rows(),
                    id.rules(),
                    table.ranking() == Ranking.SHORTEST_TIME,
                    period,
                    since.text(),
                    List.copyOf(scores)));
        }
        return List.copyOf(listed);
    }

    private static String idOf(Score game) {
        return HexFormat.of().toHexDigits(game.id());
    }

    private @Nullable String replayPath(ScoreReplay replay) {
        return replay.readFile(storage) == null ? null : pathOf.apply(ScoreReplay.fileName(replay.number()));
    }
}
