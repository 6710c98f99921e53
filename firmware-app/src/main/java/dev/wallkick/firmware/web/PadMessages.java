package dev.wallkick.firmware.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_GONE;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what a pad posts, tells the {@link Lobby}, and words the answer. */
final class PadMessages {
    /** The stamp of the last answer, the number of the first edge, and the edges: {@code 5021 7 -left +hold}. */
    private static final Pattern KEYS = Pattern.compile("(\\d{1,15}) (\\d{1,15})((?: [-+a-z_]{1,12}){0,64})");

    private static final JsonFactory JSON = new JsonFactory();

    record Answer(int status, String json) {}

    private final Map<String, Integer> edges = new HashMap<>();
    private final Lobby lobby;
    private final LongSupplier nanos;
    private final long began;

    PadMessages(Lobby lobby, LongSupplier nanos) {
        this.lobby = lobby;
        this.nanos = nanos;
        began = nanos.getAsLong();
        for (Button button : Button.values()) {
            if (button != Button.COIN && button != Button.SERVICE) {
                edges.put("+" + button.key(), Edge.of(0, button, true));
                edges.put("-" + button.key(), Edge.of(0, button, false));
            }
        }
    }

    Answer answer(String path, String address, String token, String body) throws IOException {
        switch (path) {
            case "/pad/keys" -> {
                return keys(token, KEYS.matcher(body));
            }
            case "/pad/join" -> {
                Lobby.Admission admission = lobby.join(address, body.strip());
                return json(HTTP_OK, "token", admission.token(), "refusal", admission.refusal());
            }
            case "/pad/name" -> {
                return json(HTTP_OK, "refusal", lobby.name(token, body));
            }
            case "/pad/knock" -> lobby.knocked = true;
            case "/pad/hide" -> lobby.hide(token);
            case "/pad/leave" -> lobby.leave(token);
            default -> {
                return json(HTTP_NOT_FOUND);
            }
        }
        return json(HTTP_OK);
    }

    /**
     * Presses that the network held up were meant for a picture that has gone, and their stamp gives them away. The pad
     * then starts afresh, as it does after a reload: stamp 0 lets go of everything and presses nothing.
     */
    private Answer keys(String token, Matcher message) throws IOException {
        if (!message.matches()) {
            return json(HTTP_BAD_REQUEST);
        }
        String[] words = message.group(3).split(" ", -1);
        int[] sent = Arrays.stream(words, 1, words.length)
                .mapToInt(word -> edges.getOrDefault(word, Edge.NONE))
                .toArray();
        long stamp = Long.parseLong(message.group(1));
        long now = TimeUnit.NANOSECONDS.toMillis(nanos.getAsLong() - began) + 1;
        if (Arrays.stream(sent).anyMatch(edge -> edge == Edge.NONE || stamp == 0)) {
            return json(HTTP_BAD_REQUEST);
        } else if (stamp == 0) {
            lobby.hide(token);
        } else if (stamp > now || now - stamp >= TimeUnit.NANOSECONDS.toMillis(Lobby.SILENCE)) {
            return json(HTTP_CONFLICT);
        }
        Lobby.Status phone = lobby.report(token, Long.parseLong(message.group(2)), sent);
        return phone == null
                ? json(HTTP_GONE)
                : json(
                        HTTP_OK,
                        "stamp",
                        now,
                        "next",
                        phone.next(),
                        "place",
                        phone.place(),
                        "heard",
                        phone.heard(),
                        "colour",
                        phone.colour(),
                        "name",
                        phone.name(),
                        "asksName",
                        phone.asksName(),
                        "words",
                        phone.words());
    }

    static Answer json(int status, @Nullable Object... namesAndValues) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartObject();
            for (int at = 0; at < namesAndValues.length; at += 2) {
                json.writeObjectField((String) namesAndValues[at], namesAndValues[at + 1]);
            }
        }
        return new Answer(status, text.toString());
    }
}
