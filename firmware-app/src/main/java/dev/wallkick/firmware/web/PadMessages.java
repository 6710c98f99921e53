package dev.wallkick.firmware.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_GONE;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a pad posts, tells the {@link Lobby}, and words the answer. */
final class PadMessages {
    /** The stamp of the last answer, the number of the first edge, and the edges: {@code 5021 7 -left +hold}. */
    private static final Pattern KEYS = Pattern.compile("(\\d{1,15}) (\\d{1,15})((?: [-+a-z_]{1,12}){0,64})");

    /** No text in an answer needs escaping: a name is letters and digits, and the rest is our own. */
    private static final String STATUS = """
            {"stamp":%s,"next":%s,"place":%s,"heard":%s,"colour":%s,"name":"%s","asksName":%s,"words":"%s"}""";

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

    Answer answer(String path, String address, String token, String body) {
        switch (path) {
            case "/pad/keys" -> {
                return keys(token, KEYS.matcher(body));
            }
            case "/pad/join" -> {
                Lobby.Admission admission = lobby.join(address, body.strip());
                String given = admission.token();
                return given == null ? say("refusal", admission.refusal()) : say("token", given);
            }
            case "/pad/name" -> {
                return say("refusal", lobby.name(token, body));
            }
            case "/pad/knock" -> lobby.knocked = true;
            case "/pad/hide" -> lobby.hide(token);
            case "/pad/leave" -> lobby.leave(token);
            default -> {
                return new Answer(HTTP_NOT_FOUND, "{}");
            }
        }
        return new Answer(HTTP_OK, "{}");
    }

    private static Answer say(String key, String text) {
        return new Answer(HTTP_OK, "{\"" + key + "\":\"" + text + "\"}");
    }

    /**
     * Presses that the network held up were meant for a picture that has gone, and their stamp gives them away. The pad
     * then starts afresh, as it does after a reload: stamp 0 lets go of everything and presses nothing.
     */
    private Answer keys(String token, Matcher message) {
        if (!message.matches()) {
            return new Answer(HTTP_BAD_REQUEST, "{}");
        }
        String[] words = message.group(3).split(" ", -1);
        int[] sent = Arrays.stream(words, 1, words.length)
                .mapToInt(word -> edges.getOrDefault(word, Edge.NONE))
                .toArray();
        long stamp = Long.parseLong(message.group(1));
        long now = TimeUnit.NANOSECONDS.toMillis(nanos.getAsLong() - began) + 1;
        if (Arrays.stream(sent).anyMatch(edge -> edge == Edge.NONE || stamp == 0)) {
            return new Answer(HTTP_BAD_REQUEST, "{}");
        } else if (stamp == 0) {
            lobby.hide(token);
        } else if (stamp > now || now - stamp >= TimeUnit.NANOSECONDS.toMillis(Lobby.SILENCE)) {
            return new Answer(HTTP_CONFLICT, "{}");
        }
        Lobby.Status phone = lobby.report(token, Long.parseLong(message.group(2)), sent);
        if (phone == null) {
            return new Answer(HTTP_GONE, "{}");
        }
        String json = STATUS.formatted(
                now,
                phone.next(),
                phone.place(),
                phone.heard(),
                phone.colour(),
                phone.name(),
                phone.asksName(),
                phone.words());
        return new Answer(HTTP_OK, json);
    }
}
