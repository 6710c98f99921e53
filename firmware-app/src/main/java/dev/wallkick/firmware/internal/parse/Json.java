package dev.wallkick.firmware.internal.parse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A JSON value that knows its line.
 *
 * @param name its key, or empty for an item of a list
 * @param text the spelling of a number, string or literal
 * @param children the members of an object or the items of a list
 */
public record Json(String name, int line, Shape shape, String text, List<Json> children) {
    public enum Shape {
        OBJECT,
        LIST,
        PLAIN
    }

    private static final int MAX_DEPTH = 16;

    /** Room for a map of the largest panel, and little enough for the cabinet's heap. */
    private static final int MAX_TOKENS = 34_000;

    /** People type these files, so comments, trailing commas and plus signs are let through. */
    public static Json parse(String file, String text) throws BadInputException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .maxTokenCount(MAX_TOKENS)
                        .build())
                .build();
        Problems problems = new Problems(file);
        try (JsonParser parser = factory.createParser(text)) {
            return document(parser, problems);
        } catch (IOException impossible) {
            throw new IllegalStateException("A string cannot fail to open or close", impossible);
        }
    }

    private static Json document(JsonParser parser, Problems problems) throws BadInputException {
        try {
            if (parser.nextToken() == null) {
                problems.add(1, "", "the file is empty", "Check that it is the right file");
                throw problems.refusal();
            }
            Json root = value("", parser);
            if (parser.nextToken() == null) {
                return root;
            }
            problems.add(line(parser), "", "more follows the end of the JSON", "Check the brackets, or remove it");
        } catch (StreamConstraintsException excessive) {
            problems.add(
                    line(parser),
                    "",
                    "this is nested too deeply or holds too many values",
                    "Check that it is the right file");
        } catch (JsonEOFException cut) {
            problems.add(line(parser), "", "the file ends too soon", "Close every bracket and quote");
        } catch (IOException malformed) {
            JsonLocation place = parser.currentLocation();
            problems.add(
                    place.getLineNr(),
                    "",
                    "this is not JSON, near column " + place.getColumnNr(),
                    "Check the commas, brackets and straight double quotes");
        }
        throw problems.refusal();
    }

    private static Json value(String name, JsonParser parser) throws IOException {
        int line = line(parser);
        JsonToken token = parser.currentToken();
        if (!token.isStructStart()) {
            return new Json(name, line, Shape.PLAIN, parser.getText(), List.of());
        }
        List<Json> children = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            String key = "";
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                key = parser.currentName();
                parser.nextToken();
            }
            children.add(value(key, parser));
        }
        return new Json(name, line, token == JsonToken.START_OBJECT ? Shape.OBJECT : Shape.LIST, "", children);
    }

    private static int line(JsonParser parser) {
        return parser.currentLocation().getLineNr();
    }

    public boolean isListOf(int fewest, int most) {
        return shape == Shape.LIST && children.size() >= fewest && children.size() <= most;
    }
}
