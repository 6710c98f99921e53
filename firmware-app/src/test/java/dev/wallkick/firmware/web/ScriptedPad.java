package dev.wallkick.firmware.web;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Posts to a cabinet on loopback what the pad's page would. */
public final class ScriptedPad {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    private final String origin;
    private String token = "none";
    private String stampAndNext = "0 0";

    public ScriptedPad(int port) {
        origin = "http://127.0.0.1:" + port;
    }

    public void join(String code) throws IOException {
        token = field(post("join", code).body(), "token");
        report("");
    }

    /** Edges such as {@code " +left"}, or none. False if they came too late, after which it starts afresh. */
    public boolean report(String edges) throws IOException {
        HttpResponse<String> answer = post("keys", stampAndNext + edges);
        if (answer.statusCode() == 409) {
            stampAndNext = "0 0";
            report("");
            return false;
        }
        stampAndNext = field(answer.body(), "stamp") + " " + field(answer.body(), "next");
        return true;
    }

    private HttpResponse<String> post(String what, String body) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + "/pad/" + what))
                .POST(BodyPublishers.ofString(body))
                .header(PadHandler.TOKEN, token)
                .header("Origin", origin);
        try {
            return CLIENT.send(request.build(), BodyHandlers.ofString());
        } catch (InterruptedException stopped) {
            throw new IOException(stopped);
        }
    }

    private static String field(String json, String name) throws IOException {
        Matcher value = Pattern.compile('"' + name + "\":\"?([0-9a-f]+)").matcher(json);
        if (!value.find()) {
            throw new IOException("There is no " + name + " in " + json);
        }
        return value.group(1);
    }
}
