package dev.wallkick.firmware.web;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One visitor's phone, from its right code until it leaves the {@link Lobby}. The frame thread uses what is public. */
public final class Phone {
    /** A name that the panel has yet to be offered. */
    public final AtomicReference<@Nullable String> typed = new AtomicReference<>();
    /** Three characters, or none. */
    public volatile String name = "";
    /** Its seat is to pass on. */
    public volatile boolean turnOver;
    /** It has fallen silent. */
    public volatile boolean away;
    /** Its game has yet to be paused for that, however soon it has come back. */
    public volatile boolean dropped;

    final String token;
    final String address;
    /** The number of the next edge that it owes. */
    long next;

    long heardAt;
    /** The time without a press while one would have counted: in all, and since it sat down. */
    long idleNanos;

    long idleAtSeatNanos;
    /** When it may sit down again after its turn, if nobody else has begun. */
    long restedAt;
    /** Its game was paused, so the edges that it has kept back were not meant for what is on show now. */
    boolean stale;

    Phone(String token, String address, long now) {
        this.token = token;
        this.address = address;
        heardAt = now;
        restedAt = now;
    }
}
