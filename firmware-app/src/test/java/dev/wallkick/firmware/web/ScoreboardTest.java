package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ScoreboardTest {
    private final LiveGame live = new LiveGame();
    private final Store store = Store.open(new MockStorage(), new ManualClock());
    private final PublishedScores scores = new PublishedScores(store, name -> name);

    @Test
    void liveGameHasTheStackTheGhostAndThePieceFromTheFloorUp() {
        Rules small = Rules.STANDARD.withField(4, 6, 2).withPreviews(1);
        Match match = new Match(new MatchSetup(
                Modes.ENDLESS, small, 1, new Scenario(new int[] {0b0011}, new Piece[] {Piece.O, Piece.T})));
        assertThat(live.takeAndAsk()).isNull();
        live.answer(Activity.PLAYING, "", match, null, LookSettings.DEFAULTS, null);
        assertThat(live.takeAndAsk()).contains("\"next\":\"T\"", "##.." + ".++." + ".++." + "...." + ".OO." + ".OO.\"");
    }

    @Test
    void handingOverTheLargestMatchAllocatesNothingOnTheFrameThread() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Match match = new Match(new MatchSetup(Modes.VERSUS, Rules.STANDARD.withField(16, 32, 1), 1));
        long allocated = 0;
        for (int frame = 0; frame < 2; frame++) {
            live.takeAndAsk();
            long before = threads.getCurrentThreadAllocatedBytes();
            live.answer(Activity.PLAYING, "", match, null, LookSettings.DEFAULTS, null);
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
        assertThat(live.takeAndAsk()).hasSizeGreaterThan(2 * 16 * 32);
    }

    @Test
    void theListHasTheGradeAndLevelsOfAModeThatStatesThem() throws IOException {
        TableId table = new TableId("arcade", "normal", 10, 20, "");
        store.add(new Result(table, Ranking.HIGHEST_SCORE, 900, 4, 600, "S1", 312, 5, null), new byte[0]);
        play("ultra", 800, "AAA");

        assertThat(new String(scores.scores().open().readAllBytes(), UTF_8))
                .contains(",\"grade\":\"S1\",\"level\":312,\"start_level\":5}")
                .containsOnlyOnce("grade")
                .containsOnlyOnce("start_level");
    }

    @Test
    void allClientsShareOneCopyOfTheScoresUntilAScoreChanges() throws IOException {
        play("ultra", 900, "AAA");
        PackedText list = scores.scores();
        PackedText tables = scores.tables();
        store.countFreePulse();
        assertThat(scores.scores()).isSameAs(list);
        assertThat(scores.tables()).isSameAs(tables);
        store.nameLatest("BBB");
        assertThat(new String(scores.scores().open().readAllBytes(), UTF_8)).contains("BBB");
    }

    @Test
    void anErrorOnAThreadThatTheServerStartedIsOnlyAFault() throws InterruptedException {
        Scoreboard scoreboard = new Scoreboard(new InetSocketAddress(InetAddress.getLoopbackAddress(), 8080));
        Thread client = new Thread(
                ScoreboardServer.sparingTheGame(scoreboard),
                () -> {
                    throw new OutOfMemoryError("no room for another thread");
                },
                "client");
        client.start();
        client.join();
        assertThat(scoreboard.fault()).contains("had an error");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void downloadsThatStallKeepTheTablesFromNoOne() throws Exception {
        store.add(
                new Result(new TableId("ultra", "normal", 10, 20, ""), Ranking.HIGHEST_SCORE, 900, 4, 600),
                new byte[1]);
        String id = store.scores(store.tables().get(0)).get(0).hexId();
        RequestHandler handler = new RequestHandler(scores, new Broadcast());
        Semaphore writing = new Semaphore(0);
        Semaphore taken = new Semaphore(0);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (int each = 0; each < RequestHandler.REPLAYS_AT_ONCE; each++) {
                MockExchange download = MockExchange.get("/replays/" + id + ".wkr");
                download.setStreams(InputStream.nullInputStream(), new OutputStream() {
                    @Override
                    public void write(int next) {
                        writing.release();
                        taken.acquireUninterruptibly();
                    }
                });
                var unused = threads.submit(() -> download.to(handler));
                writing.acquire();
            }
            for (String path : List.of("/tables.json", "/scores.json")) {
                assertThat(MockExchange.get(path).to(handler).answer.toString(UTF_8))
                        .contains(id);
            }
        } finally {
            taken.release(RequestHandler.REPLAYS_AT_ONCE);
            threads.shutdown();
        }
    }

    private void play(String mode, long score, String name) {
        store.add(
                new Result(new TableId(mode, "normal", 10, 20, ""), Ranking.HIGHEST_SCORE, score, 4, 600), new byte[0]);
        store.nameLatest(name);
    }
}
