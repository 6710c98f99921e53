package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;

/** The stream of events that every open page follows. A slow watcher skips to the newest, so nothing queues up. */
final class Broadcast {
    static final int MOST_WATCHERS = 64;

    /** A stream ends before the server's limit on a response does, and the page opens another. */
    private static final long STREAM_NANOS = TimeUnit.SECONDS.toNanos(ScoreboardServer.RESPONSE_SECONDS - 10);

    /** An unchanged event is sent again this often, so that both ends notice when the other has gone. */
    private static final long REPEAT_MILLIS = 2000;

    /** Says that no frame has come for a while, though the server lives. */
    static final String STALLED = "null";

    private static final byte[] NOTHING = {};

    private byte[] newest = NOTHING;
    private volatile byte[] tournament = tournamentEvent("null");
    private String published = "";
    private int watchers;

    /** Whether the page links to the pad. */
    boolean phones;

    synchronized void publish(int tablesVersion, String game) {
        String event = "data: {\"tables\":" + tablesVersion + ",\"phones\":" + phones + ",\"game\":" + game + "}\n\n";
        if (!event.equals(published)) {
            published = event;
            newest = event.getBytes(UTF_8);
            notifyAll();
        }
    }

    /** It changes seldom, so it is an event of its own, which goes out ahead of the next other one. */
    void publishTournament(String json) {
        tournament = tournamentEvent(json);
    }

    private static byte[] tournamentEvent(String json) {
        return ("event: tournament\ndata: " + json + "\n\n").getBytes(UTF_8);
    }

    /** Returns whether there is a watcher already. If not, it waits up to so long for one. */
    @SuppressWarnings("WaitNotInLoop") // An early return only makes the caller ask again.
    synchronized boolean awaitWatcher(long millis) throws InterruptedException {
        if (watchers == 0) {
            // The next to come must not be told what was true long ago.
            newest = NOTHING;
            published = "";
            wait(millis);
            return false;
        }
        return true;
    }

    /** False if there is no room. Otherwise the caller must {@link #leave}. */
    synchronized boolean join() {
        if (watchers == MOST_WATCHERS) {
            return false;
        }
        watchers++;
        notifyAll();
        return true;
    }

    synchronized void leave() {
        watchers--;
    }

    void stream(OutputStream watcher) throws IOException, InterruptedException {
        long end = System.nanoTime() + STREAM_NANOS;
        byte[] event = NOTHING;
        byte[] told = NOTHING;
        while (end - System.nanoTime() > 0) {
            event = after(event);
            if (told != tournament && event != NOTHING) {
                told = tournament;
                watcher.write(told);
            }
            watcher.write(event);
            watcher.flush();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // An early return only repeats an event.
    private synchronized byte[] after(byte[] sent) throws InterruptedException {
        if (newest == sent) {
            wait(REPEAT_MILLIS);
        }
        return newest;
    }
}
