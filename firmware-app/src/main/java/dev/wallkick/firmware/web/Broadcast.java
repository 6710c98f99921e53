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

    private byte[] newest = new byte[0];
    private String published = "";
    private int watchers;

    synchronized void publish(int tablesVersion, String game) {
        String event = "data: {\"tables\":" + tablesVersion + ",\"game\":" + game + "}\n\n";
        if (!event.equals(published)) {
            published = event;
            newest = event.getBytes(UTF_8);
            notifyAll();
        }
    }

    /** Returns whether there is a watcher, having waited up to so long for one. */
    @SuppressWarnings("WaitNotInLoop") // An early return only makes the caller ask again.
    synchronized boolean awaitWatcher(long millis) throws InterruptedException {
        if (watchers == 0) {
            wait(millis);
        }
        return watchers > 0;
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
        byte[] event = new byte[0];
        while (end - System.nanoTime() > 0) {
            event = after(event);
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
