package dev.wallkick.firmware.store.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where a report goes, and in what form. A row's value is text, a number, a boolean, a field's size or null. */
public final class Listing {
    public enum Format {
        TEXT,
        JSON,
        CSV
    }

    /** Where a cell would start with a formula, also if the spreadsheet splits lines at semicolons. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;,])(?=[\\s\\p{Z}\"]*[-=+@－＝＋＠])");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");
    private static final JsonFactory JSON = new JsonFactory();

    final Format format;
    private final Sink<String> out;
    private List<String> columns = List.of();

    public Listing(Format format, Sink<String> out) {
        this.format = format;
        this.out = out;
    }

    boolean isText() {
        return format == Format.TEXT;
    }

    /** Names the columns of the rows to come. */
    void begin(String header) throws IOException {
        columns = List.of(header.split(",", -1));
        if (format == Format.CSV) {
            out.add(header);
        }
    }

    /** Only a terminal gets it. */
    void line(String text) throws IOException {
        if (isText()) {
            out.add(text);
        }
    }

    /** As {@link #line(String)}, from a format and its cells. */
    void line(String layout, Object... cells) throws IOException {
        line(Words.printable(String.format(Locale.ROOT, layout, cells)));
    }

    /** Only a script or a spreadsheet gets it. */
    void row(Map<String, @Nullable Object> row) throws IOException {
        if (!isText()) {
            out.add(format == Format.JSON ? json(row) : csv(row));
        }
    }

    /** One value for each of the first columns. */
    Map<String, @Nullable Object> rowOf(@Nullable Object... values) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (Object value : values) {
            row.put(columns.get(row.size()), value);
        }
        return row;
    }

    private static String json(Map<String, @Nullable Object> row) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> entry : row.entrySet()) {
                json.writeFieldName(entry.getKey());
                if (entry.getValue() instanceof int[] size) {
                    json.writeArray(size, 0, size.length);
                } else {
                    json.writeObject(entry.getValue());
                }
            }
        }
        return line.toString();
    }

    private String csv(Map<String, @Nullable Object> row) {
        return columns.stream().map(column -> cell(row.get(column))).collect(Collectors.joining(","));
    }

    /** An apostrophe tells a spreadsheet that what follows is text. */
    private static String cell(@Nullable Object value) {
        if (value instanceof String text) {
            String safe = FORMULA.matcher(Words.printable(text)).replaceAll("$1'");
            return NEEDS_QUOTES.matcher(safe).find() ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
        }
        return value instanceof int[] size ? size[0] + "x" + size[1] : value == null ? "" : value.toString();
    }
}
