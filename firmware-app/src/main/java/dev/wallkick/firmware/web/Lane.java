package dev.wallkick.firmware.web;

import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One kind of client's share of the server: so many requests at once, and so many a second. */
final class Lane {
    /** A refusal makes garbage too, so it is slow enough that a flood cannot have many. */
    private static final long REFUSAL_MILLIS = 250;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private final Semaphore room;
    private final long nanosEach;
    private long paidUntil = System.nanoTime() - SECOND;

    Lane(int atOnce, int perSecond) {
        room = new Semaphore(atOnce);
        nanosEach = SECOND / perSecond;
    }

    void pass(HttpExchange exchange, Filter.Chain rest) throws IOException {
        boolean admitted = room.tryAcquire();
        try (exchange) {
            if (admitted) {
                keepPace();
                rest.doFilter(exchange);
            } else {
                Thread.sleep(REFUSAL_MILLIS);
                exchange.getResponseHeaders().set("Connection", "close");
                exchange.sendResponseHeaders(HTTP_UNAVAILABLE, -1);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } finally {
            room.release(admitted ? 1 : 0);
        }
    }

    void keepPace() {
        LockSupport.parkNanos(nanosToWait(System.nanoTime()));
    }

    /** After a lull, a second's worth may come at once. */
    synchronized long nanosToWait(long now) {
        paidUntil = now + Math.max(paidUntil - now, -SECOND) + nanosEach;
        return Math.max(paidUntil - now, 0);
    }
}
