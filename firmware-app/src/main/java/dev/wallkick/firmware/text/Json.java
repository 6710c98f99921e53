package dev.wallkick.firmware.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        TEXT,
        NUMBER,
        /** One of true, false and null. */
        LITERAL
    }

    private static final int MAX_DEPTH = 32;

    /**
     * People type JSON, so comments, trailing commas and plus signs are let through.
     *
     * @param firstLine the line of the file on which the text starts
     * @param maxTokens bounds the heap that the tree takes
     */
    public static Json parse(String file, int firstLine, String text, int maxTokens) throws BadInputException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .maxTokenCount(maxTokens)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(text)) {
            return document(parser, firstLine - 1, file);
        } catch (IOException impossible) {
            throw new IllegalStateException("A string cannot fail to open or close", impossible);
        }
    }

    private static Json document(JsonParser parser, int linesAbove, String file) throws BadInputException {
        String cause = "there is no JSON here";
        String fix = "Check that it is the right file";
        try {
            if (parser.nextToken() != null) {
                Json root = value("", parser, linesAbove);
                if (parser.nextToken() == null) {
                    return root;
                }
                cause = "more follows the end of the JSON";
                fix = "Check the brackets, or remove it";
            }
        } catch (StreamConstraintsException excessive) {
            cause = "this is nested too deeply or holds too many values";
        } catch (JsonEOFException cut) {
            cause = "the JSON ends too soon";
            fix = "Close every bracket and quote";
        } catch (IOException malformed) {
            cause = "this is not JSON, near column " + parser.currentLocation().getColumnNr();
            fix = "Check the commas, brackets and straight double quotes";
        }
        throw Problems.ofLine(file, linesAbove + parser.currentLocation().getLineNr(), "", cause, fix);
    }

    private static Json value(String name, JsonParser parser, int linesAbove) throws IOException {
        int line = linesAbove + parser.currentLocation().getLineNr();
        JsonToken token = parser.currentToken();
        if (!token.isStructStart()) {
            Shape shape =
                    token.isNumeric() ? Shape.NUMBER : token == JsonToken.VALUE_STRING ? Shape.TEXT : Shape.LITERAL;
            return new Json(name, line, shape, parser.getText(), List.of());
        }
        List<Json> children = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            String key = "";
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                key = parser.currentName();
                parser.nextToken();
            }
            children.add(value(key, parser, linesAbove));
        }
        return new Json(name, line, token == JsonToken.START_OBJECT ? Shape.OBJECT : Shape.LIST, "", children);
    }

    /** How an error speaks of this value. */
    public String describe() {
        return shape == Shape.OBJECT || shape == Shape.LIST ? "this" : Words.quote(text);
    }

    public boolean isListOf(int fewest, int most) {
        return shape == Shape.LIST && children.size() >= fewest && children.size() <= most;
    }

    /** An object's members by their exact names. Of two with one name, the later counts. */
    public Map<String, Json> members() {
        Map<String, Json> members = new LinkedHashMap<>();
        children.forEach(member -> members.put(member.name(), member));
        return members;
    }
}
