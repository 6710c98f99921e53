package dev.wallkick.firmware.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The saved scores, read without changing anything, for people and for scripts. */
public final class ScoreListing {
    private static final String COLUMNS = "%5s  %-4s  %10s  %5s  %9s  %s%n";
    private static final String FROM_OTHER_COPY = "These scores come from the other copy.";
    private static final Comparator<TableId> ORDER = Comparator.comparing(TableId::mode)
            .thenComparing(TableId::profile)
            .thenComparingInt(TableId::columns)
            .thenComparingInt(TableId::rows);

    private final Storage storage;
    private final UnaryOperator<String> pathOf;
    private final List<ScoreTable> tables;
    private final List<String> warnings = new ArrayList<>();

    /**
     * Reads the score files.
     *
     * @param pathOf gives the path to print for a file's name
     * @throws BadInputException if a file is of a newer format, or if there is damage and no sound copy
     */
    public ScoreListing(Storage storage, UnaryOperator<String> pathOf) throws IOException, BadInputException {
        this.storage = storage;
        this.pathOf = pathOf;
        Mirror mirror = new Mirror(storage);
        try {
            mirror.read();
        } catch (NewerFormatException newer) {
            throw new BadInputException(pathOf.apply(newer.file()) + ": " + newer.causeAndFix());
        } catch (IOException unreadable) {
            if (!mirror.hasSoundCopy()) {
                throw unreadable;
            }
            warnings.add(unreadable.getMessage() + ". " + FROM_OTHER_COPY);
        }
        boolean hasSoundCopy = mirror.hasSoundCopy();
        String outcome = hasSoundCopy
                ? FROM_OTHER_COPY
                : "Restore it from a backup, or start the cabinet, which sets it aside and begins afresh.";
        for (ScoreFile file : mirror.files()) {
            if (file.isDamaged()) {
                warnings.add(pathOf.apply(file.name()) + ": the file is damaged. " + outcome);
            }
        }
        if (!hasSoundCopy && !warnings.isEmpty()) {
            throw new BadInputException(warnings);
        }
        tables = new ArrayList<>(mirror.newest().tables());
        tables.sort(Comparator.comparing(ScoreTable::id, ORDER));
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public void printTables(PrintWriter out) {
        if (tables.isEmpty()) {
            out.println("No scores yet.");
        }
        String separator = "";
        for (ScoreTable table : tables) {
            TableId id = table.id();
            out.print(separator);
            separator = System.lineSeparator();
            out.println(Words.printable(id.mode() + ", " + id.profile() + ", " + id.columns() + "x" + id.rows()));
            out.printf(Locale.ROOT, COLUMNS, "Place", "Name", "Score", "Lines", "Time", "Replay");
            int place = 1;
            for (Score score : table.scores()) {
                String name = Words.printable(score.name());
                String replay = replayPath(score);
                String time = time(score.ticks());
                out.printf(
                        Locale.ROOT,
                        COLUMNS,
                        place++,
                        name,
                        score.score(),
                        score.lines(),
                        time,
                        replay == null ? "-" : replay);
            }
        }
    }

    public void printJsonLines(PrintWriter out) throws IOException {
        JsonFactory factory = new JsonFactory();
        for (ScoreTable table : tables) {
            for (int place = 0; place < table.scores().size(); place++) {
                StringWriter line = new StringWriter();
                try (JsonGenerator json = factory.createGenerator(line)) {
                    writeJson(json, table.id(), place, table.scores().get(place));
                }
                out.println(line);
            }
        }
    }

    private void writeJson(JsonGenerator json, TableId id, int place, Score score) throws IOException {
        json.writeStartObject();
        json.writeStringField("mode", id.mode());
        json.writeStringField("profile", id.profile());
        json.writeFieldName("field");
        json.writeArray(new int[] {id.columns(), id.rows()}, 0, 2);
        json.writeNumberField("place", place + 1);
        json.writeStringField("name", score.name());
        json.writeNumberField("score", score.score());
        json.writeNumberField("lines", score.lines());
        json.writeNumberField("ticks", score.ticks());
        json.writeStringField("replay", replayPath(score));
        json.writeEndObject();
    }

    /** Null unless the file is there and still holds this score's game. */
    private @Nullable String replayPath(Score score) {
        ScoreReplay replay = score.replay();
        return replay.load(storage) == null ? null : pathOf.apply(ScoreReplay.fileName(replay.number()));
    }

    private static String time(int ticks) {
        int seconds = ticks / Match.TICKS_PER_SECOND;
        int hundredths = ticks % Match.TICKS_PER_SECOND * 100 / Match.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
    }
}
