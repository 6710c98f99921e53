package dev.wallkick.firmware.store.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tables as text for a terminal, as JSON for a script and as CSV for a spreadsheet. */
public final class ScoreReport {
    private static final String COLUMNS = "%5s  %-4s  %s%s%s%n";
    private static final String DATE_COLUMN = "%-16s  ";
    private static final int DATE_TO_THE_MINUTE = 16;

    /** Where a cell would start with a formula, also if the spreadsheet splits lines at semicolons. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;,])(?=[\\s\\p{Z}\"]*[-=+@－＝＋＠])");

    private ScoreReport() {}

    public static void printTables(List<ListedTable> tables, PrintWriter out) {
        if (tables.isEmpty()) {
            out.println("No scores yet.");
        }
        String separator = "";
        for (ListedTable table : tables) {
            out.print(separator);
            separator = System.lineSeparator();
            out.println(Words.printable(table.title()) + period(table));
            String dates = table.scores().stream().anyMatch(score -> score.date() != null) ? DATE_COLUMN : "";
            String headings = cells(
                    table,
                    column -> column.label.charAt(0) + column.label.substring(1).toLowerCase(Locale.ROOT));
            out.printf(Locale.ROOT, COLUMNS, "Place", "Name", headings, dates.formatted("Date"), "Replay");
            for (ListedScore score : table.scores()) {
                out.printf(
                        Locale.ROOT,
                        COLUMNS,
                        score.place(),
                        Words.printable(score.name()),
                        cells(table, column -> column.text(score.number(column))),
                        dates.formatted(toTheMinute(score.date())),
                        Objects.requireNonNullElse(score.replay(), "-"));
            }
        }
    }

    /** One object for each score, each on one line. */
    public static List<String> jsonObjects(List<ListedTable> tables) throws IOException {
        JsonFactory factory = new JsonFactory();
        List<String> objects = new ArrayList<>();
        for (ListedTable table : tables) {
            for (ListedScore score : table.scores()) {
                StringWriter line = new StringWriter();
                try (JsonGenerator json = factory.createGenerator(line)) {
                    writeJson(json, table, score);
                }
                objects.add(line.toString());
            }
        }
        return objects;
    }

    public static void printCsv(List<ListedTable> tables, PrintWriter out) {
        out.println("mode,profile,field,rules,period,place,name,score,lines,ticks,seconds,date,replay,id");
        for (ListedTable table : tables) {
            for (ListedScore score : table.scores()) {
                out.println(String.join(
                        ",",
                        cell(table.mode()),
                        cell(table.profile()),
                        table.columns() + "x" + table.rows(),
                        cell(table.rules()),
                        table.period(),
                        Integer.toString(score.place()),
                        cell(score.name()),
                        Long.toString(score.score()),
                        Integer.toString(score.lines()),
                        Integer.toString(score.ticks()),
                        String.format(Locale.ROOT, "%.2f", (double) score.ticks() / Match.TICKS_PER_SECOND),
                        cell(score.date()),
                        cell(score.replay()),
                        score.id()));
            }
        }
    }

    private static String cells(ListedTable table, Function<Figure, String> cell) {
        StringBuilder line = new StringBuilder();
        for (Figure column : table.playedAs().tableColumns()) {
            int width = column == Figure.SCORE ? 10 : column == Figure.TIME ? 9 : 5;
            line.append(("%" + width + "s  ").formatted(cell.apply(column)));
        }
        return line.toString();
    }

    private static void writeJson(JsonGenerator json, ListedTable table, ListedScore score) throws IOException {
        json.writeStartObject();
        json.writeStringField("mode", table.mode());
        json.writeStringField("profile", table.profile());
        json.writeFieldName("field");
        json.writeArray(new int[] {table.columns(), table.rows()}, 0, 2);
        json.writeNumberField("place", score.place());
        json.writeStringField("name", score.name());
        json.writeNumberField("score", score.score());
        json.writeNumberField("lines", score.lines());
        json.writeNumberField("ticks", score.ticks());
        json.writeStringField("replay", score.replay());
        json.writeStringField("rules", table.rules());
        json.writeStringField("period", table.period());
        json.writeStringField("date", score.date());
        json.writeStringField("id", score.id());
        json.writeEndObject();
    }

    /** An apostrophe tells a spreadsheet that what follows is text. */
    private static String cell(@Nullable String text) {
        String safe = FORMULA.matcher(Words.printable(text == null ? "" : text)).replaceAll("$1'");
        return safe.matches("[^\",;]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }

    private static String period(ListedTable table) {
        if (table.period().equals(ListedTable.ALL_TIME)) {
            return "";
        }
        return " (" + table.period() + (table.since() == null ? "" : " since " + toTheMinute(table.since())) + ")";
    }

    private static String toTheMinute(@Nullable String date) {
        return date == null ? "-" : date.substring(0, DATE_TO_THE_MINUTE).replace('T', ' ');
    }
}
