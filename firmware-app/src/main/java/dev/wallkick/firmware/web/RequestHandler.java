package dev.wallkick.firmware.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Score;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers requests. Nothing that a client sends is stored, echoed or used as a path on the disk. */
final class RequestHandler implements HttpHandler {
    private static final Pattern REPLAY = Pattern.compile("/replays/([0-9a-f]{16})\\.wkr");
    private static final Pattern FILE = Pattern.compile("/[a-z]+\\.(css|js)");
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();
    private static final int NO_BODY = -1;

    /** The server keeps a buffer of twice the largest write for each connection. */
    private static final int WRITE_BYTES = 4096;

    /** A replay can take a megabyte, so only this many are in memory at once. All clients share the tables. */
    static final int REPLAYS_AT_ONCE = 3;

    private static final int TURN_SECONDS = 10;

    private final PublishedScores scores;
    private final Broadcast broadcast;
    private final VisitorQuestions visitors;
    private final Semaphore turns = new Semaphore(REPLAYS_AT_ONCE, true);

    RequestHandler(PublishedScores scores, Broadcast broadcast) {
        this.scores = scores;
        this.broadcast = broadcast;
        visitors = new VisitorQuestions(scores::archive);
    }

    /** The headers of every answer. */
    static void guard(HttpExchange exchange) {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Connection", "close");
        headers.set("Cache-Control", "no-store");
        headers.set("Content-Security-Policy", "default-src 'self'; img-src data:");
        headers.set("X-Content-Type-Options", "nosniff");
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        guard(exchange);
        try (exchange) {
            if (exchange.getRequestMethod().equals("GET")) {
                route(exchange, String.valueOf(exchange.getRequestURI().getRawPath()));
            } else {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(HTTP_BAD_METHOD, NO_BODY);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void route(HttpExchange exchange, String path) throws IOException, InterruptedException {
        Matcher question = VisitorQuestions.PATHS.matcher(path);
        Matcher replay = REPLAY.matcher(path);
        if (path.equals("/live")) {
            stream(exchange);
        } else if (path.equals("/scores.json")) {
            send(exchange, scores.scores());
        } else if (path.equals("/tables.json")) {
            send(exchange, scores.tables());
        } else if (question.matches()) {
            send(exchange, visitors.ask(question, exchange.getRequestURI().getQuery()));
        } else if (replay.matches()) {
            sendReplay(exchange, replay.group(1));
        } else {
            sendFile(exchange, path, "/", "/page.html");
        }
    }

    private void sendReplay(HttpExchange exchange, String id) throws IOException, InterruptedException {
        if (turns.tryAcquire(TURN_SECONDS, TimeUnit.SECONDS)) {
            try {
                send(exchange, "application/octet-stream", replay(id, exchange.getResponseHeaders()));
            } finally {
                turns.release();
            }
        } else {
            exchange.sendResponseHeaders(HTTP_UNAVAILABLE, NO_BODY);
        }
    }

    private byte @Nullable [] replay(String id, Headers headers) {
        try (Archive archive = scores.archive()) {
            Score game = archive.game(HexFormat.fromHexDigitsToLong(id));
            if (game != null) {
                headers.set("Content-Disposition", "attachment; filename=\"" + ScoreCards.fileName(game) + "\"");
            }
            return game == null ? null : archive.replay(game);
        } catch (IOException unreadable) {
            return null;
        }
    }

    private void stream(HttpExchange exchange) throws IOException, InterruptedException {
        if (!broadcast.join()) {
            exchange.sendResponseHeaders(HTTP_UNAVAILABLE, NO_BODY);
            return;
        }
        try {
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(HTTP_OK, 0);
            broadcast.stream(exchange.getResponseBody());
        } finally {
            broadcast.leave();
        }
    }

    /** A script or a style that lies beside this class in the jar. A page is served only at its home. */
    static void sendFile(HttpExchange exchange, String asked, String home, String page) throws IOException {
        String path = asked.equals(home) ? page : FILE.matcher(asked).matches() ? asked : "";
        byte[] body = FILES.get(path);
        if (body == null && !path.isEmpty()) {
            try (InputStream file = RequestHandler.class.getResourceAsStream(path.substring(1))) {
                if (file != null) {
                    body = file.readAllBytes();
                    FILES.put(path, body);
                }
            }
        }
        String type = path.endsWith(".js") ? "javascript" : path.endsWith(".css") ? "css" : "html";
        send(exchange, "text/" + type + "; charset=utf-8", body);
    }

    private static void send(HttpExchange exchange, String type, byte @Nullable [] body) throws IOException {
        if (body == null) {
            exchange.sendResponseHeaders(HTTP_NOT_FOUND, NO_BODY);
            return;
        }
        send(exchange, type, new ByteArrayInputStream(body), body.length);
    }

    private static void send(HttpExchange exchange, @Nullable PackedText body) throws IOException {
        if (body == null) {
            exchange.sendResponseHeaders(HTTP_UNAVAILABLE, NO_BODY);
            return;
        }
        try (InputStream text = body.open()) {
            send(exchange, "application/json", text, body.length);
        }
    }

    private static void send(HttpExchange exchange, String type, InputStream body, long length) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(HTTP_OK, length);
        byte[] part = new byte[WRITE_BYTES];
        for (int read = body.read(part); read > 0; read = body.read(part)) {
            exchange.getResponseBody().write(part, 0, read);
        }
    }
}
