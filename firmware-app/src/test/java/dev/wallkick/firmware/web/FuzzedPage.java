package dev.wallkick.firmware.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A seated phone that asks anything of a cabinet that has one game. */
public final class FuzzedPage {
    /** Each answer about a replay is followed by a rest. */
    private static final int MOST_REQUESTS = 12;

    private static @Nullable PublishedScores scores;
    private static String game = "";

    private FuzzedPage() {}

    /**
     * Each line is a method, a path and a body, with spaces between. ID stands for the game's, which no fuzzer could
     * guess. The line is tried as a host's name too.
     */
    public static void request(String lines) throws IOException, BadInputException {
        scores = scores == null ? oneGame() : scores;
        PadRig rig = new PadRig();
        String token = rig.seatOne();
        PadHandler server = new PadHandler(rig.lobby, new RequestHandler(scores, new Broadcast()));
        for (String line :
                lines.replace("ID", game).lines().limit(MOST_REQUESTS).toList()) {
            MockExchange exchange = parse(line, token);
            // The stream takes no input, and lasts for most of a minute.
            if (!"/live".equals(exchange.getRequestURI().getRawPath())) {
                check(exchange.to(server));
            }
            for (int edge = rig.inputs.nextEdge(); edge != Edge.NONE; edge = rig.inputs.nextEdge()) {
                assertThat(Edge.button(edge)).isNotIn(Button.COIN, Button.SERVICE);
            }
            // The server reads a header as Latin-1, and its Headers takes nothing else.
            exchange.getRequestHeaders().set("Host", line.replaceAll("[^ -\\xff]", "?"));
            exchange.getRequestHeaders().set("Origin", "http://example.com");
            assertThat(PadHandler.isFromThePad(exchange.getRequestHeaders())).isFalse();
            rig.clock.advanceMillis(20);
            rig.inputs.step();
        }
    }

    private static PublishedScores oneGame() throws IOException, BadInputException {
        Store store = Store.open(new MockStorage(), new ManualClock());
        store.beginEvent();
        game = GoldenGames.add(store, "ADA", GoldenGames.read("sprint")).hexId();
        store.worker().step();
        return new PublishedScores(store, name -> name);
    }

    private static MockExchange parse(String line, String token) throws BadInputException {
        String[] parts = line.split(" ", 3);
        try {
            return new MockExchange(
                    parts[0], parts.length > 1 ? parts[1] : "", token, parts.length > 2 ? parts[2] : "");
        } catch (IllegalArgumentException refusedByTheJdk) {
            throw new BadInputException("not an address");
        }
    }

    private static void check(MockExchange exchange) throws IOException {
        assertThat(exchange.getResponseCode()).isIn(200, 400, 404, 405, 409, 410, 413);
        if ("application/json".equals(exchange.getResponseHeaders().getFirst("Content-Type"))) {
            try (JsonParser json = new JsonFactory().createParser(exchange.answer.toByteArray())) {
                assertThat(json.nextToken().isStructStart()).isTrue();
                assertThat(json.skipChildren().nextToken()).isNull();
            }
        }
    }
}
