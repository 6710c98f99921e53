package dev.wallkick.firmware.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.wallkick.firmware.web.PadMessages.Answer;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;

/** Serves the pad and takes its posts. It also keeps room in the server for seated phones. */
final class PadHandler implements HttpHandler {
    /** Unlike a cookie, no browser adds it by itself, and none lets another site add it without our consent. */
    static final String TOKEN = "Wallkick-Token";

    static final int MOST_BYTES = 1024;

    /** The other connections are left for phones. */
    static final int OTHERS_AT_ONCE = 96;

    /** Another site can point its own name at the cabinet, and so pass for this one. It cannot own any of these. */
    private static final Pattern HOME = Pattern.compile(
            "(?i)([\\d.]+|\\[[\\da-f:.]+]|[\\w-]+|[\\w.-]+\\.(local|lan|internal|home\\.arpa))(:\\d+)?");

    private final Semaphore others = new Semaphore(OTHERS_AT_ONCE);
    private final Lobby lobby;
    private final PadMessages messages;
    private final HttpHandler page;

    /** The page takes every path that is not the pad's. */
    PadHandler(Lobby lobby, HttpHandler page) {
        this.lobby = lobby;
        this.page = page;
        messages = new PadMessages(lobby, System::nanoTime);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        String token = exchange.getRequestHeaders().getFirst(TOKEN);
        boolean seated = Arrays.stream(lobby.seats)
                .map(seat -> seat.phone)
                .anyMatch(phone -> phone != null && phone.token.equals(token));
        boolean counted = !seated && others.tryAcquire();
        String path = String.valueOf(exchange.getRequestURI().getRawPath());
        RequestHandler.guard(exchange);
        try (exchange) {
            if (!seated && !counted) {
                exchange.sendResponseHeaders(HTTP_UNAVAILABLE, -1);
            } else if (path.startsWith(Lobby.PATH)) {
                serve(exchange, path, seated);
            } else {
                page.handle(exchange);
            }
        } finally {
            others.release(counted ? 1 : 0);
        }
    }

    private void serve(HttpExchange exchange, String path, boolean seated) throws IOException {
        exchange.getResponseHeaders().add("Content-Security-Policy", "frame-ancestors 'none'");
        if (exchange.getRequestMethod().equals("GET")) {
            RequestHandler.sendFile(exchange, path, Lobby.PATH, "/pad.html");
            return;
        }
        Answer answer = answer(exchange, path);
        // A phone that has joined keeps its connection, so that a press need not wait for one. One in a seat keeps it
        // even when it is refused, since a crowd would take its place.
        if (seated || (answer.status() == HTTP_OK && path.equals("/pad/keys"))) {
            exchange.getResponseHeaders().remove("Connection");
        }
        byte[] json = answer.json().getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(answer.status(), json.length);
        exchange.getResponseBody().write(json);
    }

    private Answer answer(HttpExchange exchange, String path) throws IOException {
        if (!exchange.getRequestMethod().equals("POST")) {
            exchange.getResponseHeaders().set("Allow", "GET, POST");
            return new Answer(HTTP_BAD_METHOD, "{}");
        }
        byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
        Headers headers = exchange.getRequestHeaders();
        if (body.length > MOST_BYTES) {
            return new Answer(HTTP_ENTITY_TOO_LARGE, "{}");
        } else if (!isFromThePad(headers)) {
            return new Answer(HTTP_FORBIDDEN, "{\"refusal\":\"Open this page by the address on the panel.\"}");
        }
        String address = exchange.getRemoteAddress().getAddress().getHostAddress();
        return messages.answer(path, address, headers.getFirst(TOKEN), new String(body, UTF_8));
    }

    /** Browsers send Sec-Fetch-Site only where they trust the connection, but Origin with every post. */
    static boolean isFromThePad(Headers headers) {
        String host = headers.getFirst("Host");
        String site = headers.getFirst("Sec-Fetch-Site");
        return headers.containsKey(TOKEN)
                && host != null
                && HOME.matcher(host).matches()
                && ("http://" + host).equalsIgnoreCase(headers.getFirst("Origin"))
                && (site == null || site.equals("same-origin"));
    }
}
