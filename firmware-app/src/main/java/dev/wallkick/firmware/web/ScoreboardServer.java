package dev.wallkick.firmware.web;

import com.sun.net.httpserver.HttpServer;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.tournament.Tournament;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Serves the scoreboard with the JDK's HTTP server, on threads of its own. No failure here stops the game. */
public final class ScoreboardServer {
    static final int RESPONSE_SECONDS = 60;

    private static final String FAILED = "The scoreboard had an error. If its page stays away, restart the cabinet.";
    private static final int REQUEST_SECONDS = 5;
    private static final int REQUEST_BYTES = 8192;
    private static final int REQUESTS_A_SECOND = 500;
    private static final int MOST_CONNECTIONS = 2 * Broadcast.MOST_WATCHERS;
    private static final long RETRY_MILLIS = 5000;
    private static final long LIVE_FRAME_MILLIS = 66;
    private static final int LIVE_FRAMES_PER_LOOK_AT_TABLES = 8;
    private static final int LIVE_FRAMES_UNTIL_STALLED = 45;

    /** The network may come up, or hand out another address, long after the start. */
    private static final long ADDRESS_MILLIS = 15_000;

    private final Scoreboard scoreboard;
    private final PublishedScores scores;
    final Broadcast broadcast = new Broadcast();
    private @Nullable HttpServer server;
    private @Nullable Tournament tournament;
    private int unanswered;

    /** Whether the answer that waits was given before anyone now watching came. */
    private boolean stale;

    ScoreboardServer(Scoreboard scoreboard, Store store, UnaryOperator<String> pathOf) {
        this.scoreboard = scoreboard;
        scores = new PublishedScores(store, pathOf);
        scoreboard.advertise(null);
    }

    /** Returns at once. {@code pathOf} gives the path to publish for a replay file's name. */
    public static void start(Scoreboard scoreboard, Store store, UnaryOperator<String> pathOf) {
        // A thread inherits its group and being a daemon, so this holds for the server's own too.
        Thread thread = new Thread(
                sparingTheGame(scoreboard), new ScoreboardServer(scoreboard, store, pathOf)::run, "scoreboard");
        thread.setDaemon(true);
        thread.start();
    }

    /** An error that ends any other thread ends the run. In this group it is only a fault. */
    static ThreadGroup sparingTheGame(Scoreboard scoreboard) {
        return new ThreadGroup("scoreboard") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                if (!FAILED.equals(scoreboard.fault)) {
                    scoreboard.fault = FAILED;
                    Logger.error(error, FAILED);
                }
            }
        };
    }

    private void run() {
        try {
            while (!listen()) {
                Thread.sleep(RETRY_MILLIS);
            }
            while (true) {
                scoreboard.advertise(reachableAddress());
                publishForAWhile();
            }
        } catch (IOException failure) {
            fail(failure);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** False, with a fault set, if the address cannot be had. It can be tried again. */
    private boolean listen() throws IOException {
        if (server == null) {
            server = createServer();
        }
        try {
            server.bind(scoreboard.listen, MOST_CONNECTIONS);
        } catch (IOException refused) {
            fail(refused);
            return false;
        }
        // So that the next record is known to be new.
        scores.tables();
        server.start();
        scoreboard.fault = null;
        return true;
    }

    private HttpServer createServer() throws IOException {
        limit("jdk.httpserver.maxConnections", MOST_CONNECTIONS);
        limit("sun.net.httpserver.maxReqHeaderSize", REQUEST_BYTES);
        limit("sun.net.httpserver.maxReqTime", REQUEST_SECONDS);
        limit("sun.net.httpserver.maxRspTime", RESPONSE_SECONDS);
        limit("sun.net.httpserver.idleInterval", REQUEST_SECONDS);
        limit("sun.net.httpserver.clockTick", 2000);
        limit("sun.net.httpserver.drainAmount", 0);
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer created = HttpServer.create();
        RequestHandler page = new RequestHandler(scores, broadcast);
        // At most one thread for each connection.
        Executor threads = Executors.newCachedThreadPool(work -> new Thread(work, "scoreboard-client"));
        Lobby lobby = scoreboard.lobby;
        broadcast.phones = lobby != null;
        created.createContext("/", lobby == null ? page : new PadHandler(lobby, page));
        created.setExecutor(lobby == null ? threads : new Throttle(REQUESTS_A_SECOND).before(threads));
        return created;
    }

    /** The JDK's server takes its limits only as system properties. */
    private static void limit(String property, int value) {
        System.setProperty(property, Integer.toString(value));
    }

    private void fail(IOException failure) {
        String fault = "The scoreboard cannot listen on " + Scoreboard.host(scoreboard.listen.getAddress()) + ":"
                + scoreboard.listen.getPort() + ": " + failure.getMessage() + ".";
        if (!fault.equals(scoreboard.fault)) {
            Logger.warn("{} Stop what else uses it, or change [scoreboard] listen.", fault);
        }
        scoreboard.fault = fault;
    }

    private void publishForAWhile() throws IOException, InterruptedException {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(ADDRESS_MILLIS);
        while (end - System.nanoTime() > 0) {
            if (!broadcast.awaitWatcher(ADDRESS_MILLIS)) {
                stale = true;
                continue;
            }
            int version = scores.version();
            for (int frame = 0; frame < LIVE_FRAMES_PER_LOOK_AT_TABLES; frame++) {
                publishFrame(version);
                Thread.sleep(LIVE_FRAME_MILLIS);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A tournament never changes.
    void publishFrame(int tablesVersion) throws IOException {
        String game = scoreboard.liveGame.takeAndAsk();
        Tournament latest = scoreboard.liveGame.tournament;
        unanswered = game == null ? unanswered + 1 : 0;
        if (unanswered >= LIVE_FRAMES_UNTIL_STALLED) {
            broadcast.publish(tablesVersion, Broadcast.STALLED);
        } else if (game != null && !stale) {
            if (latest != tournament) {
                tournament = latest;
                broadcast.publishTournament(TournamentJson.of(latest));
            }
            broadcast.publish(tablesVersion, game);
        }
        stale = false;
    }

    /** Where a phone can find the page, or null if it cannot. */
    private @Nullable InetAddress reachableAddress() {
        InetAddress given = scoreboard.listen.getAddress();
        if (!given.isAnyLocalAddress()) {
            return given;
        }
        try {
            // The Pi's own cards come before any bridge or tunnel.
            return NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                    .findFirst()
                    .orElse(null);
        } catch (SocketException noNetwork) {
            return null;
        }
    }
}
