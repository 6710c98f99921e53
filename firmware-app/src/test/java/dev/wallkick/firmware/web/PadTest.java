package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import java.io.IOException;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PadTest {
    private final PadRig rig = new PadRig();
    private final Semaphore watching = new Semaphore(0);
    private final Semaphore leave = new Semaphore(0);
    /** Every path but the pad's holds its request, as the live stream does. */
    private final PadHandler server = new PadHandler(rig.lobby, exchange -> {
        watching.release();
        leave.acquireUninterruptibly();
    });

    PadTest() throws IOException {}

    @Test
    void edgesArriveOnceAndInOrderHoweverPostsAreLostOrRepeated() throws IOException {
        String token = rig.seatOne();
        String[] edges =
                "+left +hold -left +rotate_cw -hold -rotate_cw ".repeat(20).split(" ", -1);
        Random network = new Random(1);
        StringJoiner arrived = new StringJoiner(" ");
        for (int answered = 0, made = 0; answered < edges.length - 1; ) {
            made = Math.min(made + network.nextInt(3), edges.length - 1);
            StringBuilder post = new StringBuilder("1 " + answered);
            for (int edge = answered; edge < made; edge++) {
                post.append(' ').append(edges[edge]);
            }
            for (int copies = network.nextInt(3); copies > 0; copies--) {
                assertThat(keys(token, post.toString()).json()).contains("\"next\":" + made + ",");
                answered = network.nextBoolean() ? made : answered;
            }
            arrived.add(rig.edges());
        }
        assertThat(arrived.toString().strip().split(" +", -1))
                .containsExactly(String.join(" ", edges).strip().split(" ", -1));
    }

    @Test
    void pressesThatTheNetworkHeldUpAreNeverPlayedEvenAfterThePhoneIsBack() throws IOException {
        String token = rig.seatOne();
        rig.clock.advanceMillis(749);
        keys(token, "1 0 +left");
        rig.clock.advanceMillis(1);
        assertThat(keys(token, "1 1 +hard_drop").status()).isEqualTo(409);
        assertThat(keys(token, "0 0").json()).contains("\"stamp\":751,\"next\":1,");
        assertThat(keys(token, "1 1 +hard_drop").status()).isEqualTo(409);
        keys(token, "751 1 +right");
        assertThat(rig.edges()).isEqualTo("+left -left +right");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "1", "1 -1 +left", "1 0 +left +coin", "1 0 +service", "1 0 left", "0 0 +left", "1 0  +left"})
    void aBadPostPressesNothing(String body) throws IOException {
        assertThat(keys(rig.seatOne(), body).status()).isEqualTo(400);
        assertThat(rig.edges()).isEmpty();
    }

    @Test
    void aPhoneThatHasLeftIsToldSo() throws IOException {
        String token = rig.seatOne();
        keys(token, "1 0 +left");
        assertThat(rig.messages.answer("/pad/name", "phone", token, "bad").json())
                .contains("another name");
        rig.messages.answer("/pad/leave", "phone", token, "");
        assertThat(keys(token, "1 1 +right").status()).isEqualTo(410);
        assertThat(rig.edges()).isEqualTo("+left -left");
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.7:8080, http://192.0.2.7:8080, , true",
        "[fe80::1]:8080, http://[fe80::1]:8080, , true",
        "wallkick.local, http://wallkick.local, same-origin, true",
        "wallkick:8080, http://wallkick:8080, , true",
        "192.0.2.7:8080, http://192.0.2.7:8081, , false",
        "192.0.2.7:8080, null, , false",
        "192.0.2.7:8080, , , false",
        "192.0.2.7:8080, http://192.0.2.7:8080, cross-site, false",
        "example.com:8080, http://example.com:8080, , false",
        "a.local.example.com, http://a.local.example.com, , false"
    })
    void onlyThePadsOwnPageMayPost(String host, String origin, String site, boolean allowed) {
        Headers headers = new Headers();
        headers.set("Host", host);
        if (origin != null) {
            headers.set("Origin", origin);
        }
        if (site != null) {
            headers.set("Sec-Fetch-Site", site);
        }
        assertThat(PadHandler.isFromThePad(headers)).isFalse();
        headers.set(PadHandler.TOKEN, "none");
        assertThat(PadHandler.isFromThePad(headers)).isEqualTo(allowed);
    }

    @Test
    void theServerGivesOtherSitesNoFrameNoConsentAndNoPress() throws IOException {
        String token = rig.seatOne();
        MockExchange page = MockExchange.get("/pad").to(server);
        assertThat(page.answer.toString(UTF_8)).contains("data-button");
        assertThat(page.getResponseHeaders().get("Content-Security-Policy")).contains("frame-ancestors 'none'");
        MockExchange preflight = new MockExchange("OPTIONS", "/pad/keys", token, "").to(server);
        assertThat(preflight.getResponseCode()).isEqualTo(405);
        assertThat(preflight.getResponseHeaders().get("Access-Control-Allow-Origin"))
                .isNull();
        MockExchange foreign = new MockExchange("POST", "/pad/leave", token, "");
        foreign.getRequestHeaders().set("Origin", "http://example.com");
        assertThat(foreign.to(server).getResponseCode()).isEqualTo(403);
        assertThat(new MockExchange("GET", "/pad/leave", token, "").to(server).getResponseCode())
                .isEqualTo(404);
        assertThat(post("leave", token, " ".repeat(PadHandler.MOST_BYTES + 1)).getResponseCode())
                .isEqualTo(413);
        assertThat(rig.lobby.seats[0].phone).isNotNull();
    }

    @Test
    void watchersThatFillTheirShareLeaveASeatedPhoneItsOwn() throws Exception {
        String token = rig.seatOne();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (int watcher = 0; watcher < PadHandler.OTHERS_AT_ONCE; watcher++) {
                var unused = threads.submit(() -> MockExchange.get("/live").to(server));
                watching.acquire();
            }
            assertThat(post("keys", "none", "0 0").getResponseCode()).isEqualTo(503);
            assertThat(post("keys", token, "0 0").getResponseCode()).isEqualTo(200);
        } finally {
            leave.release(PadHandler.OTHERS_AT_ONCE);
            threads.shutdown();
        }
    }

    @Test
    void aSeatedPhoneKeepsItsConnectionThroughARefusedPost() throws IOException {
        MockExchange refused = post("keys", rig.seatOne(), "999999999 0 +left");
        assertThat(refused.getResponseCode()).isEqualTo(409);
        assertThat(refused.getResponseHeaders().get("Connection")).isNull();
        assertThat(post("keys", "none", "0 0").getResponseHeaders().get("Connection"))
                .containsExactly("close");
    }

    @Test
    void aFewRequestsPassAtOnceAndTheRestKeepThePace() {
        Throttle pace = new Throttle(100);
        long now = System.nanoTime();
        for (int request = 0; request < 10; request++) {
            assertThat(pace.nanosToWait(now)).isZero();
        }
        assertThat(pace.nanosToWait(now)).isEqualTo(10_000_000);
        assertThat(pace.nanosToWait(now)).isEqualTo(20_000_000);
        assertThat(pace.nanosToWait(now + 30_000_000)).isZero();
    }

    private PadMessages.Answer keys(String token, String body) throws IOException {
        return rig.messages.answer("/pad/keys", "phone", token, body);
    }

    private MockExchange post(String what, String token, String body) throws IOException {
        return new MockExchange("POST", "/pad/" + what, token, body).to(server);
    }
}
