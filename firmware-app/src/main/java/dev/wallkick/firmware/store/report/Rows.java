package dev.wallkick.firmware.store.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Named values as one line of JSON or of CSV. A value is text, a number, a boolean, a field's size or null. */
final class Rows {
    /** Where a cell would start with a formula, also if the spreadsheet splits lines at semicolons. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;,])(?=[\\s\\p{Z}\"]*[-=+@－＝＋＠])");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");
    private static final JsonFactory JSON = new JsonFactory();

    private Rows() {}

    static String json(Map<String, @Nullable Object> row) throws IOException {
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

    static String csv(List<String> columns, Map<String, @Nullable Object> row) {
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
